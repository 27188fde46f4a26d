package solver

import (
	"context"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/search"
)

// Defend returns the best move for the player to move in p, against an attacker
// who has n moves left. If some move escapes a win within n, it returns one, and 0.
// Otherwise it returns a move that holds out longest, and the number of moves that
// the attacker then needs.
//
// Among equal moves it follows a fixed rule that prefers what a person would play:
// a win, then the move that blocks most.
func (s *Solver) Defend(ctx context.Context, p puzzle.Position, n int) (move puzzle.Move, winIn int, err error) {
	if _, finished := p.Winner(); finished {
		return puzzle.Move{}, 0, puzzle.ErrFinished
	}
	if wins := p.WinningMoves(); len(wins) > 0 {
		puzzle.SortMoves(wins)
		return wins[0], 0, nil
	}
	attacker := p.ToMove().Other()
	for depth := 1; depth <= n && winIn == 0; depth++ {
		wins, err := s.Wins(ctx, p, attacker, depth)
		if err != nil {
			return puzzle.Move{}, 0, err
		}
		if wins {
			winIn, n = depth, depth-1
		}
	}
	move, _, err = s.escape(ctx, p, n)
	return move, winIn, err
}

// escape returns the most natural move after which the attacker, who is not to
// move in p, has no win within n. There must be one.
func (s *Solver) escape(ctx context.Context, p puzzle.Position, n int) (puzzle.Move, puzzle.Position, error) {
	for move := range naturalOrder(p) {
		next, err := p.Play(move)
		if err != nil {
			return move, next, err
		}
		if wins, err := s.Wins(ctx, next, p.ToMove().Other(), n); err != nil || !wins {
			return move, next, err
		}
	}
	return puzzle.Move{}, p, search.ErrContradiction
}

// longestDefences calls visit with each way for the defender to answer that leaves
// a win in exactly n, most natural first, until visit returns false. In p the
// attacker has just moved, and needs exactly n more moves. The moves given to visit
// are before followed by the defence, which is empty after a double move.
func (s *Solver) longestDefences(ctx context.Context, p puzzle.Position, attacker puzzle.Colour, n int,
	before []puzzle.Move, visit func(moves []puzzle.Move, next puzzle.Position) (bool, error),
) (more bool, err error) {
	if p.ToMove() == attacker {
		return visit(before, p)
	}
	for move := range naturalOrder(p) {
		next, err := p.Play(move)
		if err != nil {
			return false, err
		}
		sooner, err := s.Wins(ctx, next, attacker, n-1)
		if err != nil {
			return false, err
		}
		if sooner {
			continue
		}
		if more, err := s.longestDefences(ctx, next, attacker, n, append(slices.Clip(before), move), visit); err != nil || !more {
			return false, err
		}
	}
	return true, nil
}
