package solver

import (
	"context"

	"golang.org/x/sync/errgroup"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// satEngine is the SAT engine: a prover for each job, and the proofs that they share.
type satEngine struct {
	jobs    int
	provers []*prover // made as they are needed
	proofs  *proofs
	auditor *auditor
}

// parallelFrom is the least depth that repays starting more goroutines.
const parallelFrom = 3

func newSATEngine(options Options) *satEngine {
	e := &satEngine{jobs: max(options.Jobs, 1), proofs: newProofs()}
	if options.Audit != nil {
		e.auditor = &auditor{receive: options.Audit}
	}
	return e
}

func (e *satEngine) prover(i int) *prover {
	for len(e.provers) <= i {
		e.provers = append(e.provers, &prover{number: len(e.provers), proofs: e.proofs, auditor: e.auditor})
	}
	return e.provers[i]
}

func (e *satEngine) stats() Stats {
	var stats Stats
	for _, p := range e.provers {
		stats.SATCalls += p.work.Calls
		stats.SATTime += p.work.Time
	}
	return stats
}

func (e *satEngine) Wins(ctx context.Context, position puzzle.Position, attacker puzzle.Colour, n int) (bool, error) {
	p := e.prover(0)
	if err := p.start(ctx, position, attacker); err != nil {
		return false, err
	}
	wins := p.wins(n)
	return wins && p.err == nil, p.err
}

// keys solves the attacker's formula until it is unsatisfiable. With several jobs,
// each takes the next model, and follows it up on a board of its own.
func (e *satEngine) keys(ctx context.Context, position puzzle.Position, n, limit int) ([]puzzle.Move, error) {
	keys := position.WinningMoves()
	if n == 1 {
		return keys, ctx.Err()
	}
	jobs := 1
	if n >= parallelFrom {
		jobs = e.jobs
	}
	root := e.prover(0)
	if err := root.start(ctx, position, position.ToMove()); err != nil {
		return nil, err
	}
	hunt := newKeyHunt(root, n, limit, keys)
	if jobs == 1 {
		err := hunt.run(root)
		return hunt.keys, err
	}
	group, ctx := errgroup.WithContext(ctx)
	for job := range jobs {
		p := e.prover(1 + job)
		group.Go(func() error {
			if err := p.start(ctx, position, position.ToMove()); err != nil {
				return err
			}
			if err := hunt.run(p); err != nil {
				return err
			}
			return hunt.help(p)
		})
	}
	err := group.Wait()
	return hunt.keys, err
}
