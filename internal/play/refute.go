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

// mostLikely bounds the replies that are tried before any other.
const mostLikely = 8

// judge answers the wrong moves of one turn.
type judge struct {
	Attempt
	ctx    context.Context
	solver *solver.Solver
	sight  int
	// right holds the moves that solve the turn, and telling the cells that would give one away.
	right   []puzzle.Move
	telling []puzzle.Cell
	// likely holds the replies that have refuted other moves, the latest first.
	likely []puzzle.Move
}

func (a Attempt) newJudge(ctx context.Context, s *solver.Solver) (j *judge, err error) {
	j = &judge{Attempt: a, ctx: ctx, solver: s, sight: cmp.Or(a.SaveIn, a.Sight, Sight(a.Position, a.Left))}
	if a.Save {
		j.right, err = s.Holding(ctx, a.Position, a.SaveIn, 0)
	} else {
		j.right, err = s.Keys(ctx, a.Position, a.Left)
	}
	j.telling = tactics.Cells(j.right)
	if len(a.ahead) > 1 {
		if key, _ := tactics.Play(a.Position, a.ahead[0]); key.Double() { // either half gives it away
			j.telling = append(j.telling, a.ahead[1].To)
		}
	}
	return j, err
}

// refute returns the response to a wrong move, given the table after it.
func (j *judge) refute(moved puzzle.Position, value solver.Value) (r Response, err error) {
	r = Response{Value: value, Sight: j.sight, After: moved, Next: j.Attempt}
	player := j.Position.ToMove()
	again, loses := tactics.ToPlay(moved, player), value.Outcome == solver.OutcomeLoss
	if again && loses {
		r.Second, err = j.turn(&r, goal{player.Other(), value.In - 1})
	}
	switch {
	case err != nil:
	case loses:
		r.Reply, err = j.turn(&r, goal{player.Other(), value.In})
	case !again && j.Left > 1:
		r.Reply, err = j.turn(&r, goal{player, j.Left - 1})
	}
	return r, err
}

// goal is a win within n moves. The attacker plays to reach it, and the defender to escape it.
type goal struct {
	attacker puzzle.Colour
	n        int
}

// turn plays a whole turn on the response's table. It keeps off the telling cells if it can.
func (j *judge) turn(r *Response, g goal) ([]puzzle.Move, error) {
	moves, after, err := j.find(r.After, g, j.telling)
	if moves == nil && err == nil {
		r.Revealing = true
		moves, after, err = j.find(r.After, g, nil)
	}
	r.After = after
	return moves, err
}

// find returns a turn that serves the player to move and keeps off some cells, or nil.
// It tries the likely replies first, since one of a few refutes most moves.
func (j *judge) find(p puzzle.Position, g goal, avoided []puzzle.Cell) (moves []puzzle.Move, after puzzle.Position, err error) {
	attacking, rest := p.ToMove() == g.attacker, g
	if attacking {
		rest.n--
	}
	serves := func(step tactics.Step) bool {
		if slices.Contains(avoided, step.Move.To) {
			return false
		}
		wins, failure := j.solver.Wins(j.ctx, step.After, g.attacker, rest.n)
		if err = failure; err != nil || wins != attacking {
			return err != nil
		}
		if moves, after = []puzzle.Move{step.Move}, step.After; step.Double() {
			if moves, after, err = j.find(step.After, rest, avoided); moves != nil {
				moves = slices.Insert(moves, 0, step.Move)
			}
		}
		return moves != nil || err != nil
	}
	for i, move := range j.likely {
		if slices.Contains(avoided, move.To) {
			continue
		}
		if step, illegal := tactics.Play(p, move); illegal == nil && step.Intricacy() == 0 && serves(step) {
			j.likely = slices.Insert(slices.Delete(j.likely, i, i+1), 0, move)
			return moves, after, err
		}
	}
	steps, err := j.candidates(p, g, avoided)
	if err != nil {
		return nil, p, err
	}
	for step := range steps {
		if serves(step) {
			j.likely = slices.Insert(j.likely[:min(len(j.likely), mostLikely)], 0, step.Move)
			break
		}
	}
	return moves, after, err
}

// candidates yields the moves that may serve, the plainest first: the attacker's keys, or
// the defender's moves that do not lose at once. If those are many, it yields every move
// in the order of a person's thoughts, where one that serves comes soon.
func (j *judge) candidates(p puzzle.Position, g goal, avoided []puzzle.Cell) (_ iter.Seq[tactics.Step], err error) {
	const few = 24
	var moves []puzzle.Move
	switch {
	case p.ToMove() == g.attacker && g.n == 1:
		moves = p.WinningMoves()
	case p.ToMove() == g.attacker:
		moves, err = j.solver.Keys(j.ctx, p, g.n)
	case g.n == 0:
		return tactics.Natural(p, tactics.Defending), nil
	default:
		moves, err = j.solver.Holding(j.ctx, p, 1, 0)
	}
	moves = slices.DeleteFunc(moves, func(move puzzle.Move) bool { return slices.Contains(avoided, move.To) })
	if p.ToMove() != g.attacker && len(moves) > few {
		return tactics.Natural(p, tactics.Defending), err
	}
	return func(yield func(tactics.Step) bool) {
		var later [3][]tactics.Step
		for _, move := range moves {
			step, _ := tactics.Play(p, move) // it is legal
			if intricacy := step.Intricacy(); intricacy > 0 {
				later[intricacy] = append(later[intricacy], step)
			} else if !yield(step) {
				return
			}
		}
		slices.Values(slices.Concat(later[:]...))(yield)
	}, err
}
