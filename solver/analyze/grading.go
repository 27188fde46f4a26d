// Package grading gives a proved puzzle its difficulty and its themes, and says why.
//
// Both come from facts of the game, and ties are broken on one chosen image of the
// position. So they do not depend on the engine, nor on how the position is shifted,
// turned, mirrored or recoloured. docs/grading.md gives the method in words.
package analyze

import (
	"context"
	"errors"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// FullGrading is advice about a puzzle. Its moves are in the position's own coordinates.
type FullGrading struct {
	// Difficulty runs from 1 to Max.
	Difficulty int
	// Score is the finer measure that Difficulty is cut from: the sum of the Reasons' points.
	Score   int
	Reasons []Reason
	// Themes is sorted, and Idea is the most telling of them.
	Themes []string
	Idea   string
	// Solution is the main line; for a save, the key.
	Solution []puzzle.Move
	// Tries holds the tempting tries that were counted, the most tempting first.
	Tries []Try
}

// GradeFully grades a position that is proved to be a win or a save. The result's Line is
// either the main line, or empty.
func GradeFully(ctx context.Context, s *solver.Solver, p puzzle.Position, result solver.Result) (FullGrading, error) {
	if max(result.WinIn, result.SaveIn) < 1 || len(result.Keys) == 0 {
		return FullGrading{}, errors.New("only a forced win or a save can be graded")
	}
	f, err := gather(ctx, s, p, result)
	if err != nil {
		return FullGrading{}, err
	}
	g := FullGrading{Reasons: f.reasons(), Themes: f.themes(), Solution: f.solution, Tries: f.tries}
	g.Score = total(g.Reasons)
	g.Difficulty, g.Idea = gradeOf(g.Score), Leading(g.Themes)
	if g.Themes, err = warnOfEveryKey(ctx, s, p, result, Warn(g.Themes, p, f.solution)); err != nil {
		return FullGrading{}, err
	}
	if slices.Contains(g.Themes, DoubleMove) {
		return g, nil
	}
	if rests, err := RestsOnReading(ctx, s, p, result); err != nil {
		return FullGrading{}, err
	} else if rests {
		g.Themes = with(g.Themes, DoubleMove)
	}
	return g, nil
}
