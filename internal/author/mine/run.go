package mine

import (
	"context"
	"errors"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/author/certify"
	"github.com/fivefive-puzzles/fivefive/internal/base/batch"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Run is one run of a request. No field but Request changes which puzzles it finds.
type Run struct {
	Request
	Jobs int
	// NewEngine, if set, makes the engine that finds puzzles. The SAT engine proves them all the same.
	NewEngine func() solver.Engine

	// Kept and From resume a run: they are the puzzles that it had accepted, and the
	// last checkpoint that it gave.
	Kept []puzzle.Puzzle
	From Checkpoint

	// Accept is given each puzzle of the pack as it is found, and Pass is told of each
	// unit that added none. Calls come one at a time, and an error ends the run.
	Accept func(certify.Graded, Checkpoint) error
	Pass   func(Checkpoint) error
}

// Do finds puzzles until the pack is complete. It returns a [*Shortfall] if it gave
// up, and the context's error if that ended first.
func (r Run) Do(ctx context.Context) error {
	if err := r.Validate(); err != nil {
		return err
	}
	workers := make(chan worker, max(r.Jobs, 1))
	for range cap(workers) {
		workers <- newWorker(r.Request, r.NewEngine)
	}
	pack := newSelection(r.Request, r.Kept, r.From)
	for len(pack.sought()) > 0 {
		if err := r.round(ctx, pack, workers); err == nil {
			break // the games ran out
		} else if !errors.Is(err, errNewRound) {
			return err
		}
	}
	return pack.shortfall()
}

var errNewRound = errors.New("other depths are sought now")

// round offers units to the pack, in order, for as long as it seeks the same depths.
// The units that were started beyond that point are dropped, so that nothing depends
// on how far ahead the workers were.
func (r Run) round(ctx context.Context, pack *selection, workers chan worker) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	sought := pack.sought()
	_ = batch.Batch[unit, outcome]{ // its error is the context's
		Jobs: cap(workers),
		Work: func(ctx context.Context, u unit, _ int) outcome {
			w := <-workers
			defer func() { workers <- w }()
			return w.do(ctx, u)
		},
		Emit: func(u unit, o outcome) {
			if err := r.collect(pack, u, o); err != nil {
				stop(err)
			} else if r.Games == nil && !slices.Equal(pack.sought(), sought) || len(pack.sought()) == 0 {
				stop(errNewRound)
			}
		},
	}.Run(ctx, r.units(pack.checkpoint.Unit, sought))
	return context.Cause(ctx)
}

func (r Run) collect(pack *selection, u unit, o outcome) error {
	if o.err != nil {
		return o.err
	}
	if find, accepted := pack.offer(u, o); accepted {
		return r.Accept(find, pack.checkpoint)
	}
	if r.Pass == nil {
		return nil
	}
	return r.Pass(pack.checkpoint)
}
