package tactics

import (
	"cmp"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Survey is what each legal move of a position looks like. The zero value is ready
// to Load, and loading it again reuses its memory.
type Survey struct {
	position puzzle.Position
	table    Table
	glances  []Glance
	holes    []puzzle.Cell // the fifth cell of each window in which four tiles count for the opponent
}

// Glance is what a move looks like.
type Glance struct {
	move        puzzle.Move
	own, theirs Tally // what it adds to the mover's windows, and to the opponent's
	blocks      bool  // whether it fills the hole of one of the opponent's fours
	contact     int   // how many tiles it touches
	shared      bool  // whether those are the same windows, as under the advanced rule
}

func (g Glance) look(p Player) look { return p.look(g.own, g.theirs) }

// Load looks at every move of a position that does not lose at once.
func (s *Survey) Load(p puzzle.Position) { s.load(p, true) }

func (s *Survey) load(p puzzle.Position, safeOnly bool) {
	s.position, s.table, s.glances = p, Table{}, s.glances[:0]
	tiles, mover := p.Tiles(), p.ToMove()
	for _, tile := range tiles {
		s.table.Put(tile)
	}
	s.holes = s.holes[:0]
	for _, tile := range tiles {
		s.holes = s.table.AppendHoles(s.holes, tile, mover.Other())
	}

	var lifted puzzle.Tile
	var inAir bool
	var loss Glance
	for _, move := range p.Moves() {
		if !p.Placing() && (!inAir || move.From != lifted.Cell) {
			if inAir {
				s.table.Put(lifted)
			}
			lifted, inAir = p.At(move.From)
			s.table.Lift(lifted.Cell)
			loss = s.gain(lifted)
		}
		tile := puzzle.Tile{Cell: move.To, Colour: mover, Strokes: move.Strokes}
		if move.Lifts() {
			tile.Strokes = lifted.Strokes
		}
		if safeOnly && s.mayLose(tile) {
			if next, _ := p.Play(move); LosesAtOnce(next, mover) {
				continue
			}
		}
		gain, blocks, contact := s.gain(tile), false, 0
		if !safeOnly { // the players need neither
			blocks, contact = slices.Contains(s.holes, move.To) && !TurnsTile(p, move), s.table.contact(move.To)
		}
		s.glances = append(s.glances, Glance{move, gain.own - loss.own, gain.theirs - loss.theirs, blocks, contact, tile.Strokes != 0})
	}
	if inAir {
		s.table.Put(lifted)
	}
}

func (s *Survey) gain(tile puzzle.Tile) Glance {
	own := s.table.Gain(tile, tile.Colour)
	if tile.Strokes != 0 { // strokes count for both players
		return Glance{own: own, theirs: own}
	}
	return Glance{own: own, theirs: s.table.Gain(tile, tile.Colour.Other())}
}

// mayLose is a quick test that every move which loses at once passes: once the tile is
// down, four tiles count for the opponent in some window, and its fifth cell is empty
// or holds a tile that they might turn.
func (s *Survey) mayLose(tile puzzle.Tile) bool {
	opponent := tile.Colour.Other()
	for _, hole := range s.table.AppendHoles(s.holes, tile, opponent) {
		if hole == tile.Cell {
			continue
		}
		if !s.table.Taken(hole) {
			return true
		}
		if tile.Strokes != 0 {
			if there, _ := s.position.At(hole); there.Colour == opponent {
				return true
			}
		}
	}
	return false
}

// best returns the look of the key that looks best to a player, if any key is safe.
func (s *Survey) best(p Player, keys []puzzle.Move) (best look, found bool) {
	for _, g := range s.glances {
		if slices.Contains(keys, g.move) && (!found || best.less(g.look(p))) {
			best, found = g.look(p), true
		}
	}
	return best, found
}

// Findings says how each player fares, if these moves are the keys.
func (s *Survey) Findings(keys ...puzzle.Move) (all Findings) {
	for p := range Player(Players) {
		all[p] = s.finding(p, keys)
	}
	return all
}

func (s *Survey) finding(p Player, keys []puzzle.Move) Finding {
	key, safe := s.best(p, keys)
	var better, asGood cellSet
	right, wrong := 0, 0
	for _, g := range s.glances {
		switch l := g.look(p); {
		case !safe || key.less(l):
			better.add(g.move.To)
			asGood.add(g.move.To)
		case l != key:
		case slices.Contains(keys, g.move):
			right++
		default:
			wrong++
			asGood.add(g.move.To)
		}
	}
	f := Finding{Before: (better.count + asGood.count + 1) / 2}
	if safe && better.count == 0 {
		f.Chance = float64(right) / float64(right+wrong)
	}
	return f
}

// Rivals returns the moves that look better to a player than any key, the best first:
// one to a cell, and at most limit. Equals come in the order of the position's Moves.
func (s *Survey) Rivals(p Player, limit int, keys ...puzzle.Move) []puzzle.Move {
	key, _ := s.best(p, keys)
	return s.ranked(p, limit, func(g Glance) bool { return key.less(g.look(p)) })
}

// Contenders is Rivals, with the other moves that look just as good as a key.
func (s *Survey) Contenders(p Player, limit int, keys ...puzzle.Move) []puzzle.Move {
	key, _ := s.best(p, keys)
	return s.ranked(p, limit, func(g Glance) bool { return !g.look(p).less(key) && !slices.Contains(keys, g.move) })
}

// AsGood returns every other move that goes to a key's cell, looks at least as good
// to Plain, and does not lose at once.
func (s *Survey) AsGood(key puzzle.Move) (moves []puzzle.Move) {
	least, _ := s.best(Plain, []puzzle.Move{key})
	for _, g := range s.glances {
		if g.move.To == key.To && g.move != key && !g.look(Plain).less(least) {
			moves = append(moves, g.move)
		}
	}
	return moves
}

// TemptingDefences returns the moves other than the key of a save that do not lose at
// once, and leave the opponent fewer fours or threes. They are ordered like Blocker's Rivals.
func (s *Survey) TemptingDefences(key puzzle.Move) []puzzle.Move {
	return s.ranked(Blocker, len(s.glances), func(g Glance) bool { return g.move != key && g.theirs.From(3) < 0 })
}

func (s *Survey) ranked(p Player, limit int, wanted func(Glance) bool) (moves []puzzle.Move) {
	var kept []Glance
	for _, g := range s.glances {
		if wanted(g) {
			kept = append(kept, g)
		}
	}
	slices.SortStableFunc(kept, func(a, b Glance) int {
		x, y := a.look(p), b.look(p)
		return cmp.Or(cmp.Compare(y[0], x[0]), cmp.Compare(y[1], x[1]))
	})
	var seen cellSet
	for _, g := range kept {
		if len(moves) < limit && seen.add(g.move.To) {
			moves = append(moves, g.move)
		}
	}
	return moves
}

// cellSet takes cells that lie 32 apart for the same.
type cellSet struct {
	rows  [32]uint32
	count int
}

// add reports whether the cell is new.
func (c *cellSet) add(cell puzzle.Cell) bool {
	row, bit := &c.rows[cell.Row&31], uint32(1)<<(cell.Col&31)
	if *row&bit != 0 {
		return false
	}
	*row |= bit
	c.count++
	return true
}
