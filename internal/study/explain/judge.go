package explain

import (
	"context"
	"errors"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/game/ply"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Verdict is a fixed word for what a move is worth, where the task is to win in N.
type Verdict string

// The verdicts on a move.
const (
	Wins      Verdict = "wins"      // it wins within N
	Slower    Verdict = "slower"    // it wins in N+1
	Fails     Verdict = "fails"     // it does not win within N+1
	Undecided Verdict = "undecided" // it does not win within N, and the effort ran out on N+1
	Illegal   Verdict = "illegal"   // it breaks a rule
)

// Judgement is the verdict on one move. Its JSON is part of the output of explain.
type Judgement struct {
	Move    puzzle.Move `json:"move"`
	Verdict Verdict     `json:"verdict"`
	// WinIn counts the attacker's moves, this one included, if it wins; Line is then
	// best play from it to the win.
	WinIn int           `json:"win_in,omitempty"`
	Line  []puzzle.Move `json:"line,omitempty"`
	// NoWinWithin is the depth at which the move is proved not to win. Refutation is
	// a turn of the defender that shows it; the first half of a double move has none.
	NoWinWithin int           `json:"no_win_within,omitempty"`
	Refutation  []puzzle.Move `json:"refutation,omitempty"`
	// Loses is set if the refutation completes a line.
	Loses bool `json:"loses,omitempty"`
	// Effort is the time that the look at N+1 was allowed, if there was one.
	Effort string `json:"effort,omitempty"`
	// Rule is what an illegal move breaks.
	Rule string `json:"rule,omitempty"`

	position puzzle.Position
	n        int
}

// Judge judges a move where the task is to win in n. If it does not, Judge spends
// up to effort on whether it wins one move later.
func Judge(ctx context.Context, s *solver.Solver, p puzzle.Position, n int, move puzzle.Move, effort time.Duration) (*Judgement, error) {
	j := Judgement{Move: move, position: p, n: n}
	next, illegal := p.Play(move)
	if illegal != nil {
		j.Verdict, j.Rule = Illegal, errors.Unwrap(illegal).Error()
		return &j, nil
	}
	for depth := 1; depth <= n; depth++ {
		if err := j.tryDepth(ctx, s, next, depth); err != nil {
			return nil, err
		}
		if j.WinIn > 0 {
			j.Verdict = Wins
			return &j, nil
		}
	}
	if err := j.refute(ctx, s, next); err != nil {
		return nil, err
	}
	if j.Loses {
		j.Verdict = Fails
		return &j, nil
	}
	j.Verdict, j.Effort = Undecided, effort.String()
	limited, cancel := context.WithTimeout(ctx, effort)
	defer cancel()
	deeper, err := j.lookDeeper(limited, s, next)
	switch {
	case err == nil:
		return &deeper, nil
	case limited.Err() != nil && ctx.Err() == nil:
		return &j, nil
	}
	return nil, err
}

// lookDeeper returns the judgement after looking one move beyond the task.
func (j Judgement) lookDeeper(ctx context.Context, s *solver.Solver, next puzzle.Position) (Judgement, error) {
	if err := j.tryDepth(ctx, s, next, j.n+1); err != nil || j.WinIn > 0 {
		j.Verdict, j.Refutation = Slower, nil
		return j, err
	}
	j.Verdict = Fails
	err := j.refute(ctx, s, next)
	return j, err
}

// tryDepth records whether the move, which leads to next, wins in depth moves.
func (j *Judgement) tryDepth(ctx context.Context, s *solver.Solver, next puzzle.Position, depth int) error {
	wins, err := s.Wins(ctx, next, j.position.ToMove(), depth-1)
	if err != nil {
		return err
	}
	if !wins {
		j.NoWinWithin = depth
		return nil
	}
	j.WinIn, j.NoWinWithin = depth, 0
	j.Line, err = playOut(ctx, s, j.position, j.Move, depth)
	return err
}

func (j *Judgement) refute(ctx context.Context, s *solver.Solver, next puzzle.Position) (err error) {
	j.Refutation, next, err = tactics.Defend(ctx, s, next, j.position.ToMove(), j.NoWinWithin-1)
	j.Loses = ply.Finished(next)
	return err
}
