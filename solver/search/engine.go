package search

import (
	"context"
	"errors"
	"math"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Engine searches. Its zero value is ready to use, by one goroutine at a time.
type Engine struct {
	// Jobs, if set, says how many cores may be used. It is asked again during a long question.
	Jobs func() int
	// Effort, if positive, is the number of steps after which the engine answers
	// [ErrEffort]. Such an engine keeps to one core, so that its steps repeat.
	Effort int64

	searchers []*searcher // made as they are needed
	proofs    *proofs
}

// ErrEffort means that an engine has taken all the steps that it was allowed.
var ErrEffort = errors.New("the effort allowed is spent")

func (e *Engine) jobs() int {
	if e.Jobs == nil || e.Effort > 0 {
		return 1
	}
	return e.Jobs()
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

func (e *Engine) searcher(i int) *searcher {
	if e.proofs == nil {
		e.proofs = newProofs()
	}
	for len(e.searchers) <= i {
		e.searchers = append(e.searchers, &searcher{proofs: e.proofs, mostWork: min(e.Effort, math.MaxInt64/workPerStep) * workPerStep})
	}
	return e.searchers[i]
}

// workPerStep is the units of board.work in a step.
const workPerStep = 6

// Steps counts the work that the engine has done. A step stands for about the same
// CPU time in every kind of position, and on one core the count repeats exactly.
func (e *Engine) Steps() int64 {
	var work int64
	for _, s := range e.searchers {
		work += s.work
	}
	return work / workPerStep
}

// Wins reports whether the attacker forces a win within n moves, whoever is to move.
func (e *Engine) Wins(ctx context.Context, position puzzle.Position, attacker puzzle.Colour, n int) (bool, error) {
	if winner, finished := position.Winner(); finished || n < 1 {
		return finished && winner == attacker, nil
	}
	s := e.searcher(0)
	defer s.finish()
	if err := s.start(ctx, position, attacker); err != nil {
		return false, err
	}
	wins := s.wins(n, boardMove{})
	return wins && s.err == nil, s.err
}

// Working returns the moves that answer a question, in any order. With an error it
// returns those that it had proved. With several cores, each takes the next move, and
// follows it up on a board of its own.
func (e *Engine) Working(ctx context.Context, q Question) ([]puzzle.Move, error) {
	position, n := q.Position, q.N
	keys := slices.DeleteFunc(position.WinningMoves(), func(move puzzle.Move) bool { return slices.Contains(q.Except, move) })
	if n == 1 && q.Attacker == position.ToMove() {
		return keys, ctx.Err()
	}
	root := e.searcher(0)
	defer root.finish()
	if err := root.start(ctx, position, q.Attacker); err != nil {
		return nil, err
	}
	h := newHunt(root, q, keys)
	// Alone, the root follows up its own moves, until more cores are at hand.
	err := h.run(root, func() bool { return n < parallelFrom || e.jobs() < 2 })
	if err == nil && !h.over {
		err = e.share(ctx, h, position)
	}
	return h.working, err
}

// share runs the rest of a hunt on a searcher for each core.
func (e *Engine) share(ctx context.Context, h *hunt, position puzzle.Position) error {
	group, ctx := errgroup.WithContext(ctx)
	for job := range max(e.jobs(), 1) {
		s := e.searcher(1 + job)
		group.Go(func() error {
			defer s.finish()
			if err := s.start(ctx, position, h.root.attacker); err != nil {
				return err
			}
			return h.run(s, func() bool { return true })
		})
	}
	return group.Wait()
}
