package play

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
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

// refute returns the response of a wrong move.
func (a Attempt) refute(ctx context.Context, s *solver.Solver, move puzzle.Move, moved puzzle.Position) (Response, error) {
	sight := cmp.Or(a.saveIn, a.Sight, Sight(a.Position, a.Left))
	value, err := s.MoveValue(ctx, a.Position, move, sight)
	response := Response{Value: value, Sight: sight, After: moved, Next: a}
	if err != nil || !tactics.ToPlay(moved, a.Position.ToMove().Other()) {
		return response, err
	}
	var refutes refutations
	switch {
	case value.Outcome == solver.OutcomeLoss:
		refutes = winning(ctx, s, value.In)
	case a.Left > 1:
		refutes = escaping(ctx, s, a.Left-1, a.Likely)
	default:
		return response, nil
	}
	keys, err := a.keys(ctx, s)
	if err != nil {
		return response, err
	}
	if key, _ := tactics.Plainest(a.Position, keys); key.Double() && len(a.ahead) > 1 {
		keys = a.ahead[:2] // either half of a double move gives it away
	}
	if response.Reply, err = firstTurn(moved, 0, refutes, tactics.Cells(keys)); err == nil && response.Reply == nil {
		response.Revealing = true
		response.Reply, err = firstTurn(moved, 0, refutes, nil)
	}
	if err == nil {
		response.After, err = moved.Play(response.Reply...)
	}
	return response, err
}

// refutations yields the steps from p that will do, the plainest first, given how many
// moves of the turn come before them. It stops at an error.
type refutations func(p puzzle.Position, made int) iter.Seq2[tactics.Step, error]

// winning gives the steps of a turn that wins within n.
func winning(ctx context.Context, s *solver.Solver, n int) refutations {
	return func(p puzzle.Position, made int) iter.Seq2[tactics.Step, error] {
		return func(yield func(tactics.Step, error) bool) {
			keys, err := s.Keys(ctx, p, n-made)
			if err != nil {
				yield(tactics.Step{}, err)
			}
			var byOddness [3][]tactics.Step
			for _, key := range keys {
				step, _ := tactics.Play(p, key) // a key is legal
				oddness := step.Oddness()
				byOddness[oddness] = append(byOddness[oddness], step)
			}
			for _, step := range slices.Concat(byOddness[:]...) {
				if !yield(step, nil) {
					return
				}
			}
		}
	}
}

// escaping gives the steps of a turn that leaves the other player no win within n. It
// tries first those of some likely moves that are plain.
func escaping(ctx context.Context, s *solver.Solver, n int, likely []puzzle.Move) refutations {
	return func(p puzzle.Position, _ int) iter.Seq2[tactics.Step, error] {
		return func(yield func(tactics.Step, error) bool) {
			goOn := func(step tactics.Step) bool {
				wins, err := s.Wins(ctx, step.After, p.ToMove().Other(), n)
				return wins || yield(step, err) && err == nil
			}
			for _, move := range likely {
				if step, illegal := tactics.Play(p, move); illegal == nil && step.Oddness() == 0 && !goOn(step) {
					return
				}
			}
			tactics.PlainFirst(p)(goOn)
		}
	}
}

// firstTurn returns the first refuting turn that keeps off some cells, or nil.
func firstTurn(p puzzle.Position, made int, refutes refutations, avoided []puzzle.Cell) ([]puzzle.Move, error) {
	for step, err := range refutes(p, made) {
		switch {
		case err != nil:
			return nil, err
		case slices.Contains(avoided, step.Move.To):
			continue
		case !step.Double():
			return []puzzle.Move{step.Move}, nil
		}
		if rest, err := firstTurn(step.After, made+1, refutes, avoided); err != nil || rest != nil {
			return slices.Insert(rest, 0, step.Move), err
		}
	}
	return nil, nil
}
