package generate

import (
	"cmp"
	"context"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// withoutClaims strips a puzzle of all that could fail a check but its goal and its depth.
func withoutClaims(given puzzle.Puzzle, check solver.CheckOptions) (puzzle.Puzzle, solver.CheckOptions) {
	check = solver.CheckOptions{
		Unique: puzzle.LevelNone,
		Max:    cmp.Or(check.Max, given.WinIn, given.SaveIn),
		Save:   check.Save || given.SaveIn != 0,
	}
	return puzzle.Puzzle{Position: given.Position, Title: given.Title, Author: given.Author, Translations: given.Translations, UserKeys: given.UserKeys}, check
}

// solutionWins reports whether the solution is legal and ends in the attacker's win,
// and each of their moves in it forces a win within the moves left.
func solutionWins(ctx context.Context, s *solver.Solver, given puzzle.Puzzle) (bool, error) {
	steps, illegal := tactics.Along(given.Position, given.Solution)
	if illegal != nil || len(steps) == 0 || given.WinIn == 0 {
		return false, nil
	}
	attacker, left := given.Position.ToMove(), given.WinIn
	for _, step := range steps {
		if step.Before.ToMove() != attacker {
			continue
		}
		left--
		if wins, err := s.Wins(ctx, step.After, attacker, left); err != nil || !wins {
			return false, err
		}
	}
	return left == 0 && tactics.Finished(steps[len(steps)-1].After), nil
}
