package play

import (
	"cmp"
	"context"
	"fmt"

	"github.com/fivefive-puzzles/fivefive/internal/game/ply"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

// Prepare returns a puzzle that is fit for [Start]. It keeps a stored solution that
// is proved to win in the moves claimed, which is far quicker than solving. Any other
// puzzle is solved and graded, up to maxN moves if that is not zero.
func Prepare(ctx context.Context, s *solver.Solver, given puzzle.Puzzle, maxN int) (puzzle.Puzzle, error) {
	if holds, err := solutionHolds(ctx, s, given); err != nil || holds {
		return given, err
	}
	result, err := s.Solve(ctx, given.Position, cmp.Or(maxN, given.WinIn, solver.DefaultMax))
	if err != nil {
		return given, err
	}
	if result.Verdict != solver.Win {
		return given, fmt.Errorf("there is no forced win within %d, so there is nothing to play", result.NoWinWithin)
	}
	grading, err := analyze.Grade(ctx, s, given.Position, result)
	given.WinIn, given.Solution, given.Difficulty = result.WinIn, grading.Solution, grading.Difficulty
	return given, err
}

// solutionHolds reports whether the solution is legal and ends in the attacker's win,
// and each of their moves in it forces a win within the moves left.
func solutionHolds(ctx context.Context, s *solver.Solver, given puzzle.Puzzle) (bool, error) {
	p, attacker, left := given.Position, given.Position.ToMove(), given.WinIn
	for _, move := range given.Solution {
		next, illegal := p.Play(move)
		if illegal != nil {
			return false, nil
		}
		if p.ToMove() == attacker {
			left--
			if wins, err := s.Wins(ctx, next, attacker, left); err != nil || !wins {
				return false, err
			}
		}
		p = next
	}
	return left == 0 && len(given.Solution) > 0 && ply.Finished(p), nil
}
