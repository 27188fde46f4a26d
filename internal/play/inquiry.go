package play

import (
	"cmp"
	"context"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Inquiry is a run of questions to a solver. It keeps the first error, as a bufio.Scanner
// does. Answers are then empty, and all that was built on them must be thrown away.
type Inquiry struct {
	Ctx    context.Context
	Solver *solver.Solver
	Err    error
}

// Ask starts an inquiry.
func Ask(ctx context.Context, s *solver.Solver) *Inquiry { return &Inquiry{Ctx: ctx, Solver: s} }

// Keep keeps an error, if it is the first.
func (q *Inquiry) Keep(err error) { q.Err = cmp.Or(q.Err, err) }

// Wins is [solver.Solver.Wins].
func (q *Inquiry) Wins(p puzzle.Position, attacker puzzle.Colour, n int) bool {
	wins, err := q.Solver.Wins(q.Ctx, p, attacker, n)
	q.Keep(err)
	return wins
}

// Keys is [solver.Solver.Keys].
func (q *Inquiry) Keys(p puzzle.Position, n int) []puzzle.Move {
	keys, err := q.Solver.Keys(q.Ctx, p, n)
	q.Keep(err)
	return keys
}

// Quickest returns the first moves of the quickest win within n, and how many moves it takes.
func (q *Inquiry) Quickest(p puzzle.Position, n int) (keys []puzzle.Move, winIn int) {
	for ; len(keys) == 0 && winIn < n; winIn++ {
		keys = q.Keys(p, winIn+1)
	}
	return keys, winIn
}

// Value is [solver.Solver.MoveValue].
func (q *Inquiry) Value(p puzzle.Position, move puzzle.Move, n int) solver.Value {
	value, err := q.Solver.MoveValue(q.Ctx, p, move, n)
	q.Keep(err)
	return value
}

// Defend is [solver.Solver.DefendTurn].
func (q *Inquiry) Defend(p puzzle.Position, attacker puzzle.Colour, n int) ([]puzzle.Move, puzzle.Position) {
	turn, after, err := q.Solver.DefendTurn(q.Ctx, p, attacker, n)
	q.Keep(err)
	return turn, after
}

// PlayOut returns some legal first moves from p, the best defence if it is the loser's turn,
// and then the main line. After the first moves the winner is known to force a win within n.
func (q *Inquiry) PlayOut(p puzzle.Position, winner puzzle.Colour, n int, first ...puzzle.Move) []puzzle.Move {
	p, _ = p.Play(first...)
	defence, p, err := q.Solver.Searching().DefendTurn(q.Ctx, p, winner, n)
	var rest solver.Result
	if err == nil && !tactics.Finished(p) {
		rest, err = q.Solver.Searching().Solve(q.Ctx, p, n)
	}
	q.Keep(err)
	return slices.Concat(first, defence, rest.Line)
}

// FirstTurn returns the moves that a player makes at the start of a legal variation, and
// the position that they lead to.
func FirstTurn(p puzzle.Position, player puzzle.Colour, variation []puzzle.Move) ([]puzzle.Move, puzzle.Position) {
	made := 0
	for ; made < len(variation) && tactics.ToPlay(p, player); made++ {
		p, _ = p.Play(variation[made])
	}
	return variation[:made:made], p
}
