package analyze

import (
	"context"
	"errors"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Grading is advice about a puzzle; a later release may grade differently. Its moves are in
// the position's own coordinates.
type Grading struct {
	// Difficulty runs from 1 to Max.
	Difficulty int
	// Score is the finer measure that Difficulty is cut from: the sum of the Reasons' points.
	Score   int
	Reasons []Reason
	// Themes holds the tags of [Themes] that apply, sorted.
	Themes []string
	// Solution is the main line; for a save, the key.
	Solution []puzzle.Move
}

// Grade grades a position that is proved to be a win or a save. Of the result, which comes
// from the solver's Solve, FindSave or Check, it reads WinIn, SaveIn, Keys and Line; Line may be empty.
// It only searches, whatever the solver's engine.
func Grade(ctx context.Context, s *solver.Solver, p puzzle.Position, result solver.Result) (Grading, error) {
	if max(result.WinIn, result.SaveIn) < 1 || len(result.Keys) == 0 {
		return Grading{}, errors.New("only a forced win or a save can be graded")
	}
	s = s.Searching()
	f, err := gather(ctx, s, p, result)
	if err != nil {
		return Grading{}, err
	}
	g := Grading{Reasons: f.reasons(), Themes: f.themes(), Solution: f.solution}
	g.Score = total(g.Reasons)
	g.Difficulty = gradeOf(g.Score)
	if g.Themes, err = warnOfEveryKey(ctx, s, p, result, Warn(g.Themes, p, f.solution)); err != nil {
		return Grading{}, err
	}
	if slices.Contains(g.Themes, DoubleMove) {
		return g, nil
	}
	if rests, err := restsOnReading(ctx, s, p, result); err != nil {
		return Grading{}, err
	} else if rests {
		g.Themes = with(g.Themes, DoubleMove)
	}
	return g, nil
}
