package solver_test

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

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
	report.Engine = ""
	return report
}

func TestEnginesGiveTheSameReports(t *testing.T) {
	for name, kind := range map[string]struct {
		rounds, maxN int
		position     func(testpos.Source) puzzle.Position
	}{
		"games":     {120, 2, func(s testpos.Source) puzzle.Position { return s.Game(s.Variant(), s.TileSet(), s.IntN(30)) }},
		"scattered": {120, 2, func(s testpos.Source) puzzle.Position { return s.Scattered(s.Variant(), s.TileSet()) }},
		"simple":    {40, 3, func(s testpos.Source) puzzle.Position { return s.Game(puzzle.Simple, puzzle.TileSet{}, s.IntN(15)) }},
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
	source, s := testpos.NewSource(2), solver.New(engines["search"])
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
	for range testpos.Rounds(12) {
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
	p := testpos.Position("simple:g:1B/1B/BBGG/1G1G") // a win in 4
	want := check(t, solver.New(engines["search"]), p, 5)
	for stopAt := 1; ; stopAt += 1 + stopAt {
		ctx, stop := context.WithCancel(t.Context())
		formulas := 0
		s := solver.New(solver.Options{Engine: solver.SAT, Certify: func(solver.Proof) error {
			if formulas++; formulas == stopAt {
				stop()
			}
			return nil
		}})
		result, err := s.Solve(ctx, p, 5)
		if stop(); err == nil {
			if stopAt < 30 {
				t.Fatalf("the solver was stopped only up to formula %d", stopAt)
			}
			return
		}
		if !errors.Is(err, context.Canceled) || result.Verdict != solver.Unknown || result.NoWinWithin >= 4 || result.Keys != nil {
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

func TestAutoProvesBySATAsFarAsItsCountedEffortReaches(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		position string
		n        int
		want     solver.EngineName
	}{
		{"simple:g://2G1B/2GBGB/3GB", 12, solver.SAT},
		{"simple:g:1B/1B/BBGG/1G1G", 4, solver.SAT},
		{"simple:b:3G/G1BB/1G1B", 6, solver.Search},
	} {
		for jobs := 1; jobs <= 2; jobs++ {
			s := solver.New(solver.Options{Jobs: jobs})
			result, err := s.Solve(t.Context(), testpos.Position(c.position), c.n)
			if err != nil || result.Engine != c.want || c.want == solver.SAT && s.Stats().SATCalls == 0 {
				t.Errorf("%s with %d jobs: %+v, %v", c.position, jobs, result, err)
			}
		}
	}
	s := solver.New(engines["search"])
	if check(t, s, testpos.Position("simple:g://2G1B/2GBGB/3GB"), 3); s.Stats().SATCalls > 0 {
		t.Error("the search called the SAT solver")
	}
}

func TestAnErrorInCertifyStopsTheSolver(t *testing.T) {
	full := errors.New("the disk is full")
	s := solver.New(solver.Options{Certify: func(solver.Proof) error { return full }})
	if result, err := s.Solve(t.Context(), testpos.Position("simple:g:B"), 3); !errors.Is(err, full) || result.Verdict != solver.Unknown {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestTheOtherReadingIsGivenWhereItDiffers(t *testing.T) {
	s := solver.New(engines["search"])
	p := testpos.Position("simple:g:G1GB/1GBBGB/GGGBGB/1GBB/2B")
	now, nextTurn := check(t, s, p, 3), check(t, s, p.WithLoneTile(puzzle.LoneTileNextTurn), 3)
	if other, err := solver.OtherReading(t.Context(), p, now, 3, false); err != nil || other == nil || other.Verdict != solver.NoWin {
		t.Errorf("under next-turn: %+v, %v", other, err)
	}
	other, err := solver.OtherReading(t.Context(), p.WithLoneTile(puzzle.LoneTileNextTurn), nextTurn, 3, false)
	if err != nil || other == nil || other.WinIn != now.WinIn || !slices.Equal(other.Keys, now.Keys) {
		t.Errorf("under now: %+v, %v", other, err)
	}
	source := testpos.NewSource(6)
	for range testpos.Rounds(150) {
		p := source.Game(source.Variant(), puzzle.TileSet{}, 13+source.IntN(9))
		now, nextTurn := check(t, s, p, 3), check(t, s, p.WithLoneTile(puzzle.LoneTileNextTurn), 3)
		differs := now.WinIn != nextTurn.WinIn || now.Unique != nextTurn.Unique || !slices.Equal(now.Keys, nextTurn.Keys)
		if other, err := solver.OtherReading(t.Context(), p, now, 3, false); err != nil || (other != nil) != differs {
			t.Fatalf("%v: got %+v, %v; the readings give %+v and %+v", p, other, err, now, nextTurn)
		}
	}
}
