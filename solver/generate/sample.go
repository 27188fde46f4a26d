package generate

import (
	"math/rand/v2"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// player makes random moves that a fair player might make: the best of a few by
// what they build and block, and never one that wins or lets the opponent win at once.
type player struct {
	*rand.Rand
	choices int // how many moves are weighed against each other
}

// safeMoveTries bounds the search for a move that does not lose at once.
const safeMoveTries = 12

// step plays one move. It reports false if it found none that keeps the game going.
func (pl player) step(p puzzle.Position) (puzzle.Position, bool) {
	table, tiles := tactics.Of(p), p.Tiles()
	if len(tiles) == 0 {
		moves := p.Moves()
		next, err := p.Play(moves[pl.IntN(len(moves))])
		return next, err == nil
	}
	usable := usableTiles(p)
	for range safeMoveTries {
		next, err := p.Play(pl.choose(table, tiles, usable, p.Placing()))
		if _, finished := next.Winner(); err == nil && !finished && !next.CanWinNow() {
			return next, true
		}
	}
	return p, false
}

// usableTiles returns the tiles that the player to move holds, or else may lift.
func usableTiles(p puzzle.Position) []puzzle.Tile {
	var usable []puzzle.Tile
	if p.Placing() {
		for _, face := range p.Hand(p.ToMove()) {
			usable = append(usable, puzzle.Tile{Colour: p.ToMove(), Strokes: face})
		}
		return usable
	}
	if usable = ofColour(p.Stranded(), p.ToMove()); len(usable) > 0 {
		return usable
	}
	return ofColour(p.Tiles(), p.ToMove())
}

func ofColour(tiles []puzzle.Tile, colour puzzle.Colour) []puzzle.Tile {
	return slices.DeleteFunc(slices.Clone(tiles), func(tile puzzle.Tile) bool { return tile.Colour != colour })
}

// choose returns the best of a few random moves. On a split table it may be illegal.
func (pl player) choose(table *tactics.Table, tiles, usable []puzzle.Tile, placing bool) puzzle.Move {
	var best puzzle.Move
	var bestWorth int
	for i := range pl.choices {
		from := usable[pl.IntN(len(usable))]
		to := from
		to.Cell = emptyCellBy(pl.Rand, table, tiles)
		move, lost := puzzle.Move{From: from.Cell, To: to.Cell}, 0
		if placing {
			to.Strokes = eitherWay(pl.Rand, to.Strokes)
			move = puzzle.Lay(to.Cell, to.Strokes)
		} else {
			table.Lift(from.Cell)
			lost = worth(table, from)
		}
		if gain := worth(table, to) - lost; i == 0 || gain > bestWorth {
			best, bestWorth = move, gain
		}
		if !placing {
			table.Put(from)
		}
	}
	return best
}

// worth is what a tile on an empty cell does for its owner's lines and against the opponent's.
func worth(table *tactics.Table, tile puzzle.Tile) int {
	extended, blocked := table.Weigh(tile, tile.Colour)
	if tile.Strokes != 0 { // lines belong to both players
		return min(extended, richLine) + blocked/2
	}
	_, blocked = table.Weigh(tile, tile.Colour.Other())
	return extended + blocked
}

// richLine caps what building is worth under the advanced rule, where the next
// tile of a longer row would hand the opponent the win.
const richLine = 50

// emptyCellBy returns a random empty cell that touches a tile. Cells that touch
// many tiles come more often, which keeps tables compact.
func emptyCellBy(random *rand.Rand, table *tactics.Table, tiles []puzzle.Tile) puzzle.Cell {
	for {
		draw := random.IntN(9 * len(tiles))
		cell := tiles[draw/9].Cell.Add(puzzle.Cell{Col: draw%3 - 1, Row: draw/3%3 - 1})
		if !table.Taken(cell) {
			return cell
		}
	}
}

func eitherWay(random *rand.Rand, face puzzle.Strokes) puzzle.Strokes {
	if random.IntN(2) == 0 {
		return face.Turned()
	}
	return face
}
