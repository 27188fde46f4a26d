// Package analyze grades puzzles: it gives a proved win or save its difficulty, its
// themes and the main line that they describe.
//
// Difficulty and themes come from facts of the game. They do not depend on the engine,
// and are the same however the position is shifted, turned, mirrored or recoloured.
package analyze

import (
	"context"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Grading is advice about a puzzle. A later release may grade differently.
type Grading struct {
	// Difficulty runs from 1 to 5.
	Difficulty int
	// Score is the finer measure that Difficulty is cut from, for ordering a pack.
	Score int
	// Themes holds the tags of [Themes] that apply, sorted.
	Themes []string
	// Solution is the main line that the themes describe, in the position's own
	// coordinates. It is the Line of the solver's Result.
	Solution []puzzle.Move
}

// Grade grades a position that is proved to be a win or a save. Of the result, which
// comes from the solver's Solve, FindSave or Check, it reads only WinIn, SaveIn and Keys.
func Grade(ctx context.Context, s *solver.Solver, p puzzle.Position, win solver.Result) (Grading, error) {
	g, err := GradeFully(ctx, s, p, solver.Result{WinIn: win.WinIn, SaveIn: win.SaveIn, Keys: win.Keys})
	if err != nil {
		return Grading{}, err
	}
	return Grading{Difficulty: g.Difficulty, Score: g.Score, Themes: g.Themes, Solution: g.Solution}, nil
}

// Themes returns every tag that [Grade] can give, sorted.
func Themes() []string { return AllThemes() }
