package solver_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

func TestAnInquiryThatIsCutShortClaimsNothingFalse(t *testing.T) {
	t.Parallel()
	win, save := testpos.Position("simple:g://2G1B/2GBGB/3GB"), testpos.Position("simple:g:2BBB/2BG/GGBGG/BB1GG")
	within := func(effort int64) *solver.Solver {
		return solver.New(solver.Options{Engine: solver.Search, Effort: effort})
	}
	for _, p := range []puzzle.Position{win, save} {
		given, options := puzzle.Puzzle{Position: p}, solver.CheckOptions{Save: p == save, Unique: puzzle.LevelStrict}
		whole, _ := within(0).Check(t.Context(), given, options)
		values, _ := within(0).Analyze(t.Context(), p, 3)
		stops := 0
		for effort := int64(1); effort < 5000; effort += 1 + effort/3 {
			report, err := within(effort).Check(t.Context(), given, options)
			want := whole
			if errors.Is(err, solver.ErrEffort) {
				stops++
				want = solver.Report{Result: solver.Result{NoWinWithin: min(report.NoWinWithin, 2), Engine: solver.Search}}
			}
			if !reflect.DeepEqual(report, want) {
				t.Errorf("%v within %d: %+v, %v", p, effort, report, err)
			}
			some, _ := within(effort).Analyze(t.Context(), p, 3)
			for _, each := range some.Moves {
				if each.Outcome != solver.OutcomeUnknown && !slices.Contains(values.Moves, each) {
					t.Errorf("%v within %d: %v", p, effort, each)
				}
			}
		}
		if stops == 0 {
			t.Errorf("%v was never cut short", p)
		}
	}
}
