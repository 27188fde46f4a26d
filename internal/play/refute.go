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
// It tries the likely replies, and then every move in the order of a person's thoughts.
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
		if step, illegal := tactics.Play(p, move); illegal == nil && step.Intricacy() == 0 && serves(step) {
			j.likely = slices.Insert(slices.Delete(j.likely, i, i+1), 0, move)
			return moves, after, err
		}
	}
	for step := range j.candidates(p, g, &err) {
		if serves(step) {
			j.likely = slices.Insert(j.likely[:min(len(j.likely), mostLikely)], 0, step.Move)
			break
		}
	}
	return moves, after, err
}

const mostLikely = 8

func (j *judge) candidates(p puzzle.Position, g goal, err *error) iter.Seq[tactics.Step] {
	if p.ToMove() != g.attacker {
		return tactics.Natural(p, tactics.Defending)
	}
	var keys []puzzle.Move
	keys, *err = j.solver.Keys(j.ctx, p, g.n)
	var steps []tactics.Step
	for _, key := range keys {
		step, _ := tactics.Play(p, key)
		steps = append(steps, step)
	}
	slices.SortStableFunc(steps, func(a, b tactics.Step) int { return a.Intricacy() - b.Intricacy() })
	return slices.Values(steps)
}
