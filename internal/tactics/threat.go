package tactics

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// A threat is a move that would win if the opponent passed. With all the tiles
// down, that is a question about the same table with the other player to move.
// While tiles are in hand a pass leaves no valid position. There a direct threat,
// to complete a line, is read off the table, and a slower threat is a move that
// wins after more than half of the opponent's moves.

// DirectThreats returns the threats to complete a line that are made by the player
// who is not to move.
func DirectThreats(p puzzle.Position) []puzzle.Move {
	if p.Finished() {
		return nil
	}
	if passed, ok := Pass(p); ok {
		return passed.WinningMoves()
	}
	if !p.Placing() {
		return winsAfterMost(p)
	}
	player := p.ToMove().Other()
	return slices.DeleteFunc(movesAfterPass(p), func(move puzzle.Move) bool { return Directions(p, player, move) == 0 })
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

// movesAfterPass lists, for a table with tiles still in hand, the moves that might
// complete a line for the player who is not to move. The table is one group, so
// any of them that does is legal.
func movesAfterPass(p puzzle.Position) []puzzle.Move {
	const everyStroke = puzzle.Horizontal | puzzle.Vertical | puzzle.Down | puzzle.Up
	player := p.ToMove().Other()
	cells := slices.DeleteFunc(Cells(p.Moves()), func(cell puzzle.Cell) bool {
		return Directions(p, player, puzzle.Lay(cell, everyStroke)) == 0
	})
	var moves []puzzle.Move
	hand := p.Hand(player)
	for _, face := range hand {
		for _, cell := range cells {
			for _, move := range [2]puzzle.Move{puzzle.Lay(cell, face), puzzle.Lay(cell, face.Turned())} {
				if !slices.Contains(moves, move) {
					moves = append(moves, move)
				}
			}
		}
	}
	for _, tile := range p.Tiles() {
		if len(hand) > 0 || tile.Colour != player {
			continue
		}
		for _, cell := range cells {
			moves = append(moves, puzzle.Move{From: tile.Cell, To: cell})
		}
		if turned := tile.Strokes.Turned(); turned != tile.Strokes {
			moves = append(moves, puzzle.Lay(tile.Cell, turned))
		}
	}
	return moves
}

// winsAfterMost returns the moves that complete a line after more than half of p's moves.
func winsAfterMost(p puzzle.Position) (most []puzzle.Move) {
	all, counts := Steps(p), map[puzzle.Move]int{}
	for _, step := range all {
		for _, move := range step.After.WinningMoves() {
			if step.Double() {
				break
			}
			if counts[move]++; counts[move] == len(all)/2+1 {
				most = append(most, move)
			}
		}
	}
	return most
}
