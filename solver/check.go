package solver

import (
	"cmp"
	"context"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// CheckOptions say what a puzzle must meet, beside its own claims.
type CheckOptions struct {
	// Unique is the level asked for. The default is the puzzle's own, else puzzle.LevelLine.
	Unique puzzle.Level
	// Max is the depth to solve to. The default is what the puzzle claims, else
	// DefaultMax. A claim of a deeper win is tested all the same.
	Max int
	// AllDuals lists every dual. There can be thousands, so the default is the
	// first ten, on the most natural defences.
	AllDuals bool
	// Save checks the puzzle as a save, even if it has no SaveIn.
	Save bool
	// ToStore has [Auto] prove a save in 3 by SAT whatever that costs, as for a pack.
	// Otherwise its look 4 moves ahead is held to the effort of a deeper verdict.
	ToStore bool
}

const dualsListed = 10

// Report is the verdict on a puzzle. From puzzle.LevelLine up, its Line keeps to
// defences that leave one way on, so it is fit to be the puzzle's solution.
type Report struct {
	Result
	// Unique is the highest level that the win has, or zero without a Win.
	Unique puzzle.Level
	// Required is the level that a win was held to: the one asked for, or a higher claim.
	Required puzzle.Level
	// Flaws holds what breaks the level asked for, or a claim.
	Flaws []Flaw
	// MoreDuals is set when there are duals that Flaws does not list.
	MoreDuals bool
}

// Sound reports whether the puzzle was solved to the end, and has no flaw.
func (r Report) Sound() bool { return (r.Verdict == Win || r.Verdict == Save) && len(r.Flaws) == 0 }

// Check solves a puzzle, and tests every claim that it makes.
func Check(ctx context.Context, given puzzle.Puzzle, options CheckOptions) (Report, error) {
	return New(Options{}).Check(ctx, given, options)
}

// Check solves a puzzle, and tests every claim that it makes. With an error the
// verdict is [Unknown], and the report holds only the flaws that need no solving.
func (s *Solver) Check(ctx context.Context, given puzzle.Puzzle, options CheckOptions) (Report, error) {
	report, err := s.decide(given.Position, options.ToStore, func(s *Solver) (Report, error) {
		check := s.checkWin
		if options.Save || given.SaveIn != 0 {
			check = s.checkSave
		}
		report, err := check(ctx, given, options)
		return report.unless(err)
	})
	report.Flaws = append(report.Flaws, checkGameAndID(given)...)
	return report, err
}

// unless returns the report or, with an error, only the depth that was settled.
func (r Report) unless(err error) (Report, error) {
	if err != nil {
		r = Report{Result: Result{NoWinWithin: r.NoWinWithin}}
	}
	return r, err
}

func (s *Solver) checkWin(ctx context.Context, given puzzle.Puzzle, options CheckOptions) (report Report, err error) {
	p := given.Position
	if report.Result, err = s.shortestWin(ctx, p, depthToCheck(given, options.Max)); err != nil {
		return report, err
	}
	report.Flaws = checkWinIn(given, report.Result)
	if report.Verdict != Win {
		return report, nil
	}
	if report.Unique, err = s.levelOf(ctx, p, report.Result); err != nil {
		return report, err
	}
	if report.Line, err = s.mainLine(ctx, p, report.Keys[0], report.WinIn, report.Unique >= puzzle.LevelLine); err != nil {
		return report, err
	}
	report.Required = max(cmp.Or(options.Unique, given.Unique, puzzle.LevelLine), given.Unique)
	if report.Unique < report.Required {
		if err := s.listAlternatives(ctx, p, options.AllDuals, &report); err != nil {
			return report, err
		}
	}
	if len(given.Solution) > 0 {
		fault, err := s.solutionFault(ctx, given, report.WinIn, min(report.Required, report.Unique))
		if err != nil {
			return report, err
		}
		if fault != nil {
			report.Flaws = append(report.Flaws, FlawWrongSolution.Because(fault))
		}
	}
	return report, nil
}

func depthToCheck(given puzzle.Puzzle, asked int) int {
	if given.WinIn != 0 {
		return max(asked, given.WinIn)
	}
	claimed := min(attackerMoves(given.Position, given.Solution), puzzle.MaxWinIn)
	return max(cmp.Or(asked, DefaultMax), claimed)
}

func checkWinIn(given puzzle.Puzzle, result Result) []Flaw {
	switch {
	case result.Verdict != Win:
		return []Flaw{FlawNoWin.Because(locale.Error("flaw.no-win", "n", result.NoWinWithin))}
	case given.WinIn == 0 || given.WinIn == result.WinIn:
		return nil
	case given.WinIn < result.WinIn:
		return []Flaw{FlawNoWin.Because(locale.Error("flaw.longer", "claimed", given.WinIn, "n", result.WinIn))}
	}
	return []Flaw{FlawShorter.Because(locale.Error("flaw.shorter",
		"n", result.WinIn, "claimed", given.WinIn, "keys", text.Join(result.Keys, ", "))).with(nil, result.Keys)}
}

// listAlternatives adds the cook, or else the duals, to a report.
func (s *Solver) listAlternatives(ctx context.Context, p puzzle.Position, all bool, report *Report) error {
	if keys := report.Keys; len(keys) > 1 {
		report.Flaws = append(report.Flaws,
			FlawCook.Because(locale.Error("flaw.cook", "count", len(keys), "n", report.WinIn, "keys", text.Join(keys, ", "))).with(nil, keys))
		return nil
	}
	listed := 0
	_, err := s.duals(ctx, p, report.Keys[0], report.WinIn, nil, func(after, moves []puzzle.Move) bool {
		if listed++; listed > dualsListed && !all {
			report.MoreDuals = true
			return false
		}
		report.Flaws = append(report.Flaws,
			FlawDual.Because(locale.Error("flaw.dual", "after", names(after), "count", len(moves), "moves", text.Join(moves, ", "))).with(after, moves))
		return true
	})
	return err
}
