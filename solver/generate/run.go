package generate

import (
	"context"
	"math/bits"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/batch"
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
	Accept func(Graded, Checkpoint) error
	Pass   func(Checkpoint) error
	// Progress, if set, is called at the start and after each unit.
	Progress func(Progress)
}

// Progress is how a run is going.
type Progress struct {
	Found int
	// Attempts counts the units done: hunts for a puzzle, or positions of the games.
	Attempts int64
	// Repeating is set while most of the puzzles that are found are like earlier ones.
	Repeating bool
	// Dry holds each N that has stopped giving puzzles, and whose share goes to the others.
	Dry []int
}

// Do finds puzzles until the pack is complete. It returns a [*Shortfall] if it gave
// up, and the context's error if that ended first.
func (r Run) Do(ctx context.Context) error {
	if err := r.Validate(); err != nil {
		return err
	}
	pack := newSelection(r.Request, r.Kept, r.From)
	r.report(pack)
	for again := true; again && len(pack.sought()) > 0; {
		var err error
		if again, err = r.round(ctx, pack); err != nil {
			return err
		}
	}
	return pack.shortfall()
}

// round offers units to the pack, in order, for as long as it seeks the same depths.
// The units that were started beyond that point are dropped, so that nothing depends
// on how far ahead the workers were. It reports false if the games ran out.
func (r Run) round(ctx context.Context, pack *selection) (again bool, err error) {
	sought := pack.sought()
	workers := batch.Batch[unit, outcome]{Jobs: r.Jobs, NewWorker: func(func() int) func(context.Context, unit) outcome {
		return newWorker(r.Request, r.NewEngine).do
	}}
	for u, o := range workers.Answers(ctx, r.units(pack.checkpoint.Unit, sought)) {
		if err := r.collect(pack, u, o); err != nil {
			return false, err
		}
		r.report(pack)
		if now := pack.sought(); len(now) == 0 || r.Games == nil && !slices.Equal(now, sought) {
			return true, nil
		}
	}
	return false, ctx.Err()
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

func (r Run) report(pack *selection) {
	if r.Progress != nil {
		r.Progress(Progress{Found: pack.count, Attempts: pack.checkpoint.Unit, Repeating: bits.OnesCount32(pack.checkpoint.Repeats) > 20, Dry: pack.dry()})
	}
}
