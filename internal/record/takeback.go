package record

import (
	"cmp"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// triesAtTakingBack bounds the earlier positions that one step back may test.
const triesAtTakingBack = 200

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
			cols, rows := tile.Cell.Col-cell.Col, tile.Cell.Row-cell.Row
			nearest = min(nearest, max(cols, -cols, rows, -rows))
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
