package export

import (
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// TestLevelIsOneThatTheSolutionKeeps gives a "line" puzzle every main line that it has.
func TestLevelIsOneThatTheSolutionKeeps(t *testing.T) {
	p, err := puzzle.ParsePosition("simple:g://2G1B/2GBGB/3GB")
	if err != nil {
		t.Fatal(err)
	}
	s := solver.New(solver.Options{})
	key := puzzle.Lay(puzzle.Cell{Col: 2, Row: 5}, 0)
	keyed, _ := p.Play(key)
	levels := map[puzzle.Level]bool{}
	for defence, next := range keyed.Successors() {
		rest, err := s.Solve(t.Context(), next, 2)
		if err != nil {
			t.Fatal(err)
		}
		if rest.WinIn != 2 {
			continue
		}
		given := puzzle.Puzzle{Position: p, Unique: puzzle.LevelKey, Difficulty: 5, Solution: append([]puzzle.Move{key, defence}, rest.Line...)}
		entry, flaws, err := Prove(t.Context(), s, given, solver.CheckOptions{})
		if err != nil || len(flaws) > 0 {
			t.Fatal(flaws, err)
		}
		if (entry.Unique == puzzle.LevelLine) != (len(rest.Keys) == 1) {
			t.Errorf("after %s, %d moves win, but the level is %s", defence, len(rest.Keys), entry.Unique)
		}
		if !slices.Equal(entry.Solution, given.Solution) || entry.Difficulty != 5 || entry.WinIn != 3 || len(entry.Themes) == 0 {
			t.Errorf("%+v became %+v", given, entry)
		}
		levels[entry.Unique] = true
	}
	if !levels[puzzle.LevelKey] || !levels[puzzle.LevelLine] {
		t.Errorf("only the levels %v were met", levels)
	}
}
