package solver

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// satEngine is the SAT engine: a prover for each job, and the proofs that they share.
type satEngine struct {
	jobs    func() int
	provers []*prover // made as they are needed
	proofs  *proofs
	auditor *auditor
}

// parallelFrom is the least depth that repays starting more goroutines.
const parallelFrom = 3

func newSATEngine(options Options) *satEngine {
	e := &satEngine{jobs: options.JobsNow, proofs: newProofs()}
	if e.jobs == nil {
		e.jobs = func() int { return options.Jobs }
	}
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

// working solves the chooser's formula until it is unsatisfiable. With several jobs,
// each takes the next model, and follows it up on a board of its own.
func (e *satEngine) working(ctx context.Context, q question) ([]puzzle.Move, error) {
	position, n := q.Position, q.N
	keys := slices.DeleteFunc(position.WinningMoves(), func(move puzzle.Move) bool { return slices.Contains(q.Except, move) })
	if n == 1 && q.Attacker == position.ToMove() {
		return keys, ctx.Err()
	}
	root := e.prover(0)
	if err := root.start(ctx, position, q.Attacker); err != nil {
		return nil, err
	}
	hunt := newKeyHunt(root, q, keys)
	// Alone, the root follows up its own models, until more cores are at hand.
	err := hunt.run(root, func() bool { return n < parallelFrom || e.jobs() < 2 })
	if err == nil && !hunt.over {
		err = e.share(ctx, hunt, position)
	}
	return hunt.keys, err
}

// share runs the rest of a hunt on a prover for each core.
func (e *satEngine) share(ctx context.Context, hunt *keyHunt, position puzzle.Position) error {
	group, ctx := errgroup.WithContext(ctx)
	for job := range max(e.jobs(), 1) {
		p := e.prover(1 + job)
		group.Go(func() error {
			if err := p.start(ctx, position, hunt.root.attacker); err != nil {
				return err
			}
			if err := hunt.run(p, func() bool { return true }); err != nil {
				return err
			}
			return hunt.help(p)
		})
	}
	return group.Wait()
}
