package solver

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/sat"
)

// satEngine answers questions with formulas. It asks its hints which moves work, and then
// proves that each does, and that no other does. A wrong hint ends in [ErrDisagree].
type satEngine struct {
	jobs     func() int
	newHints func() engine
	provers  []*prover // the first deals out the work, and does it too if there is one job
	// effort, if positive, limits the first prover's work.
	effort  int64
	certify func(Proof) error

	mu      sync.Mutex
	settled map[stuck]bool
}

// stuck is the fact that the player to move has no move that works.
type stuck struct {
	position puzzle.Position
	attacker puzzle.Colour
	n        int
}

// settledKept bounds the memory for such facts, to some 40 MB.
const settledKept = 1 << 16

// task proves a part of an answer.
type task func(context.Context, *prover) error

func (e *satEngine) prover(i int) *prover {
	for len(e.provers) <= i {
		e.provers = append(e.provers, &prover{satEngine: e, hints: e.newHints()})
	}
	return e.provers[i]
}

// Steps returns 0: the search that gives hints is not counted.
func (e *satEngine) Steps() int64 { return 0 }

func (e *satEngine) work() (total sat.Work) {
	for _, p := range e.provers {
		total.Add(p.work)
	}
	return total
}

func (e *satEngine) Wins(ctx context.Context, p puzzle.Position, attacker puzzle.Colour, n int) (bool, error) {
	moves, err := e.Working(ctx, question{Position: p, Attacker: attacker, N: n, Limit: 1})
	return err == nil && len(moves) > 0 == (p.ToMove() == attacker), err
}

func (e *satEngine) Working(ctx context.Context, q question) (proved []puzzle.Move, _ error) {
	dealer := e.prover(0)
	hinted, err := dealer.hint(ctx, q)
	if err != nil {
		return nil, err
	}
	keep := func(moves ...puzzle.Move) {
		e.mu.Lock()
		defer e.mu.Unlock()
		proved = append(proved, moves...)
	}
	var atOnce []puzzle.Move
	var tasks []task
	for _, move := range hinted {
		next, _ := q.Position.Play(move) // hint gives only legal moves
		if next.Finished() {
			atOnce = append(atOnce, move)
			continue
		}
		tasks = append(tasks, func(ctx context.Context, p *prover) error {
			err := p.proveWorks(ctx, q, move)
			if err == nil {
				keep(move)
			}
			return err
		})
	}
	if len(atOnce) > 0 {
		if err := dealer.proveWinAtOnce(ctx, q.Position, atOnce); err != nil {
			return nil, err
		}
		keep(atOnce...)
	}
	if err := e.run(ctx, slices.Values(tasks)); err != nil || q.Limit > 0 && len(hinted) >= q.Limit {
		return proved, err
	}
	q.Except = slices.Concat(q.Except, hinted)
	return proved, dealer.proveNoOther(ctx, q, e.run)
}

// run does tasks, on as many cores as there are at the time.
func (e *satEngine) run(ctx context.Context, tasks iter.Seq[task]) error {
	group, ctx := errgroup.WithContext(ctx)
	const mostJobs = 256
	idle, hired := make(chan *prover, mostJobs), 0
	for do := range tasks {
		jobs := min(e.jobs(), mostJobs)
		if hired == 0 && jobs < 2 {
			if err := do(ctx, e.prover(0)); err != nil {
				return err
			}
			continue
		}
		if len(idle) == 0 && hired < jobs {
			hired++
			idle <- e.prover(hired)
		}
		p := <-idle
		if ctx.Err() != nil {
			break
		}
		group.Go(func() error {
			defer func() { idle <- p }()
			return do(ctx, p)
		})
	}
	stopped := context.Cause(ctx)
	if err := group.Wait(); err != nil {
		return err
	}
	return stopped
}

func (e *satEngine) isSettled(fact stuck) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.settled[fact]
}

func (e *satEngine) settle(fact stuck) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.settled == nil || len(e.settled) >= settledKept {
		e.settled = map[stuck]bool{}
	}
	e.settled[fact] = true
}

// disagreement is the error for a question on which the formulas and the hints differ.
func disagreement(q question) error {
	rules := q.Position.Rules()
	return fmt.Errorf("%w: %v (tiles %v, lone tile %v), where %v attacks with %d moves", ErrDisagree, q.Position, rules.TileSet, rules.LoneTile, q.Attacker, q.N)
}
