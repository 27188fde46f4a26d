package export

import (
	"cmp"
	"context"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

// Prove checks a puzzle, and returns either its flaws or its entry. What the puzzle
// states is kept, and the rest is worked out.
func Prove(ctx context.Context, s *solver.Solver, given puzzle.Puzzle, options solver.CheckOptions) (Entry, []solver.Flaw, error) {
	report, err := s.Check(ctx, given, options)
	if err != nil || !report.Sound() {
		return Entry{}, report.Flaws, err
	}
	entry := Entry{Puzzle: given, Keys: report.Keys}
	entry.ID, entry.WinIn = given.Position.ID(), report.WinIn
	if entry.Unique, err = levelShown(ctx, s, entry.Puzzle, report.Unique, options); err != nil {
		return Entry{}, nil, err
	}
	if len(given.Solution) > 0 && given.Difficulty != 0 && given.Themes != nil {
		return entry, nil, nil
	}
	grading, err := analyze.Grade(ctx, s, given.Position, report.Result)
	if err != nil {
		return Entry{}, nil, err
	}
	entry.Difficulty = cmp.Or(given.Difficulty, grading.Difficulty)
	if given.Themes == nil {
		entry.Themes = grading.Themes
	}
	if len(given.Solution) == 0 {
		entry.Solution = grading.Solution
	}
	return entry, nil, nil
}

// levelShown returns the highest level that can be claimed beside a sound puzzle's
// solution. A solution that was held only to the level "key" may follow a defence
// that allows a dual, even where another defence would not.
func levelShown(ctx context.Context, s *solver.Solver, p puzzle.Puzzle, highest puzzle.Level, checked solver.CheckOptions) (puzzle.Level, error) {
	heldTo := max(cmp.Or(checked.Unique, p.Unique, puzzle.LevelLine), p.Unique)
	if highest != puzzle.LevelLine || heldTo >= puzzle.LevelLine || len(p.Solution) == 0 {
		return highest, nil
	}
	report, err := s.Check(ctx, p, solver.CheckOptions{Unique: puzzle.LevelLine})
	if report.Sound() {
		return puzzle.LevelLine, err
	}
	return puzzle.LevelKey, err
}
