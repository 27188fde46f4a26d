package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/fivefive-puzzles/fivefive/encode"
	"github.com/fivefive-puzzles/fivefive/internal/dev/exhaustive"
	"github.com/fivefive-puzzles/fivefive/internal/dev/testexec"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

type benchmark struct {
	seed  uint64
	limit time.Duration
	only  string
	list  bool
}

const heading = `Each time is the mean for one position in ms and, in brackets, a multiple of search's.

| set | positions | search | SAT | exhaustive | DepQBF | search, one move less | analyze by search |
|---|--:|--:|--:|--:|--:|--:|--:|
`

func (b benchmark) run(ctx context.Context, out io.Writer) error {
	chosen := slices.DeleteFunc(slices.Clone(sets), func(s set) bool { return !strings.Contains(s.name(), b.only) })
	if len(chosen) == 0 {
		return fmt.Errorf("no set has %q in its name", b.only)
	}
	printer := log.New(out, "", 0)
	if !b.list {
		printer.Print(heading)
	}
	for _, s := range chosen {
		positions, err := s.draw(ctx, b.seed)
		if err != nil {
			return err
		}
		if b.list {
			for _, p := range positions {
				printer.Print(p)
			}
			continue
		}
		cells, err := b.measure(ctx, positions, s.n)
		if err != nil {
			return fmt.Errorf("%s: %w", s.name(), err)
		}
		printer.Printf("| %s | %d | %s |", s.name(), len(positions), strings.Join(cells, " | "))
	}
	return nil
}

// measure returns the time of each column. Every column has a solver of its own.
func (b benchmark) measure(ctx context.Context, positions []puzzle.Position, n int) ([]string, error) {
	searching := solver.Options{Engine: solver.Search}
	search, shallower, analysis := solver.New(searching), solver.New(searching), solver.New(searching)
	sat := solver.New(solver.Options{Engine: solver.SAT})
	plain := solver.New(solver.Options{NewEngine: func() solver.Engine { return new(exhaustive.Engine) }})
	var own time.Duration
	columns := make([]column, 5)
	for _, p := range positions {
		start := time.Now()
		want, err := search.Solve(ctx, p, n)
		if err != nil {
			return nil, err
		}
		took := time.Since(start)
		own += took
		for i, ask := range []func(context.Context) error{
			func(ctx context.Context) error { return confirm(ctx, sat, p, n, want) },
			func(ctx context.Context) error { return confirm(ctx, plain, p, n, want) },
			askDepQBF(p, n, want),
			func(ctx context.Context) error { _, err := shallower.Solve(ctx, p, n-1); return err },
			func(ctx context.Context) error { _, err := analysis.Analyze(ctx, p, n); return err },
		} {
			if err := columns[i].time(ctx, took, b.limit, ask); err != nil {
				return nil, fmt.Errorf("%v: %w", p, err)
			}
		}
	}
	cells := []string{figure(own.Seconds() * 1000 / float64(len(positions)))}
	for _, c := range columns {
		cells = append(cells, c.String())
	}
	return cells, nil
}

// askDepQBF returns nil if DepQBF is missing, or the question is no QBF. DepQBF has the
// easier task: one verdict at depth n, with no keys, and the formula already written.
func askDepQBF(p puzzle.Position, n int, want solver.Result) func(context.Context) error {
	program, missing := exec.LookPath("depqbf")
	qbf, err := encode.QDIMACS(p, n)
	if missing != nil || errors.Is(err, encode.ErrNotAllPlacements) {
		return nil
	} else if err != nil {
		return func(context.Context) error { return err }
	}
	return func(ctx context.Context) error {
		wins, _, err := testexec.Decide(ctx, program, qbf)
		if err == nil && wins != (want.Verdict == solver.Win) {
			return fmt.Errorf("%w: DepQBF says %v", errDiffer, wins)
		}
		return err
	}
}

// column sets a question's time against search's, on the positions that it was given.
type column struct {
	took, search  time.Duration
	given, capped int
}

// mostCapped is how often a column may reach the cap before it skips the rest of a set.
const mostCapped = 2

func (c *column) time(ctx context.Context, searchTook, limit time.Duration, ask func(context.Context) error) error {
	if ask == nil || c.capped == mostCapped {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	start := time.Now()
	err := ask(ctx)
	c.took, c.search, c.given = c.took+time.Since(start), c.search+searchTook, c.given+1
	if errors.Is(err, context.DeadlineExceeded) {
		c.capped++
		return nil
	}
	return err
}

// String gives lower bounds if the column was ever cut short.
func (c column) String() string {
	if c.given == 0 {
		return "–"
	}
	return fmt.Sprintf("%s%s (%s)", strings.Repeat("> ", min(c.capped, 1)),
		figure(c.took.Seconds()*1000/float64(c.given)), figure(c.took.Seconds()/c.search.Seconds()))
}

func figure(value float64) string {
	if value < 10 {
		return fmt.Sprintf("%.2g", value)
	}
	return fmt.Sprintf("%.0f", value)
}
