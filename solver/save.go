package solver

import (
	"cmp"
	"context"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// FindSave finds the least N, up to maxN, for which one move is open and every other
// is a loss. Its verdict is then [Save], and Keys and Line hold that move. With an
// error the verdict is [Unknown], and NoWinWithin is the depth that was settled.
func (s *Solver) FindSave(ctx context.Context, p puzzle.Position, maxN int) (Result, error) {
	report, err := s.report(ctx, p, false, func(q *Inquiry) Report { return Report{Result: q.findSave(p, maxN)} })
	return report.Result, err
}

// findSave gives up once every move loses or the key wins, since that stays so at any depth.
func (q *Inquiry) findSave(p puzzle.Position, maxN int) Result {
	return q.deepen(p, maxN, func(n int) Result {
		holding := q.Holding(p, n, 2)
		if len(holding) > 1 {
			return Result{}
		} else if len(holding) == 0 {
			return Result{Verdict: NoWin}
		}
		next, _ := p.Play(holding[0]) // it is legal
		if q.Wins(next, p.ToMove(), n-1) {
			return Result{Verdict: NoWin}
		}
		return Result{Verdict: Save, SaveIn: n, Holds: !q.Wins(next, p.ToMove().Other(), n+1), Keys: holding, Line: []puzzle.Move{holding[0]}}
	})
}

func (q *Inquiry) checkSave(given puzzle.Puzzle, options CheckOptions) Report {
	depth := max(cmp.Or(options.Max, given.SaveIn, DefaultMax), given.SaveIn)
	r := Report{Result: q.findSave(given.Position, depth)}
	switch {
	case r.Verdict != Save:
		r.flag(FlawNoSave, locale.Error("flaw.no-save", "n", depth))
		return r
	case given.SaveIn != 0 && given.SaveIn < r.SaveIn:
		r.flag(FlawNoSave, locale.Error("flaw.longer-save", "claimed", given.SaveIn, "n", r.SaveIn))
	case given.SaveIn > r.SaveIn:
		r.flag(FlawShorter, locale.Error("flaw.shorter-save", "n", r.SaveIn, "claimed", given.SaveIn, "key", r.Keys[0]), r.Keys...)
	}
	if !r.Holds {
		r.flag(FlawDoesNotHold, locale.Error("flaw.does-not-hold", "key", r.Keys[0], "n", r.SaveIn+1), r.Keys...)
	}
	if given.WinIn != 0 { // the options asked for a save, but the puzzle's claims are tested all the same
		r.Flaws = append(r.Flaws, q.checkWin(given, CheckOptions{Unique: options.Unique, AllDuals: options.AllDuals}).Flaws...)
	} else {
		r.flag(FlawWrongSolution, saveSolutionFault(given, r.Keys[0]))
	}
	return r
}

// saveSolutionFault says why a save's solution is wrong, or returns nil. The moves after
// the key only show how play might go on.
func saveSolutionFault(given puzzle.Puzzle, key puzzle.Move) error {
	if len(given.Solution) > 0 && given.Solution[0] != key {
		return locale.Error("flaw.solution.other-key", "move", given.Solution[0], "key", key)
	}
	if _, err := given.Position.Play(given.Solution...); err != nil {
		return locale.Error("flaw.solution.illegal-save", "cause", err)
	}
	return nil
}
