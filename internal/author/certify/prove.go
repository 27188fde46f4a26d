// Package certify turns a position into a puzzle that is fit for a pack: proved,
// graded, framed, and with every field filled in.
package certify

import (
	"cmp"
	"context"
	"fmt"

	"github.com/fivefive-puzzles/fivefive/internal/game/retro"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

// Graded is a complete puzzle, with its place in the order from easy to hard.
type Graded struct {
	puzzle.Puzzle
	// Rank is the score that the difficulty is cut from, so it is greater for a harder puzzle.
	Rank int
}

// Compare orders puzzles from easy to hard, and equals by their ids.
func Compare(a, b Graded) int { return cmp.Or(cmp.Compare(a.Rank, b.Rank), cmp.Compare(a.ID, b.ID)) }

// Complete checks a puzzle and, if the report is sound, fills it in. Its title, its
// user's own keys and its game are kept; a missing game is found where that can be done.
//
// The result is checked again as it will be written, so that no claim in it is
// taken on trust from the code that made it.
func Complete(ctx context.Context, s *solver.Solver, given puzzle.Puzzle, options solver.CheckOptions) (Graded, solver.Report, error) {
	report, err := s.Check(ctx, given, options)
	if err != nil || !report.Sound() {
		return Graded{}, report, err
	}
	grading, err := analyze.Grade(ctx, s, given.Position, report.Result)
	if err != nil {
		return Graded{}, report, err
	}
	full := given
	full.ID, full.WinIn, full.Unique = given.Position.ID(), report.WinIn, report.Unique
	full.Solution, full.Difficulty, full.Themes = grading.Solution, grading.Difficulty, grading.Themes
	if len(full.Game) == 0 {
		full.Game, _ = retro.Any(given.Position)
	}
	full = full.Framed()
	again, err := s.Check(ctx, full, solver.CheckOptions{})
	if err == nil && !again.Sound() {
		err = fmt.Errorf("internal error: %v fails its check once it is filled in (%v); please report it", full.Position, again.Flaws)
	}
	return Graded{full, grading.Score}, report, err
}
