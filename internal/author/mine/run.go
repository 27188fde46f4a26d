package mine

import (
	"context"
	"sync"

	"github.com/fivefive-puzzles/fivefive/internal/author/certify"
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

// unitsAhead is how far, for each job, workers may run ahead of the slowest unit.
const unitsAhead = 32

// task is a unit on its way through a worker.
type task struct {
	unit
	ctx  context.Context // ends once the unit's outcome is of no use
	done chan struct{}
	outcome
	err error
}

// Do finds puzzles until the pack is complete. It returns a [*Shortfall] if it gave
// up, and the context's error if that ended first.
func (r Run) Do(ctx context.Context) error {
	if err := r.Validate(); err != nil {
		return err
	}
	var running sync.WaitGroup
	defer running.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	jobs := max(r.Jobs, 1)
	pack := newSelection(ctx, r.Request, r.Kept, r.From)
	if pack.closed() {
		return pack.shortfall()
	}
	todo, inOrder := make(chan *task), make(chan *task, unitsAhead*jobs)
	running.Go(func() { r.deal(ctx, pack, todo, inOrder) })
	for range jobs {
		running.Go(func() { work(newWorker(r.Request, r.NewEngine), todo) })
	}
	for t := range inOrder {
		if err := r.collect(ctx, pack, t); err != nil {
			return err
		}
		if pack.closed() {
			break
		}
	}
	if !pack.closed() && ctx.Err() != nil {
		return ctx.Err()
	}
	return pack.shortfall()
}

// deal hands out the units that may still be of use, and queues them in their order.
func (r Run) deal(ctx context.Context, pack *selection, todo, inOrder chan<- *task) {
	defer close(todo)
	defer close(inOrder)
	for u, err := range r.units(r.From.Unit) {
		t := &task{unit: u, ctx: pack.wanted(ctx, u.n), done: make(chan struct{}), err: err}
		if err != nil {
			close(t.done)
			send(ctx, inOrder, t)
			return
		}
		if ctx.Err() != nil || t.ctx.Err() == nil && (!send(ctx, inOrder, t) || !send(ctx, todo, t)) {
			return
		}
	}
}

func send(ctx context.Context, to chan<- *task, t *task) bool {
	select {
	case to <- t:
		return true
	case <-ctx.Done():
		return false
	}
}

func work(w worker, todo <-chan *task) {
	for t := range todo {
		t.outcome, t.err = w.do(t.ctx, t.unit)
		close(t.done)
	}
}

// collect waits for a unit, and offers its find to the pack.
func (r Run) collect(ctx context.Context, pack *selection, t *task) error {
	if t.n != 0 && !pack.open(t.n) {
		return nil // as if it had never been dealt, which is a matter of timing
	}
	select {
	case <-t.done:
	case <-ctx.Done():
		return ctx.Err()
	}
	if t.err != nil {
		return t.err
	}
	if find, accepted := pack.offer(t.unit, t.outcome); accepted {
		return r.Accept(find, pack.checkpoint)
	}
	if r.Pass == nil {
		return nil
	}
	return r.Pass(pack.checkpoint)
}
