package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"time"

	"github.com/fivefive-puzzles/fivefive/encode"
	"github.com/fivefive-puzzles/fivefive/internal/dev/exhaustive"
	"github.com/fivefive-puzzles/fivefive/internal/dev/testexec"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/search"
)

// row is what was measured on one set.
type row struct {
	set
	times                    []time.Duration // the SAT engine's, by position
	stats                    solver.Stats
	noSolver, search, depqbf race
}

// race sets a rival's time against the SAT engine's, on the positions that it was given.
type race struct {
	rival, sat time.Duration
	capped     int
}

// mostCapped is how often a rival may reach the cap before it skips the rest of a set.
const mostCapped = 2

var errDisagree = errors.New("the answers differ")

func measure(ctx context.Context, set set, depqbf string, limit time.Duration) (row, error) {
	r := row{set: set}
	bySAT := solver.New(solver.Options{})
	bySearch := solver.New(solver.Options{NewEngine: func() solver.Engine { return new(exhaustive.Engine) }})
	for _, p := range set.positions {
		start := time.Now()
		want, err := bySAT.Solve(ctx, p, set.n)
		if err != nil {
			return r, err
		}
		took := time.Since(start)
		r.times = append(r.times, took)
		err = r.search.run(ctx, took, limit, func(ctx context.Context) (bool, error) {
			got, err := bySearch.Solve(ctx, p, set.n)
			return reflect.DeepEqual(got, want), err
		})
		if err != nil {
			return r, fmt.Errorf("%v, by the search: %w", p, err)
		}
		if err := r.raceQBF(ctx, depqbf, p, want, limit); err != nil {
			return r, fmt.Errorf("%v, by DepQBF: %w", p, err)
		}
	}
	r.stats = bySAT.Stats()
	return r, r.raceWithoutSolver(ctx)
}

// raceWithoutSolver is the ablation: the same engine, with its moves read off the
// formulas' conditions. Both sides find the shortest win and its keys.
func (r *row) raceWithoutSolver(ctx context.Context) error {
	with, without := new(search.Engine), new(search.Engine)
	for _, p := range r.positions {
		want, err := timeKeys(ctx, with, p, r.n, &r.noSolver.sat)
		if err != nil {
			return err
		}
		if got, err := timeKeys(ctx, without, p, r.n, &r.noSolver.rival); err != nil || !slices.Equal(got, want) {
			return fmt.Errorf("%v, with no solver: %w", p, cmp.Or(err, errDisagree))
		}
	}
	return nil
}

func timeKeys(ctx context.Context, e *search.Engine, p puzzle.Position, maxN int, total *time.Duration) (keys []puzzle.Move, err error) {
	start := time.Now()
	for n := 1; n <= maxN && len(keys) == 0 && err == nil; n++ {
		keys, err = e.Working(ctx, search.Question{Position: p, Attacker: p.ToMove(), N: n})
	}
	*total += time.Since(start)
	puzzle.SortMoves(keys)
	return keys, err
}

// raceQBF times DepQBF where the question is a QBF. It has the easier task: one
// verdict at depth n, with no keys, and the formula already written.
func (r *row) raceQBF(ctx context.Context, depqbf string, p puzzle.Position, want solver.Result, limit time.Duration) error {
	if depqbf == "" || r.depqbf.capped == mostCapped {
		return nil
	}
	qbf, err := encode.QDIMACS(p, r.n)
	if errors.Is(err, encode.ErrNotAllPlacements) {
		return nil
	} else if err != nil {
		return err
	}
	return r.depqbf.run(ctx, r.times[len(r.times)-1], limit, func(ctx context.Context) (bool, error) {
		wins, _, err := testexec.Decide(ctx, depqbf, qbf)
		return wins == (want.Verdict == solver.Win), err
	})
}

func (r *race) run(ctx context.Context, satTook, limit time.Duration, agrees func(context.Context) (bool, error)) error {
	if r.capped == mostCapped {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	start := time.Now()
	same, err := agrees(ctx)
	r.rival, r.sat = r.rival+time.Since(start), r.sat+satTook
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		r.capped++
	case err != nil:
		return err
	case !same:
		return errDisagree
	}
	return nil
}

// String gives the ratio, as a lower bound if the rival was ever cut short.
func (r race) String() string {
	switch ratio := r.rival.Seconds() / r.sat.Seconds(); {
	case r.sat == 0:
		return "–"
	case r.capped > 0:
		return fmt.Sprintf("> %d", int(ratio))
	case ratio < 10:
		return fmt.Sprintf("%.2f", ratio)
	default:
		return fmt.Sprintf("%.0f", ratio)
	}
}

func (r row) String() string {
	var total time.Duration
	for _, took := range r.times {
		total += took
	}
	count := len(r.times)
	return fmt.Sprintf("| %s | %d | %s | %s | %d | %.0f%% | %v | %v | %v |", r.name, count,
		milliseconds(total/time.Duration(count)), milliseconds(slices.Max(r.times)),
		r.stats.SATCalls/int64(count), 100*r.stats.SATTime.Seconds()/total.Seconds(), r.noSolver, r.search, r.depqbf)
}

func milliseconds(took time.Duration) string {
	if took < 10*time.Millisecond {
		return fmt.Sprintf("%.2f", took.Seconds()*1000)
	}
	return fmt.Sprint(took.Milliseconds())
}
