package play

import (
	"cmp"
	"context"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/game/ply"
	"github.com/fivefive-puzzles/fivefive/internal/study/liking"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Sight returns how many moves ahead to value the wrong moves of a win in n: one more
// than n, or fewer where that would be too slow to ask of every legal move.
func Sight(p puzzle.Position, n int) int {
	const quick = 3 // moves that are quick to look through, however many choices each has
	if p.Variant() == puzzle.Simple && len(p.Hand(p.ToMove())) >= quick {
		return min(n+1, quick+1) // laying a plain tile has few choices
	}
	return min(n+1, quick)
}

// refute returns the outcome of a wrong move.
func (g Game) refute(ctx context.Context, s *solver.Solver, move puzzle.Move, moved puzzle.Position) (Outcome, error) {
	value, err := s.MoveValue(ctx, g.Position, move, cmp.Or(g.saveIn, g.Sight, Sight(g.Position, g.Left)))
	outcome := Outcome{Value: value, After: moved, Next: g}
	if err != nil || !ply.ToPlay(moved, g.Position.ToMove().Other()) {
		return outcome, err
	}
	var refutes test
	switch {
	case value.Outcome == solver.OutcomeLoss:
		refutes = winning(ctx, s, value.In)
	case g.Left > 1:
		refutes = escaping(ctx, s, g.Left-1)
	default:
		return outcome, nil
	}
	keys, err := g.keys(ctx, s)
	if err != nil {
		return outcome, err
	}
	cells := ply.Cells(keys)
	elsewhere := func(step ply.Step, made int) (bool, error) {
		if slices.Contains(cells, step.Move.To) {
			return false, nil
		}
		return refutes(step, made)
	}
	if outcome.Reply, err = g.likelyTurn(moved, elsewhere); err == nil && outcome.Reply == nil {
		outcome.Reply, err = firstTurn(moved, 0, elsewhere)
	}
	if err == nil && outcome.Reply == nil {
		outcome.Revealing = true
		outcome.Reply, err = firstTurn(moved, 0, refutes)
	}
	if err == nil {
		outcome.After, err = moved.Play(outcome.Reply...)
	}
	return outcome, err
}

// test says whether a step will do, given how many moves of the turn come before it.
type test func(step ply.Step, made int) (bool, error)

// winning passes the steps of a turn that wins within n.
func winning(ctx context.Context, s *solver.Solver, n int) test {
	keys := map[puzzle.Position][]puzzle.Move{}
	return func(step ply.Step, made int) (_ bool, err error) {
		if keys[step.Before] == nil {
			keys[step.Before], err = s.Keys(ctx, step.Before, n-made)
		}
		return slices.Contains(keys[step.Before], step.Move), err
	}
}

// escaping passes the steps of a turn that leaves the other player no win within n.
func escaping(ctx context.Context, s *solver.Solver, n int) test {
	return func(step ply.Step, _ int) (bool, error) {
		wins, err := s.Wins(ctx, step.After, step.Before.ToMove().Other(), n)
		return !wins, err
	}
}

// likelyTurn returns the first of the game's likely replies that is plain and passes a test, or nil.
func (g Game) likelyTurn(p puzzle.Position, passes test) ([]puzzle.Move, error) {
	for _, move := range g.Likely {
		step, illegal := ply.Plainest(p, []puzzle.Move{move})
		if illegal != nil || step.Oddness() > 0 {
			continue
		}
		if passed, err := passes(step, 0); err != nil || passed {
			return []puzzle.Move{move}, err
		}
	}
	return nil, nil
}

// firstTurn returns the plainest and most likely turn whose steps all pass a test, or nil.
func firstTurn(p puzzle.Position, made int, passes test) ([]puzzle.Move, error) {
	for step := range liking.PlainFirst(p) {
		passed, err := passes(step, made)
		switch {
		case err != nil:
			return nil, err
		case !passed:
			continue
		case !step.Double():
			return []puzzle.Move{step.Move}, nil
		}
		if rest, err := firstTurn(step.After, made+1, passes); err != nil || rest != nil {
			return slices.Insert(rest, 0, step.Move), err
		}
	}
	return nil, nil
}
