// Package prover is the SAT engine: the loop that solves a formula for each move, and
// the proofs that it keeps.
package prover

import (
	"context"
	"errors"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/sat"
)

// Engine is the SAT engine: a prover for each core, and the proofs that they share.
type Engine struct {
	jobs     func() int
	provers  []*prover // made as they are needed
	proofs   *proofs
	auditor  *auditor
	noSolver bool
}

// parallelFrom is the least depth that repays starting more goroutines.
const parallelFrom = 3

// Question asks which moves work: those that win if the attacker is to move, and
// else those that escape.
type Question struct {
	Position puzzle.Position
	Attacker puzzle.Colour
	N        int
	Except   []puzzle.Move // legal moves to pass over
	Limit    int           // if positive, the engine may stop once it has so many
}

// ErrContradiction reports an engine whose answers do not fit together.
var ErrContradiction = errors.New("internal error: the engine contradicted itself; please report this position")

// New returns an engine. It asks jobs how many cores it may use, and gives each
// formula that it decides to audit, if that is set.
func New(jobs func() int, audit func(cnf []byte, satisfiable bool) error) *Engine {
	e := &Engine{jobs: jobs, proofs: newProofs()}
	if audit != nil {
		e.auditor = &auditor{receive: audit}
	}
	return e
}

// NewWithoutSolver returns an engine for one core that reads its moves off the formulas'
// conditions, and never calls the SAT solver. Only the benchmark uses it.
func NewWithoutSolver() *Engine {
	return &Engine{jobs: func() int { return 1 }, proofs: newProofs(), noSolver: true}
}

func (e *Engine) prover(i int) *prover {
	for len(e.provers) <= i {
		// In a shared hunt prover 0 only deals out models, so prover 1 works as a lone prover does.
		e.provers = append(e.provers, &prover{number: max(len(e.provers)-1, 0), proofs: e.proofs, auditor: e.auditor, noSolver: e.noSolver})
	}
	return e.provers[i]
}

// Work returns what the SAT solver has done for the engine.
func (e *Engine) Work() (total sat.Work) {
	for _, p := range e.provers {
		total.Calls += p.work.Calls
		total.Time += p.work.Time
	}
	return total
}

// Wins reports whether the attacker forces a win within n moves, whoever is to move.
func (e *Engine) Wins(ctx context.Context, position puzzle.Position, attacker puzzle.Colour, n int) (bool, error) {
	p := e.prover(0)
	if err := p.start(ctx, position, attacker); err != nil {
		return false, err
	}
	wins := p.wins(n)
	return wins && p.err == nil, p.err
}

// Working solves the chooser's formula until it is unsatisfiable. With several cores,
// each takes the next model, and follows it up on a board of its own.
func (e *Engine) Working(ctx context.Context, q Question) ([]puzzle.Move, error) {
	position, n := q.Position, q.N
	keys := slices.DeleteFunc(position.WinningMoves(), func(move puzzle.Move) bool { return slices.Contains(q.Except, move) })
	if n == 1 && q.Attacker == position.ToMove() {
		return keys, ctx.Err()
	}
	root := e.prover(0)
	if err := root.start(ctx, position, q.Attacker); err != nil {
		return nil, err
	}
	h := newHunt(root, q, keys)
	// Alone, the root follows up its own models, until more cores are at hand.
	err := h.run(root, func() bool { return n < parallelFrom || e.jobs() < 2 })
	if err == nil && !h.over {
		err = e.share(ctx, h, position)
	}
	return h.keys, err
}

// share runs the rest of a hunt on a prover for each core.
func (e *Engine) share(ctx context.Context, h *hunt, position puzzle.Position) error {
	group, ctx := errgroup.WithContext(ctx)
	for job := range max(e.jobs(), 1) {
		p := e.prover(1 + job)
		group.Go(func() error {
			if err := p.start(ctx, position, h.root.attacker); err != nil {
				return err
			}
			if err := h.run(p, func() bool { return true }); err != nil {
				return err
			}
			return h.help(p)
		})
	}
	return group.Wait()
}
