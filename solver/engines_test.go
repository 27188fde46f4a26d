package solver_test

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testexec"
	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

func check(t *testing.T, s *solver.Solver, p puzzle.Position, maxN int) solver.Report {
	t.Helper()
	report, err := s.Check(t.Context(), puzzle.Puzzle{Position: p}, solver.CheckOptions{Max: maxN})
	if err != nil {
		t.Fatalf("%v: %v", p, err)
	}
	return report
}

func TestEnginesGiveTheSameReports(t *testing.T) {
	for name, kind := range map[string]struct {
		rounds, maxN int
		position     func(testpos.Source) puzzle.Position
	}{
		"games":     {200, 2, func(s testpos.Source) puzzle.Position { return s.Game(s.Variant(), s.TileSet(), s.IntN(30)) }},
		"scattered": {200, 2, func(s testpos.Source) puzzle.Position { return s.Scattered(s.Variant(), s.TileSet()) }},
		"simple":    {60, 3, func(s testpos.Source) puzzle.Position { return s.Game(puzzle.Simple, puzzle.TileSet{}, s.IntN(15)) }},
		"crossing":  {12, 3, func(s testpos.Source) puzzle.Position { return s.Game(s.Variant(), s.TileSet(), 14+s.IntN(4)) }},
		"split":     {6, 3, func(s testpos.Source) puzzle.Position { return s.Scattered(s.Variant(), s.TileSet()) }},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			source, bySAT, bySearch := testpos.NewSource(1), solver.New(engines["sat"]), solver.New(engines["search"])
			for range testpos.Rounds(kind.rounds) {
				p := kind.position(source)
				if got, want := check(t, bySAT, p, kind.maxN), check(t, bySearch, p, kind.maxN); !reflect.DeepEqual(got, want) {
					t.Fatalf("%v with tiles %v:\n   sat %+v\nsearch %+v", p, p.TileSet(), got, want)
				}
			}
		})
	}
}

func TestAnswersAreTheSameForEveryImage(t *testing.T) {
	t.Parallel()
	source, s := testpos.NewSource(2), solver.New(solver.Options{})
	for range testpos.Rounds(80) {
		p := source.Position()
		symmetry := puzzle.Symmetry{Mirror: source.IntN(2) == 0, Turns: source.IntN(4), Exchange: source.IntN(2) == 0}
		shift := puzzle.Cell{Col: source.IntN(400) - 200, Row: source.IntN(400) - 200}
		want, got := check(t, s, p, 3), check(t, s, symmetry.Position(p).Shift(shift), 3)
		for i, key := range want.Keys {
			key = symmetry.Move(key)
			want.Keys[i] = puzzle.Move{From: key.From.Add(shift), To: key.To.Add(shift), Strokes: key.Strokes}
		}
		puzzle.SortMoves(want.Keys)
		if got.WinIn != want.WinIn || got.Unique != want.Unique || !slices.Equal(got.Keys, want.Keys) {
			t.Fatalf("%v under %+v: got %+v, want %+v", p, symmetry, got, want)
		}
	}
}

func TestAnswersDoNotDependOnJobsOrOnEarlierQuestions(t *testing.T) {
	t.Parallel()
	source, used := testpos.NewSource(3), solver.New(solver.Options{Jobs: 3})
	for range testpos.Rounds(60) {
		p := source.Position()
		if got, want := check(t, used, p, 3), check(t, solver.New(solver.Options{}), p, 3); !reflect.DeepEqual(got, want) {
			t.Fatalf("%v: got %+v, want %+v", p, got, want)
		}
	}
}

// Keys is also asked about depths beyond the shortest win, where the pruning rules
// meet positions with a win in 1.
func TestKeysWithMovesToSpare(t *testing.T) {
	t.Parallel()
	source, bySAT, bySearch := testpos.NewSource(4), solver.New(engines["sat"]), solver.New(engines["search"])
	positions := []puzzle.Position{testpos.Position("simple:b:G1BBBB1G/1G4G")}
	for len(positions) < testpos.Rounds(30) {
		p := source.Position()
		if next, err := p.Play(p.Moves()[0]); err == nil && len(next.WinningMoves()) > 0 {
			positions = append(positions, next)
		}
	}
	for _, p := range positions {
		for n := 2; n == 2 || n <= 4 && len(p.Moves()) < 36 && len(p.Tiles()) < 12; n++ {
			got, err := bySAT.Keys(t.Context(), p, n)
			want, searchErr := bySearch.Keys(t.Context(), p, n)
			if err != nil || searchErr != nil || !slices.Equal(got, want) {
				t.Fatalf("%v within %d: got %v, %v; want %v, %v", p, n, got, err, want, searchErr)
			}
		}
	}
}

// The defender lays their last tile and then moves one, so no zone for a laid fork applies.
func TestAForkDoesNotWinOnceTheDefenderMoves(t *testing.T) {
	p := testpos.Position("advanced:g:3Bvd/1Bu1Gu/GvuBhvuBhvduGh/1BvuBhBhduGhvdu/GvdBhvGhvuGhv")
	if result, err := solver.Solve(t.Context(), p, 3); err != nil || result.Verdict != solver.NoWin {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestAStoppedSolverSaysUnknownAndRemembersNothingFalse(t *testing.T) {
	p := testpos.Position("simple:g:B1G/1GG/B1G/BGBB") // a win in 5
	want := check(t, solver.New(solver.Options{}), p, 5)
	for stopAt := 1; ; stopAt += 1 + stopAt/2 {
		ctx, stop := context.WithCancel(t.Context())
		formulas := 0
		s := solver.New(solver.Options{Audit: func([]byte, bool) error {
			if formulas++; formulas == stopAt {
				stop()
			}
			return nil
		}})
		result, err := s.Solve(ctx, p, 5)
		if stop(); err == nil {
			if stopAt < 100 {
				t.Fatalf("the solver was stopped only up to formula %d", stopAt)
			}
			return
		}
		if !errors.Is(err, context.Canceled) || result.Verdict != solver.Unknown || result.NoWinWithin >= 5 || result.Keys != nil {
			t.Fatalf("stopped at formula %d: %+v, %v", stopAt, result, err)
		}
		if got := check(t, s, p, 5); !reflect.DeepEqual(got, want) {
			t.Fatalf("after a stop at formula %d: got %+v, want %+v", stopAt, got, want)
		}
	}
}

func TestImpossibleQuestionsAreRefused(t *testing.T) {
	for name, options := range engines {
		s := solver.New(options)
		if _, err := s.Solve(t.Context(), testpos.Position("simple:g:BBBBB/GGGG"), 3); !errors.Is(err, puzzle.ErrFinished) {
			t.Errorf("%s, a finished game: %v", name, err)
		}
		for _, n := range []int{-1, 0, puzzle.MaxWinIn + 1} {
			if result, err := s.Solve(t.Context(), testpos.Position("simple:g:B"), n); err == nil || result.Verdict != solver.Unknown {
				t.Errorf("%s, up to %d: %+v, %v", name, n, result, err)
			}
		}
	}
}

func TestCaDiCaLConfirmsTheEnginesFormulas(t *testing.T) {
	cadical := testexec.Program(t, "cadical")
	for _, text := range []string{
		"simple:g://2G1B/2GBGB/3GB",
		"simple:b:3GGB/2B1BBG/1B1GGBG/GB3GB/4GB",
		"advanced:b:2Bhvu/GhvGhvduGhdu/BhvduGhuBvdGhd/Gdu1Bvdu/1BduBu/Ghvu",
		"advanced:b:2GvduBduGv/1Gdu2Bhvd/GhuGhvdu1Ghvd2Bhv/2BvduBvdBhGhvBhvdu/5Gd/1Bvu3Bd/Gvu",
	} {
		formulas := map[bool][][]byte{}
		s := solver.New(solver.Options{Audit: func(cnf []byte, satisfiable bool) error {
			formulas[satisfiable] = append(formulas[satisfiable], slices.Clone(cnf))
			return nil
		}})
		if _, err := s.Solve(t.Context(), testpos.Position(text), 3); err != nil || len(formulas) != 2 {
			t.Fatalf("%s: %d kinds of verdict, %v", text, len(formulas), err)
		}
		for want, all := range formulas {
			// The longest come first: those that folded to false prove little.
			slices.SortStableFunc(all, func(a, b []byte) int { return len(b) - len(a) })
			for i := 0; i < len(all); i += 1 + i/testpos.Rounds(8) {
				if got, _, err := testexec.Decide(t.Context(), cadical, all[i]); err != nil || got != want {
					t.Fatalf("%s: cadical says %v, %v of:\n%s", text, got, err, all[i])
				}
			}
		}
	}
}

func TestAnAuditErrorStopsTheSolver(t *testing.T) {
	full := errors.New("the disk is full")
	s := solver.New(solver.Options{Audit: func([]byte, bool) error { return full }})
	if result, err := s.Solve(t.Context(), testpos.Position("simple:g:B"), 3); !errors.Is(err, full) || result.Verdict != solver.Unknown {
		t.Errorf("got %+v, %v", result, err)
	}
}
