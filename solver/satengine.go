package solver

import (
	"context"

	"golang.org/x/sync/errgroup"

	"github.com/fivefive-puzzles/fivefive/internal/base/spare"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// satEngine is the SAT engine: a prover for each job, and the proofs that they share.
type satEngine struct {
	jobs    int
	provers []*prover // made as they are needed
	proofs  *proofs
	auditor *auditor
}

// The least depths that repay starting more goroutines, and waiting for spare cores.
const (
	parallelFrom = 3
	borrowFrom   = 4
)

func newSATEngine(options Options) *satEngine {
	e := &satEngine{jobs: max(options.Jobs, 1), proofs: newProofs()}
	if options.Audit != nil {
		e.auditor = &auditor{receive: options.Audit}
	}
	return e
}

func (e *satEngine) prover(i int) *prover {
	for len(e.provers) <= i {
		// In a shared hunt prover 0 only deals out models, so prover 1 works as a lone prover does.
		e.provers = append(e.provers, &prover{number: max(len(e.provers)-1, 0), proofs: e.proofs, auditor: e.auditor})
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
	if _, offered := spare.Offered(ctx); jobs == 1 && (!offered || n < borrowFrom) {
		err := hunt.run(root)
		return hunt.keys, err
	}
	err := e.share(ctx, hunt, position, jobs)
	return hunt.keys, err
}

// share runs a hunt on so many provers, and on one more for each spare core that
// turns up before any of them has finished.
func (e *satEngine) share(ctx context.Context, hunt *keyHunt, position puzzle.Position, jobs int) error {
	group, ctx := errgroup.WithContext(ctx)
	short, enough := context.WithCancel(ctx)
	defer enough()
	join := func(p *prover) error {
		defer enough()
		if err := p.start(ctx, position, position.ToMove()); err != nil {
			return err
		}
		if err := hunt.run(p); err != nil {
			return err
		}
		return hunt.help(p)
	}
	for job := range jobs {
		p := e.prover(1 + job)
		group.Go(func() error { return join(p) })
	}
	cores, offered := spare.Offered(ctx)
	for job := jobs; offered && short.Err() == nil && cores.Borrow(short); job++ {
		p := e.prover(1 + job)
		group.Go(func() error {
			defer cores.Return()
			return join(p)
		})
	}
	return group.Wait()
}
