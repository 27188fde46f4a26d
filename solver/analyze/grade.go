// Package analyze grades puzzles: it gives a proved win its difficulty, its themes
// and the main line that they describe.
//
// All three come from facts of the game, worked out on one chosen image of the
// position. So they do not depend on the engine, and difficulty and themes are the
// same however the position is shifted, turned, mirrored or recoloured.
package analyze

import (
	"context"
	"errors"

	"github.com/fivefive-puzzles/fivefive/internal/difficulty"
	"github.com/fivefive-puzzles/fivefive/internal/game/ply"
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

// Grade grades a position that is proved to be a win. Of the result, which comes
// from the solver's Solve or Check, it reads only WinIn and Keys.
func Grade(ctx context.Context, s *solver.Solver, p puzzle.Position, win solver.Result) (Grading, error) {
	if win.WinIn < 1 || len(win.Keys) == 0 {
		return Grading{}, errors.New("only a forced win can be graded")
	}
	solution, err := s.MainLine(ctx, p, win.Keys, win.WinIn)
	if err != nil {
		return Grading{}, err
	}
	view := ply.CanonicalView(p)
	keys := view.Moves(win.Keys)
	graded := solution
	if len(keys) > 1 { // which key is first depends on the image
		puzzle.SortMoves(keys)
		if graded, err = s.MainLine(ctx, p, view.Inverse().Moves(keys), win.WinIn); err != nil {
			return Grading{}, err
		}
	}
	line, err := ply.Along(view.Position(p), view.Moves(graded))
	if err != nil {
		return Grading{}, err
	}
	facts, err := gather(ctx, s, line, keys)
	if err != nil {
		return Grading{}, err
	}
	grading := Grading{Score: facts.score(), Themes: facts.themes(), Solution: solution}
	grading.Difficulty = difficulty.Of(grading.Score)
	return grading, nil
}
