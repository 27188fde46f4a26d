package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/batch"
	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

var errDiffer = errors.New("the answers differ")

// confirm solves a position, and compares the shortest win, its keys and the main line.
func confirm(ctx context.Context, s *solver.Solver, p puzzle.Position, n int, want solver.Result) error {
	got, err := s.Solve(ctx, p, n)
	if err == nil && (got.WinIn != want.WinIn || !slices.Equal(got.Keys, want.Keys) || !slices.Equal(got.Line, want.Line)) {
		return fmt.Errorf("%w: %+v, but search says %+v", errDiffer, got, want)
	}
	return err
}

// agree holds SAT against search on positions of every kind, a tenth of them at N = 3 and
// the rest at N = 2. Each position has a seed of its own, so that all cores can draw them.
func agree(ctx context.Context, out io.Writer, seed uint64, count int) error {
	type answer struct {
		winIn int
		err   error
	}
	newWorker := func(func() int) batch.Worker[int, answer] {
		search, sat := solver.New(solver.Options{Engine: solver.Search}), solver.New(solver.Options{Engine: solver.SAT})
		return func(ctx context.Context, i int) answer {
			p, n := testpos.NewSource(seed<<32+uint64(i)).AnyKind(), 2+i%10/9
			want, err := search.Solve(ctx, p, n)
			if err = errors.Join(err, confirm(ctx, sat, p, n, want)); err != nil {
				err = fmt.Errorf("%v with tiles %v under %v, within %d: %w", p, p.TileSet(), p.Rules().LoneTile, n, err)
			}
			return answer{want.WinIn, err}
		}
	}
	var wins [4]int
	for a := range batch.Answers(ctx, runtime.NumCPU(), func(yield func(int) bool) {
		for i := 0; i < count && yield(i); i++ {
		}
	}, newWorker) {
		if a.err != nil {
			return a.err
		}
		wins[a.winIn]++
	}
	_, err := fmt.Fprintf(out, "The engines agree on %d positions, %d of them at N = 3: %d wins in 1, %d in 2, %d in 3, and %d with no win.\n",
		wins[0]+wins[1]+wins[2]+wins[3], count/10, wins[1], wins[2], wins[3], wins[0])
	return err
}
