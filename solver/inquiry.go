package solver

import (
	"cmp"
	"context"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Inquiry is a run of questions to a solver. It keeps the first error, as a bufio.Scanner does.
// Later questions are not put to the solver. Their answers are empty, and all that was built
// on them must be thrown away.
type Inquiry struct {
	Ctx    context.Context
	Solver *Solver
	Err    error
}

// Ask starts an inquiry.
func (s *Solver) Ask(ctx context.Context) *Inquiry { return &Inquiry{Ctx: ctx, Solver: s} }

// Keep keeps an error, if it is the first.
func (q *Inquiry) Keep(err error) { q.Err = cmp.Or(q.Err, err) }

// Settled returns what an inquiry has found, or else only its error.
func Settled[T any](q *Inquiry, found T) (none T, _ error) {
	if q.Err != nil {
		return none, q.Err
	}
	return found, nil
}

// Wins is [Solver.Wins].
func (q *Inquiry) Wins(p puzzle.Position, attacker puzzle.Colour, n int) (wins bool) {
	if q.Err == nil {
		wins, q.Err = q.Solver.Wins(q.Ctx, p, attacker, n)
	}
	return wins && q.Err == nil
}

// Keys is [Solver.Keys].
func (q *Inquiry) Keys(p puzzle.Position, n int) []puzzle.Move { return q.SomeKeys(p, n, 0) }

// SomeKeys is Keys, but if limit is positive and there are more than that, it returns any limit
// of them. A limit of 2 is the quick way to ask whether a key is unique.
func (q *Inquiry) SomeKeys(p puzzle.Position, n, limit int) []puzzle.Move {
	return q.sorted(question{Position: p, Attacker: p.ToMove(), N: n, Limit: limit})
}

// Holding is SomeKeys for the moves that are not a loss within n.
func (q *Inquiry) Holding(p puzzle.Position, n, limit int) []puzzle.Move {
	return q.sorted(question{Position: p, Attacker: p.ToMove().Other(), N: n, Limit: limit})
}

// Quickest returns the first moves of the quickest win within n, and how many moves it takes.
func (q *Inquiry) Quickest(p puzzle.Position, n int) (keys []puzzle.Move, winIn int) {
	for ; len(keys) == 0 && winIn < n; winIn++ {
		keys = q.Keys(p, winIn+1)
	}
	return keys, winIn
}

// sorted returns the moves that answer a question, by notation, and no more than its limit.
func (q *Inquiry) sorted(asked question) []puzzle.Move {
	q.Keep(checkProblem(asked.Position, asked.N))
	moves, _ := Settled(q, q.working(asked))
	puzzle.SortMoves(moves)
	return moves[:min(len(moves), cmp.Or(asked.Limit, len(moves)))]
}

// working returns the moves that answer a question. Each is proved, even if an error cuts the list short.
func (q *Inquiry) working(asked question) (moves []puzzle.Move) {
	if q.Err == nil {
		moves, q.Err = q.Solver.engine.Working(q.Ctx, asked)
	}
	return moves
}

func (q *Inquiry) startDepth(n int) {
	if progress := q.Solver.options.Progress; progress != nil {
		progress(n)
	}
}

// report works out a verdict on p with the engine that the options ask for. With an error,
// nothing is left of it but the depth that was settled.
func (s *Solver) report(ctx context.Context, p puzzle.Position, toStore bool, work func(*Inquiry) Report) (Report, error) {
	return s.decide(p, toStore, func(s *Solver) (Report, error) {
		q := s.Ask(ctx)
		report := work(q)
		if q.Err != nil {
			report = Report{Result: Result{NoWinWithin: report.NoWinWithin}}
		}
		return report, q.Err
	})
}
