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
	// coordinates. It keeps the puzzle's level of uniqueness, and it is the line to
	// store: the solver's own may split the table where this one does not.
	Solution []puzzle.Move
}

// Grade grades a position that is proved to be a win. Of the result, which comes
// from the solver's Solve or Check, it reads only WinIn and Keys.
func Grade(ctx context.Context, s *solver.Solver, p puzzle.Position, win solver.Result) (Grading, error) {
	if win.WinIn < 1 || len(win.Keys) == 0 {
		return Grading{}, errors.New("only a forced win can be graded")
	}
	if _, err := ply.Plainest(p, win.Keys); err != nil {
		return Grading{}, err
	}
	view := canonicalView(p)
	keys := mapMoves(win.Keys, view.move)
	puzzle.SortMoves(keys)
	line, err := mainLine(ctx, s, view.image, keys, win.WinIn)
	if err != nil {
		return Grading{}, err
	}
	facts, err := gather(ctx, s, line, keys)
	if err != nil {
		return Grading{}, err
	}
	grading := Grading{Score: facts.score(), Themes: facts.themes()}
	grading.Difficulty = difficulty.Of(grading.Score)
	for _, step := range line {
		grading.Solution = append(grading.Solution, view.moveBack(step.Move))
	}
	return grading, nil
}

func mapMoves(moves []puzzle.Move, change func(puzzle.Move) puzzle.Move) []puzzle.Move {
	changed := make([]puzzle.Move, len(moves))
	for i, move := range moves {
		changed[i] = change(move)
	}
	return changed
}
