package tactics

import (
	"context"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// A threat is a move that would win if the opponent passed. With all the tiles
// down, that is a question about the same table with the other player to move.
// While tiles are in hand a pass leaves no valid position. There a direct threat,
// to complete a line, is read off the table, and a slower threat is a move that
// wins after more than half of the opponent's moves.

// DirectThreats returns the threats to complete a line that are made by the player
// who is not to move.
func DirectThreats(p puzzle.Position) []puzzle.Move {
	if Finished(p) {
		return nil
	}
	if passed, ok := pass(p); ok {
		return passed.WinningMoves()
	}
	if !p.Placing() {
		threats, _ := winsAfterMost(p, func(next puzzle.Position) ([]puzzle.Move, error) { return next.WinningMoves(), nil })
		return threats
	}
	player := p.ToMove().Other()
	return slices.DeleteFunc(movesAfterPass(p), func(move puzzle.Move) bool { return Directions(p, player, move) == 0 })
}

// Threats returns the quickest threats, of a win within n moves, that are made by
// the player who is not to move, and how many moves they need. Without any, it returns 0.
func Threats(ctx context.Context, s *solver.Solver, p puzzle.Position, n int) (threats []puzzle.Move, winIn int, err error) {
	if threats = DirectThreats(p); len(threats) > 0 && n > 0 {
		puzzle.SortMoves(threats)
		return threats, 1, nil
	}
	for winIn = 2; winIn <= n; winIn++ {
		keys := func(next puzzle.Position) ([]puzzle.Move, error) { return s.Keys(ctx, next, winIn) }
		if passed, ok := pass(p); ok {
			threats, err = keys(passed)
		} else {
			threats, err = winsAfterMost(p, keys)
		}
		if err != nil || len(threats) > 0 {
			return threats, winIn, err
		}
	}
	return nil, 0, nil
}

// Threatens reports whether [Threats] would find any, and is quicker.
func Threatens(ctx context.Context, s *solver.Solver, p puzzle.Position, n int) (bool, error) {
	if direct := len(DirectThreats(p)) > 0; direct || n < 2 {
		return direct && n > 0, nil
	}
	player := p.ToMove().Other()
	if passed, ok := pass(p); ok {
		return s.Wins(ctx, passed, player, n)
	}
	// A move that wins after most replies wins after one of any half of them.
	all := replies(p)
	for winIn := 2; winIn <= n; winIn++ {
		tried := map[puzzle.Move]bool{}
		for _, next := range all[:(len(all)+1)/2] {
			if !ToPlay(next, player) {
				continue
			}
			keys, err := s.Keys(ctx, next, winIn)
			if err != nil {
				return false, err
			}
			for _, key := range keys {
				if tried[key] {
					continue
				}
				tried[key] = true
				if most, err := isKeyOfMost(ctx, s, all, player, key, winIn); err != nil || most {
					return most, err
				}
			}
		}
	}
	return false, nil
}

// isKeyOfMost reports whether a player's move wins within n in more than half of some positions.
func isKeyOfMost(ctx context.Context, s *solver.Solver, all []puzzle.Position, player puzzle.Colour, move puzzle.Move, n int) (bool, error) {
	needed := len(all)/2 + 1
	for i, p := range all {
		if needed == 0 || needed > len(all)-i {
			break
		}
		next, err := p.Play(move)
		if err != nil || p.ToMove() != player {
			continue
		}
		wins, err := s.Wins(ctx, next, player, n-1)
		if err != nil {
			return false, err
		}
		if wins {
			needed--
		}
	}
	return needed == 0, nil
}

// pass returns the same table with the other player to move, if all the tiles are
// down. It also fails for a table that has drifted beyond puzzle.MaxSpan.
func pass(p puzzle.Position) (puzzle.Position, bool) {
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

// winsAfterMost returns the moves that wins lists after more than half of p's moves.
func winsAfterMost(p puzzle.Position, wins func(next puzzle.Position) ([]puzzle.Move, error)) ([]puzzle.Move, error) {
	all := replies(p)
	counts := map[puzzle.Move]int{}
	var most []puzzle.Move
	for _, next := range all {
		if !ToPlay(next, p.ToMove().Other()) {
			continue
		}
		moves, err := wins(next)
		if err != nil {
			return nil, err
		}
		for _, move := range moves {
			if counts[move]++; counts[move] == len(all)/2+1 {
				most = append(most, move)
			}
		}
	}
	puzzle.SortMoves(most)
	return most, nil
}

func replies(p puzzle.Position) []puzzle.Position {
	var all []puzzle.Position
	for _, next := range p.Successors() {
		all = append(all, next)
	}
	return all
}
