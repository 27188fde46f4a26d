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
	report, err := s.decide(p, false, func(s *Solver) (report Report, err error) {
		report.Result, err = s.findSave(ctx, p, maxN)
		return report, err
	})
	return report.Result, err
}

func (s *Solver) findSave(ctx context.Context, p puzzle.Position, maxN int) (Result, error) {
	if err := checkProblem(p, maxN); err != nil {
		return Result{}, err
	}
	for n := 1; n <= maxN; n++ {
		s.startDepth(n)
		result, err := s.saveIn(ctx, p, n)
		if err != nil {
			return Result{NoWinWithin: n - 1}, err
		}
		if result.Verdict == Save {
			return result, nil
		}
		if result.Verdict == NoWin {
			break
		}
	}
	return Result{Verdict: NoWin, NoWinWithin: maxN}, nil
}

// saveIn looks exactly n moves ahead. Its verdict is NoWin if no deeper look can find
// a save either, as wins and losses stay so, and Unknown if several moves hold.
func (s *Solver) saveIn(ctx context.Context, p puzzle.Position, n int) (Result, error) {
	holding, err := s.Holding(ctx, p, n, 2)
	if err != nil || len(holding) > 1 {
		return Result{}, err
	}
	if len(holding) == 0 {
		return Result{Verdict: NoWin}, nil
	}
	next, err := p.Play(holding[0])
	if err != nil {
		return Result{}, err
	}
	if wins, err := s.Wins(ctx, next, p.ToMove(), n-1); err != nil || wins {
		return Result{Verdict: NoWin}, err
	}
	loses, err := s.Wins(ctx, next, p.ToMove().Other(), n+1)
	return Result{Verdict: Save, SaveIn: n, Holds: !loses, Keys: holding, Line: []puzzle.Move{holding[0]}}, err
}

func (s *Solver) checkSave(ctx context.Context, given puzzle.Puzzle, options CheckOptions) (report Report, err error) {
	depth := max(cmp.Or(options.Max, given.SaveIn, DefaultMax), given.SaveIn)
	if report.Result, err = s.findSave(ctx, given.Position, depth); err != nil {
		return report, err
	}
	add := func(flaw Flaw) { report.Flaws = append(report.Flaws, flaw) }
	switch {
	case report.Verdict != Save:
		add(FlawNoSave.Because(locale.Error("flaw.no-save", "n", depth)))
		return report, nil
	case given.SaveIn != 0 && given.SaveIn < report.SaveIn:
		add(FlawNoSave.Because(locale.Error("flaw.longer-save", "claimed", given.SaveIn, "n", report.SaveIn)))
	case given.SaveIn > report.SaveIn:
		add(FlawShorter.Because(locale.Error("flaw.shorter-save", "n", report.SaveIn, "claimed", given.SaveIn, "key", report.Keys[0])).with(nil, report.Keys))
	}
	if !report.Holds {
		add(FlawDoesNotHold.Because(locale.Error("flaw.does-not-hold", "key", report.Keys[0], "n", report.SaveIn+1)).with(nil, report.Keys))
	}
	if given.WinIn != 0 { // the options asked for a save, but the puzzle's claims are tested all the same
		asWin, err := s.checkWin(ctx, given, CheckOptions{Unique: options.Unique, AllDuals: options.AllDuals})
		report.Flaws = append(report.Flaws, asWin.Flaws...)
		return report, err
	}
	if fault := saveSolutionFault(given, report.Keys[0]); fault != nil {
		add(FlawWrongSolution.Because(fault))
	}
	return report, nil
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
