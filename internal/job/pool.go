package job

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/batch"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Pool says how a job's positions are solved. Each call of a job gets solvers of its
// own, one for each core. The zero value is the engine Auto on one core, with no time limit.
type Pool struct {
	Engine solver.EngineName
	Jobs   int
	// Timeout limits the work on each item, unless it is zero.
	Timeout time.Duration
	// Progress, if set, is told how the job is going. Calls come one at a time.
	Progress func(Progress)
}

// Progress is the state of a job.
type Progress struct {
	// Done counts the items that have been solved.
	Done int
	// Item is the oldest that is being solved, so the one that the answers wait for.
	Item pack.Item
	// Depth is how many moves ahead its solver is looking, or 0 if no item is being solved.
	Depth int
	// Moves counts the moves of Item that Review has judged.
	Moves int
}

// Options returns the options for one solver that has all the pool's cores.
func (p Pool) Options() solver.Options {
	return solver.Options{Engine: p.Engine, Jobs: p.Jobs}
}

// Limit returns the context for one item, which the pool's Timeout ends.
func (p Pool) Limit(ctx context.Context) (context.Context, context.CancelFunc) {
	if p.Timeout == 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, p.Timeout)
}

// Each calls work for every item that could be read, on the pool's cores, and yields
// the answers in order. The context that work gets ends with the pool's Timeout; it
// then returns what it has settled, with that context's error.
func Each[R any](ctx context.Context, pool Pool, items iter.Seq[pack.Item],
	work func(ctx context.Context, w *Worker, item pack.Item) (R, error),
) iter.Seq[Answer[R]] {
	shared := &tracker{report: pool.Progress}
	return batch.Answers(ctx, pool.Jobs, items, func(cores func() int) batch.Worker[pack.Item, Answer[R]] {
		w := newWorker(pool, cores, shared)
		return func(ctx context.Context, item pack.Item) Answer[R] {
			if item.Err != nil {
				return Answer[R]{Item: item, Err: item.Err}
			}
			ctx, cancel := pool.Limit(ctx)
			defer cancel()
			w.begin(item)
			defer shared.end(&w.progress)
			result, err := work(ctx, w, item)
			a := Answer[R]{Item: item, Result: result, TimedOut: errors.Is(err, context.DeadlineExceeded)}
			if err != nil && !a.TimedOut {
				a.Err = item.Blame(err)
			}
			return a
		}
	})
}

// Worker is one of a pool's workers.
type Worker struct {
	options solver.Options
	solver  *solver.Solver // kept from item to item, since making one costs more than an easy position
	tracker *tracker

	// The item in hand.
	progress    Progress
	start       time.Time
	callsBefore int64
}

func newWorker(pool Pool, cores func() int, shared *tracker) *Worker {
	w := &Worker{options: pool.Options(), tracker: shared}
	w.options.JobsNow = cores
	w.options.Progress = func(depth int) { shared.update(func() { w.progress.Depth = depth }) }
	return w
}

func (w *Worker) begin(item pack.Item) {
	if w.start, w.callsBefore = time.Now(), 0; w.solver != nil {
		w.callsBefore = w.solver.Stats().SATCalls
	}
	w.progress = Progress{Item: item, Depth: 1}
	w.tracker.update(func() { w.tracker.busy = append(w.tracker.busy, &w.progress) })
}

// Solver returns the worker's solver.
func (w *Worker) Solver() *solver.Solver {
	if w.solver == nil {
		w.solver = solver.New(w.options)
	}
	return w.solver
}

// certify gives the worker a new SAT solver, which has proved nothing yet and passes every
// formula that it refutes to receive.
func (w *Worker) certify(receive func(solver.Proof) error) {
	w.options.Engine, w.options.Certify, w.solver, w.callsBefore = solver.SAT, receive, nil, 0
}

// Cost is how a result that took solving ends.
type Cost struct {
	Engine string `json:"engine"`
	Stats  Stats  `json:"stats"`
}

// Stats is for information, and may change.
type Stats struct {
	SATCalls int64   `json:"sat_calls"`
	MS       float64 `json:"ms"`
}

// Cost returns what the item in hand has cost so far. The engine is the solver's, unless a verdict names its own.
func (w *Worker) Cost(named ...solver.EngineName) Cost {
	return Cost{string(cmp.Or(cmp.Or(named...), w.Solver().Engine())), Stats{
		SATCalls: w.Solver().Stats().SATCalls - w.callsBefore,
		MS:       math.Round(time.Since(w.start).Seconds()*1e5) / 100,
	}}
}

// tracker gathers the workers' progress.
type tracker struct {
	report func(Progress)

	mu   sync.Mutex
	busy []*Progress // oldest first
	done int
}

// update makes a change and reports the new state, if anybody is listening.
func (t *tracker) update(change func()) {
	if t.report == nil {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	change()
	var now Progress
	if len(t.busy) > 0 {
		now = *t.busy[0]
	}
	now.Done = t.done
	t.report(now)
}

func (t *tracker) end(finished *Progress) {
	t.update(func() {
		t.busy = slices.DeleteFunc(t.busy, func(p *Progress) bool { return p == finished })
		t.done++
	})
}
