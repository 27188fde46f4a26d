package explain

import (
	"context"
	"slices"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Ruling is a fixed word for what a move is worth, where the task is to win in N.
type Ruling string

// The rulings on a move.
const (
	Wins      Ruling = "wins"      // it wins within N
	Slower    Ruling = "slower"    // it wins in N+1
	Fails     Ruling = "fails"     // it does not win within N+1
	Undecided Ruling = "undecided" // it does not win within N, and the effort ran out on N+1
	Illegal   Ruling = "illegal"   // it breaks a rule
)

// Judgement is the ruling on one move, with its proof. Its JSON is part of the output of explain.
type Judgement struct {
	Move   puzzle.Move `json:"move"`
	Ruling Ruling      `json:"verdict"`
	// Result and In are the move's value, looking N+1 moves ahead: "win", "loss" or
	// "open", or "unknown" if the effort ran out.
	Result string `json:"result,omitempty"`
	In     int    `json:"in,omitempty"`
	// WinIn counts the attacker's moves, this one included, if it wins; Line is then
	// best play from it to the win. For a loss, that is Punishment.
	WinIn      int           `json:"win_in,omitempty"`
	Line       []puzzle.Move `json:"line,omitempty"`
	Punishment []puzzle.Move `json:"punishment,omitempty"`
	// NoWinWithin is the depth at which the move is proved not to win. Refutation is
	// a turn of the opponent that shows it; the first half of a double move has none.
	NoWinWithin int           `json:"no_win_within,omitempty"`
	Refutation  []puzzle.Move `json:"refutation,omitempty"`
	// NoLossWithin is the depth at which a move that does not win is proved not to lose.
	NoLossWithin int `json:"no_loss_within,omitempty"`
	// Loses is set if the refutation completes a line.
	Loses bool `json:"loses,omitempty"`
	// Effort is the time that the look at N+1 was allowed, if there was one.
	Effort string `json:"effort,omitempty"`
	// Rule is what an illegal move breaks.
	Rule string `json:"rule,omitempty"`

	step      tactics.Step
	n         int
	illegal   error
	missesWin bool // whether the position has a win in n
}

// Judge judges a move of a position that was solved as far as its win or save, or else
// as far as was asked. If the move neither wins nor loses by then, Judge spends up to
// effort on looking one move further.
func Judge(ctx context.Context, s *solver.Solver, p puzzle.Position, solved solver.Result, move puzzle.Move, effort time.Duration) (*Judgement, error) {
	j := &Judgement{Move: move, n: solved.NoWinWithin, missesWin: solved.WinIn > 0}
	if goal := max(solved.WinIn, solved.SaveIn); goal > 0 {
		j.n = goal
	}
	if j.step, j.illegal = tactics.Play(p, move); j.illegal != nil {
		j.Ruling, j.Rule = Illegal, p.CheckMove(move).Error()
		return j, nil
	}
	if err := j.look(s.Ask(ctx), j.n); err != nil {
		return nil, err
	}
	if j.Ruling == Wins && slices.Index(solved.Line, move) == 0 {
		j.Line = solved.Line
	}
	if j.NoLossWithin == 0 {
		return j, nil
	}
	limited, cancel := context.WithTimeout(ctx, effort)
	defer cancel()
	j.Ruling, j.Result, j.Effort = Undecided, solver.OutcomeUnknown.String(), effort.String()
	deeper := *j
	switch err := deeper.look(s.Ask(limited), j.n+1); {
	case err == nil:
		return &deeper, nil
	case limited.Err() == nil || ctx.Err() != nil:
		return nil, err
	}
	return j, nil
}

// look fills in the judgement from the move's value at a depth.
func (j *Judgement) look(q *solver.Inquiry, depth int) error {
	p := j.step.Before
	value := q.Value(p, j.Move, depth)
	j.Ruling, j.Result, j.In = Fails, value.Outcome.String(), value.In
	j.NoWinWithin, j.NoLossWithin, j.Refutation = 0, 0, nil
	switch value.Outcome {
	case solver.OutcomeWin:
		if j.Ruling, j.WinIn = Wins, value.In; value.In > j.n {
			j.Ruling = Slower
		}
		j.Line = q.PlayOut(p, p.ToMove(), value.In-1, j.Move)
	case solver.OutcomeLoss:
		j.Punishment, j.Refutation, j.Loses = punish(q, j.step, value.In)
		if j.NoWinWithin = j.n; !j.Loses {
			j.NoWinWithin++ // a move that loses wins at no depth
		}
	case solver.OutcomeOpen:
		j.NoWinWithin, j.NoLossWithin = depth, depth
		j.Refutation, _ = q.Defend(j.step.After, p.ToMove(), depth-1)
	}
	return q.Err
}
