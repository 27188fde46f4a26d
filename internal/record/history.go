package record

import (
	"cmp"
	"crypto/sha256"
	"math/rand/v2"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// The bounds of the search.
const (
	attempts          = 12  // fresh starts
	movesTakenOff     = 10  // moves of tiles taken back in one attempt
	triesAtTakingBack = 200 // earlier positions that one step back may test
	deadEndsAllowed   = 600 // in the search for one order of laying
)

// Careful returns a game that reaches p, up to shift, in which nobody ever had a
// win in 1 and passed it up. The same position always gives the same game.
// The search is bounded, so "not found" does not prove that no game exists.
func Careful(p puzzle.Position) (game []puzzle.Move, found bool) { return find(p, true) }

// Any returns a careful game if it finds one, and else any legal game.
func Any(p puzzle.Position) (game []puzzle.Move, found bool) {
	if game, found = Careful(p); found {
		return game, true
	}
	return find(p, false)
}

// search is the search for one game.
type search struct {
	random  *rand.Rand
	careful bool
}

func find(p puzzle.Position, careful bool) ([]puzzle.Move, bool) {
	if len(p.Tiles()) == 0 {
		return nil, false
	}
	p, _ = p.Crop()
	s := search{rand.New(rand.NewChaCha8(sha256.Sum256([]byte(p.String())))), careful}
	for range attempts {
		if game, found := s.attempt(p); found {
			return fromOrigin(game), true
		}
		if p.Placing() {
			break // the search for an order of laying leaves little to chance
		}
	}
	return nil, false
}

func (s search) attempt(p puzzle.Position) ([]puzzle.Move, bool) {
	var tail []puzzle.Move
	for range movesTakenOff {
		if laid, found := s.layingOrder(p); found {
			return append(laid, tail...), true
		}
		if p.Placing() {
			break
		}
		earlier, move, found := s.takeBack(p)
		if !found {
			break
		}
		p, tail = earlier, slices.Insert(tail, 0, move)
	}
	return nil, false
}

// admits reports whether a position may come before the last one of the game.
func (s search) admits(p puzzle.Position) bool {
	return !p.Finished() && (!s.careful || !p.CanWinNow())
}

// fromOrigin returns a game shifted so that its first tile lies on a1.
func fromOrigin(game []puzzle.Move) []puzzle.Move {
	return puzzle.Symmetry{Shift: puzzle.Cell{}.Sub(game[0].To)}.Moves(game)
}

// retraction is a guess that a tile has just come from a cell.
type retraction struct {
	tile int
	from puzzle.Cell
	gain int // how much nearer to one group the table is with the tile put back
}

// takeBack returns a position and a move that lead to p, in which all tiles are
// down. It prefers the moves that split the table, since a game lays one group.
func (s search) takeBack(p puzzle.Position) (puzzle.Position, puzzle.Move, bool) {
	guesses := retractions(p)
	s.random.Shuffle(len(guesses), func(i, j int) { guesses[i], guesses[j] = guesses[j], guesses[i] })
	slices.SortStableFunc(guesses, func(a, b retraction) int { return cmp.Compare(b.gain, a.gain) })
	for _, guess := range guesses[:min(len(guesses), triesAtTakingBack)] {
		tiles := p.Tiles()
		moved := &tiles[guess.tile]
		move := puzzle.Move{From: guess.from, To: moved.Cell}
		moved.Cell = guess.from
		earlier, err := p.Rules().Position(moved.Colour, tiles)
		if err != nil {
			continue
		}
		if after, err := earlier.Play(move); err == nil && after == p && s.admits(earlier) {
			return earlier, move, true
		}
	}
	return puzzle.Position{}, puzzle.Move{}, false
}

// retractions lists, for each tile that can have moved last, the empty cells that touch the table.
func retractions(p puzzle.Position) []retraction {
	groups := p.Groups()
	mayHaveMovedTwice := len(groups) == 2 && len(p.Stranded()) == 1
	var guesses []retraction
	for _, from := range EmptyNeighbours(p) {
		gain := joining(groups, from)
		for i, tile := range p.Tiles() {
			if tile.Colour != p.ToMove() || mayHaveMovedTwice {
				guesses = append(guesses, retraction{i, from, gain})
			}
		}
	}
	return guesses
}

// joining scores a cell by the groups that a tile on it would join or bring nearer.
func joining(groups [][]puzzle.Tile, cell puzzle.Cell) int {
	score := 0
	for _, group := range groups {
		nearest := 4
		for _, tile := range group {
			nearest = min(nearest, cell.Distance(tile.Cell))
		}
		score += (4 - nearest) * (4 - nearest)
	}
	return score
}

// EmptyNeighbours returns the empty cells that touch a tile.
func EmptyNeighbours(p puzzle.Position) []puzzle.Cell {
	var cells []puzzle.Cell
	for _, tile := range p.Tiles() {
		for i := range 9 {
			cell := tile.Cell.Add(puzzle.Cell{Col: i%3 - 1, Row: i/3 - 1})
			if _, taken := p.At(cell); !taken && !slices.Contains(cells, cell) {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}

// layingOrder returns placements, in the coordinates of p, that lead to p.
func (s search) layingOrder(p puzzle.Position) ([]puzzle.Move, bool) {
	tiles := p.Tiles()
	s.random.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
	if p.Split() {
		return nil, false
	}
	return s.lay(p, tiles, map[puzzle.Position]bool{})
}

// lay finds that order by taking off each of the tiles in turn that can have come last.
func (s search) lay(p puzzle.Position, tiles []puzzle.Tile, deadEnds map[puzzle.Position]bool) ([]puzzle.Move, bool) {
	for i, tile := range tiles {
		if tile.Colour == p.ToMove() || len(deadEnds) >= deadEndsAllowed {
			continue
		}
		rest := slices.Concat(tiles[:i], tiles[i+1:])
		earlier, err := p.Rules().Position(tile.Colour, rest)
		if err != nil || deadEnds[earlier] { // an error means that it is not connected
			continue
		}
		if s.admits(earlier) {
			if moves, found := s.lay(earlier, rest, deadEnds); found {
				return append(moves, puzzle.Lay(tile.Cell, tile.Strokes)), true
			}
		}
		deadEnds[earlier] = true
	}
	return nil, len(tiles) == 0
}
