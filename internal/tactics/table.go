package tactics

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// TurnsTile reports whether a legal move of p turns a tile where it lies.
func TurnsTile(p puzzle.Position, move puzzle.Move) bool { return !p.Placing() && !move.Lifts() }

// ToPlay reports whether the game goes on with the given player to move.
func ToPlay(p puzzle.Position, player puzzle.Colour) bool {
	return !p.Finished() && p.ToMove() == player
}

// LosesAtOnce reports whether the mover's opponent can complete a line in next,
// the position after the move.
func LosesAtOnce(next puzzle.Position, mover puzzle.Colour) bool {
	return next.ToMove() != mover && next.CanWinNow()
}

// Pass returns the same table with the other player to move, if all the tiles are
// down. It also fails for a table that has drifted beyond puzzle.MaxSpan.
func Pass(p puzzle.Position) (puzzle.Position, bool) {
	if p.Placing() {
		return p, false
	}
	passed, err := p.Rules().Position(p.ToMove().Other(), p.Tiles())
	return passed, err == nil
}

// Stranded returns the cells of a player's stranded tiles.
func Stranded(p puzzle.Position, player puzzle.Colour) (cells []puzzle.Cell) {
	for _, tile := range p.Stranded() {
		if tile.Colour == player {
			cells = append(cells, tile.Cell)
		}
	}
	return cells
}

// Cells returns the different destinations of some moves, in the order of the moves.
func Cells(moves []puzzle.Move) []puzzle.Cell {
	var cells []puzzle.Cell
	for _, move := range moves {
		if !slices.Contains(cells, move.To) {
			cells = append(cells, move.To)
		}
	}
	return cells
}
