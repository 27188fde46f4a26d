package generate

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// unit is a numbered piece of work: a hunt for a win in n, or one position of a given game.
type unit struct {
	number int64
	n      int           // 0 for a given position
	given  puzzle.Puzzle // the position and the game that reaches it
	err    error         // why the next game could not be read
}

// outcome is what a unit came to. It depends only on the request and the unit.
type outcome struct {
	find   Graded
	found  bool
	effort int64
	err    error
}

// worker does units, one at a time.
type worker struct {
	request        Request
	finder, prover *solver.Solver // the prover is always the SAT engine
}

func newWorker(request Request, newEngine func() solver.Engine) worker {
	w := worker{request: request, prover: solver.New(solver.Options{})}
	if w.finder = w.prover; newEngine != nil {
		w.finder = solver.New(solver.Options{NewEngine: newEngine})
	}
	return w
}

func (w worker) do(ctx context.Context, u unit) outcome {
	if u.err != nil {
		return outcome{err: u.err}
	}
	if u.n == 0 {
		return w.examine(ctx, u.given)
	}
	s := w.newSearch(ctx, u)
	r := w.request
	a := aim{asker: s.asker, Objective: r.Objective, goal: r.Goal, n: u.n, level: r.Unique}
	a.EitherReading = a.EitherReading && !s.doubleMove
	if u.n == 1 { // every shallow player completes a line, and parries one
		a.Surprise, a.Temptation = 0, 0
	} else if r.Difficulty.Max <= easiest {
		a.Surprise, a.Temptation = -a.Surprise, 0
	}
	d, found := s.find(a)
	if errors.Is(s.err, errSpent) {
		return outcome{effort: s.effort}
	} else if !found {
		return outcome{effort: s.effort, err: s.err}
	}
	find, report, err := w.prove(ctx, a.claim(d.Position))
	if err == nil && !report.Sound() {
		err = fmt.Errorf("internal error: %v was found but fails its proof (%v); please report it", d.Position, report.Flaws)
	}
	return outcome{find, true, s.effort + proofEffort + 4*question(d.Position, u.n), err}
}

func (w worker) newSearch(ctx context.Context, u unit) *search {
	r := w.request
	stream := fmt.Appendf(nil, "%d %v %d", r.Seed, r.Shard, u.number)
	random := rand.New(rand.NewChaCha8(sha256.Sum256(stream)))
	empty, err := r.Position(puzzle.Blue, nil)
	return &search{&asker{ctx: ctx, solver: w.finder, budget: r.patience(u.n), err: err}, drawStyle(random, r, u.n), random, empty}
}

// examine proves a position from someone's game, as it stands, if it is a puzzle of the kind asked for.
func (w worker) examine(ctx context.Context, given puzzle.Puzzle) outcome {
	r := w.request
	var err error
	if r.Goal == Save {
		var save solver.Result
		if save, err = w.finder.FindSave(ctx, given.Position, r.N.Max); save.Holds {
			given.SaveIn = save.SaveIn
		}
	} else {
		given.WinIn, err = w.winWithOneKey(ctx, given.Position)
	}
	if err != nil || !r.N.has(depthOf(given)) {
		return outcome{err: err}
	}
	find, report, err := w.prove(ctx, given)
	return outcome{find: find, found: report.Sound(), err: err}
}

// winWithOneKey returns the N of the shortest win, or 0 if there is none or it has several keys.
func (w worker) winWithOneKey(ctx context.Context, p puzzle.Position) (int, error) {
	for n := 1; n <= w.request.N.Max; n++ {
		if keys, err := w.finder.CountKeys(ctx, p, n, 2); err != nil || keys > 1 {
			return 0, err
		} else if keys == 1 {
			return n, nil
		}
	}
	return 0, nil
}

func (w worker) prove(ctx context.Context, p puzzle.Puzzle) (Graded, solver.Report, error) {
	return Prove(ctx, w.prover, p, CertifyOptions{Check: solver.CheckOptions{Unique: w.request.Unique}, Use: ToStore})
}
