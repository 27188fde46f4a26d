package job

import (
	"cmp"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/solver"
)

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
