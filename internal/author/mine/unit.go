package mine

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/fivefive-puzzles/fivefive/internal/author/certify"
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
	find   certify.Graded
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
		return w.judge(ctx, u.given)
	}
	s := w.newSearch(ctx, u)
	p, found := s.find(u.n, w.request.Unique)
	if errors.Is(s.err, errSpent) {
		return outcome{effort: s.effort}
	} else if !found {
		return outcome{effort: s.effort, err: s.err}
	}
	find, report, err := certify.Complete(ctx, w.prover, puzzle.Puzzle{Position: p, WinIn: u.n}, solver.CheckOptions{Unique: w.request.Unique})
	if err == nil && !report.Sound() {
		err = fmt.Errorf("internal error: %v was found but fails its proof (%v); please report it", p, report.Flaws)
	}
	return outcome{find, true, s.effort + proofEffort + 4*question(p, u.n), err}
}

func (w worker) newSearch(ctx context.Context, u unit) *search {
	r := w.request
	stream := fmt.Appendf(nil, "%d %v %d", r.Seed, r.Shard, u.number)
	random := rand.New(rand.NewChaCha8(sha256.Sum256(stream)))
	empty, err := r.Position(puzzle.Blue, nil)
	return &search{style: drawStyle(random, r, u.n), ctx: ctx, random: random, solver: w.finder, empty: empty, budget: r.patience(u.n), err: err}
}

// judge proves a position from someone's game, if it is a puzzle of the kind asked for.
func (w worker) judge(ctx context.Context, given puzzle.Puzzle) outcome {
	r := w.request
	for n := 1; n <= r.WinIn.Max; n++ {
		keys, err := w.finder.CountKeys(ctx, given.Position, n, 2)
		switch {
		case err != nil || keys > 1 || keys == 1 && n < r.WinIn.Min:
			return outcome{err: err}
		case keys == 1:
			given.WinIn = n
			find, report, err := certify.Complete(ctx, w.prover, given, solver.CheckOptions{Unique: r.Unique})
			return outcome{find: find, found: report.Sound(), err: err}
		}
	}
	return outcome{}
}
