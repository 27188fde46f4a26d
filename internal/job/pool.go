package job

import (
	"context"
	"errors"
	"iter"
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
