package mine

import (
	"math/rand/v2"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/game/window"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// sketch is a table under change. It may break the rules until position tests it.
type sketch struct {
	*rand.Rand
	from     puzzle.Position
	attacker puzzle.Colour
	tiles    []puzzle.Tile
	table    *window.Table
}

func newSketch(random *rand.Rand, p puzzle.Position) *sketch {
	return &sketch{random, p, p.ToMove(), p.Tiles(), window.Of(p)}
}

// position returns the table with the attacker to move, if it is a new, valid, unfinished one.
func (s *sketch) position() (puzzle.Position, bool) {
	p, err := s.from.Rules().Position(s.attacker, s.tiles)
	_, finished := p.Winner()
	return p, err == nil && !finished && p != s.from
}

// mutate makes one small random change, most often to a tile that has no part in
// the attacker's lines.
func (s *sketch) mutate() {
	advanced := s.from.Variant() == puzzle.Advanced
	switch draw := s.IntN(10); {
	case draw < 2 && s.from.Placing():
		s.addOrRemove()
	case draw < 5 && advanced:
		s.reface(s.idleTile())
	case draw < 6:
		s.swap(s.idleTile(), s.IntN(len(s.tiles)))
	default:
		s.relocate(s.idleTile())
	}
}

// idleTile returns the one of two random tiles that matters less to the attacker's lines.
func (s *sketch) idleTile() int {
	i, j := s.IntN(len(s.tiles)), s.IntN(len(s.tiles))
	if s.part(j) < s.part(i) {
		return j
	}
	return i
}

// part weighs the attacker's lines that a tile belongs to.
func (s *sketch) part(i int) int {
	s.table.Lift(s.tiles[i].Cell)
	extended, _ := s.table.Weigh(s.tiles[i], s.attacker)
	s.table.Put(s.tiles[i])
	return extended
}

func (s *sketch) relocate(i int) {
	tile := s.remove(i)
	s.add(tile)
}

func (s *sketch) remove(i int) puzzle.Tile {
	tile := s.tiles[i]
	s.tiles = slices.Delete(s.tiles, i, i+1)
	s.table.Lift(tile.Cell)
	return tile
}

// add lays a tile on the better for its owner of two random cells.
func (s *sketch) add(tile puzzle.Tile) {
	other := tile
	tile.Cell, other.Cell = emptyCellBy(s.Rand, s.table, s.tiles), emptyCellBy(s.Rand, s.table, s.tiles)
	if worth(s.table, other) > worth(s.table, tile) {
		tile = other
	}
	s.tiles = append(s.tiles, tile)
	s.table.Put(tile)
}

func (s *sketch) swap(i, j int) {
	s.tiles[i].Cell, s.tiles[j].Cell = s.tiles[j].Cell, s.tiles[i].Cell
}

// reface turns a tile, or exchanges it for one in its owner's hand.
func (s *sketch) reface(i int) {
	tile := &s.tiles[i]
	if hand := s.from.Hand(tile.Colour); len(hand) > 0 && s.IntN(3) > 0 {
		tile.Strokes = eitherWay(s.Rand, hand[s.IntN(len(hand))])
		return
	}
	tile.Strokes = tile.Strokes.Turned()
}

// addOrRemove changes the number of tiles by one, in the way that leaves the attacker to move.
func (s *sketch) addOrRemove() {
	next, last := s.attacker, s.attacker.Other()
	if len(s.tiles)%2 == 0 { // the attacker started, so one more tile means that the defender did
		next, last = last, next
	}
	if hand := s.from.Hand(next); len(hand) > 0 && s.IntN(2) == 0 {
		s.add(puzzle.Tile{Colour: next, Strokes: eitherWay(s.Rand, hand[s.IntN(len(hand))])})
		return
	}
	s.remove(s.anyTile(last))
}

// anyTile returns a random tile of a colour that is on the table.
func (s *sketch) anyTile(colour puzzle.Colour) int {
	for {
		if i := s.IntN(len(s.tiles)); s.tiles[i].Colour == colour {
			return i
		}
	}
}

// stepBack takes back a move of each player: a tile that serves the attacker's
// lines, and any tile of the defender's.
func (s *sketch) stepBack() {
	s.takeBack(s.anyTile(s.attacker.Other()))
	i, j := s.anyTile(s.attacker), s.anyTile(s.attacker)
	if s.part(j) > s.part(i) {
		i = j
	}
	s.takeBack(i)
}

func (s *sketch) takeBack(i int) {
	if tile := s.remove(i); !s.from.Placing() {
		s.add(tile)
	}
}
