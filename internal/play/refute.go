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

func (a Attempt) sight() int { return cmp.Or(a.SaveIn, a.Sight, Sight(a.Position, a.Left)) }

// replyEffort is how many steps of search a player waits for, to hear more of a move that
// is known to be wrong: about a second.
const replyEffort = 200_000

// Deepened returns the response to a wrong move looking one move beyond the task, if the
// usual sight falls short of that and the effort is enough.
func (r Response) Deepened(ctx context.Context) Response {
	if further := r.Next; r.Value.Outcome == solver.OutcomeOpen && further.sight() <= further.Left {
		further.Sight = further.Left + 1
		if deeper, err := further.Try(ctx, solver.New(solver.Options{Engine: solver.Search, Effort: replyEffort}), r.Own[0]); err == nil {
			deeper.Next = r.Next
			return deeper
		}
	}
	return r
}

// mostLikely bounds the replies that are tried before any other.
const mostLikely = 8

// judge answers the moves of one turn.
type judge struct {
	Attempt
	q *solver.Inquiry
	// right holds the moves that solve the turn, and telling the cells that would give one away.
	right   []puzzle.Move
	telling []puzzle.Cell
	// likely holds the replies that have refuted other moves, the latest first.
	likely []puzzle.Move
}

func (a Attempt) newJudge(q *solver.Inquiry) *judge {
	j := &judge{Attempt: a, q: q, right: a.right(q)}
	turn, _ := tactics.FirstTurn(a.Position, a.Position.ToMove(), a.ahead) // either half of a double move gives it away
	j.telling = tactics.Cells(slices.Concat(j.right, turn))
	return j
}

// respond returns the response to a legal move. It asks for the value of a wrong one.
func (j *judge) respond(move puzzle.Move, worth func() solver.Value) Response {
	if slices.Contains(j.right, move) {
		return j.accept(j.q, move)
	}
	step, _ := tactics.Play(j.Position, move) // it is legal
	value := worth()
	r, player := Response{Value: value, Own: []puzzle.Move{move}, After: step.After, Next: j.Attempt}, j.Position.ToMove()
	switch {
	case j.q.Err != nil:
	case value.Outcome == solver.OutcomeLoss:
		if step.Double() {
			r.Own = append(r.Own, j.turn(&r, goal{player.Other(), value.In - 1})...)
		}
		r.Reply = j.turn(&r, goal{player.Other(), value.In})
	case !step.Double() && j.Left > 1:
		r.Reply = j.turn(&r, goal{player, j.Left - 1})
	}
	return r
}

// goal is a win within n moves. The attacker plays to reach it, and the defender to escape it.
type goal struct {
	attacker puzzle.Colour
	n        int
}

// turn plays a whole turn on the response's table. It keeps off the telling cells if it can.
func (j *judge) turn(r *Response, g goal) []puzzle.Move {
	moves := j.find(r.After, g, j.telling)
	if moves == nil {
		r.Revealing, moves = true, j.find(r.After, g, nil)
	}
	r.After, _ = r.After.Play(moves...) // they are legal
	return moves
}

// find returns a turn that serves the player to move and keeps off some cells, or nil.
func (j *judge) find(p puzzle.Position, g goal, avoided []puzzle.Cell) []puzzle.Move {
	attacking, rest := p.ToMove() == g.attacker, g
	if attacking {
		rest.n--
	}
	for step := range j.candidates(p, g, avoided) {
		if slices.Contains(avoided, step.Move.To) || j.q.Wins(step.After, g.attacker, rest.n) != attacking {
			continue
		}
		turn := []puzzle.Move{step.Move}
		if step.Double() {
			if turn = append(turn, j.find(step.After, rest, avoided)...); len(turn) == 1 {
				continue
			}
		}
		others := slices.DeleteFunc(j.likely, func(move puzzle.Move) bool { return move == step.Move })
		j.likely = slices.Insert(others[:min(len(others), mostLikely)], 0, step.Move)
		return turn
	}
	return nil
}

// candidates yields the moves that may serve. The likely ones come first, since one of a few
// refutes most moves. Then come the attacker's keys, the plainest first, or every move of the
// defender in the order of a person's thoughts, where one that serves comes soon.
func (j *judge) candidates(p puzzle.Position, g goal, avoided []puzzle.Cell) iter.Seq[tactics.Step] {
	isAvoided := func(move puzzle.Move) bool { return slices.Contains(avoided, move.To) }
	return func(yield func(tactics.Step) bool) {
		for _, move := range slices.DeleteFunc(slices.Clone(j.likely), isAvoided) {
			if step, illegal := tactics.Play(p, move); illegal == nil && step.Intricacy() == 0 && !yield(step) {
				return
			}
		}
		if p.ToMove() != g.attacker {
			j.defences(p, g.n, isAvoided)(yield)
			return
		}
		keys := stepsOf(p, j.q.Keys(p, g.n))
		slices.SortStableFunc(keys, func(a, b tactics.Step) int { return a.Intricacy() - b.Intricacy() })
		slices.Values(keys)(yield)
	}
}

// defences returns the moves that may escape a win within n, in the order of a person's thoughts. Against
// a short win, search finds the few that do far sooner than each move can be tried.
func (j *judge) defences(p puzzle.Position, n int, isAvoided func(puzzle.Move) bool) iter.Seq[tactics.Step] {
	natural := tactics.Natural(p, tactics.Defending)
	if n != 1 && n != 2 {
		return natural
	}
	holding := slices.DeleteFunc(j.q.Holding(p, n, 0), isAvoided)
	if len(holding) < 2 {
		return slices.Values(stepsOf(p, holding))
	}
	return func(yield func(tactics.Step) bool) {
		natural(func(step tactics.Step) bool { return !slices.Contains(holding, step.Move) || yield(step) })
	}
}

// stepsOf plays each of some legal moves.
func stepsOf(p puzzle.Position, moves []puzzle.Move) (steps []tactics.Step) {
	for _, move := range moves {
		step, _ := tactics.Play(p, move)
		steps = append(steps, step)
	}
	return steps
}
