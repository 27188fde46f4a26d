package solver

import (
	"cmp"
	"context"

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

// Check solves a puzzle with the SAT engine, and tests every claim that it makes.
func Check(ctx context.Context, given puzzle.Puzzle, options CheckOptions) (Report, error) {
	return New(Options{}).Check(ctx, given, options)
}

// Check solves a puzzle, and tests every claim that it makes. With an error the
// verdict is [Unknown], and the report holds only the flaws that need no solving.
func (s *Solver) Check(ctx context.Context, given puzzle.Puzzle, options CheckOptions) (Report, error) {
	plainFlaws := checkGameAndID(given)
	check := s.checkWin
	if options.Save || given.SaveIn != 0 {
		check = s.checkSave
	}
	report, err := check(ctx, given, options)
	if err != nil {
		return Report{Result: Result{NoWinWithin: report.NoWinWithin}, Flaws: plainFlaws}, err
	}
	report.Flaws = append(report.Flaws, plainFlaws...)
	return report, nil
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
	if err := s.fillLevel(ctx, p, &report); err != nil {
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
		if fault != "" {
			report.Flaws = append(report.Flaws, flawf(FlawWrongSolution, "%s", fault))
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
		return []Flaw{flawf(FlawNoWin, "there is no forced win within %d", result.NoWinWithin)}
	case given.WinIn == 0 || given.WinIn == result.WinIn:
		return nil
	case given.WinIn < result.WinIn:
		return []Flaw{flawf(FlawNoWin, "there is no forced win within %d: it takes %d", given.WinIn, result.WinIn)}
	}
	return []Flaw{flawf(FlawShorter, "it is a win in %d, not %d, with %s",
		result.WinIn, given.WinIn, text.Join(result.Keys, ", ")).with(nil, result.Keys)}
}

// fillLevel sets the level and the line of a report that holds a win.
func (s *Solver) fillLevel(ctx context.Context, p puzzle.Position, report *Report) (err error) {
	report.Unique = puzzle.LevelNone
	if len(report.Keys) == 1 {
		if report.Unique, err = s.levelAfter(ctx, p, report.Keys[0], report.WinIn, puzzle.LevelStrict); err != nil {
			return err
		}
	}
	report.Line, err = s.mainLine(ctx, p, report.Keys[0], report.WinIn, report.Unique >= puzzle.LevelLine)
	return err
}

// listAlternatives adds the cook, or else the duals, to a report.
func (s *Solver) listAlternatives(ctx context.Context, p puzzle.Position, all bool, report *Report) error {
	if keys := report.Keys; len(keys) > 1 {
		report.Flaws = append(report.Flaws,
			flawf(FlawCook, "%d keys win in %d: %s", len(keys), report.WinIn, text.Join(keys, ", ")).with(nil, keys))
		return nil
	}
	listed := 0
	_, err := s.duals(ctx, p, report.Keys[0], report.WinIn, nil, func(after, moves []puzzle.Move) bool {
		if listed++; listed > dualsListed && !all {
			report.MoreDuals = true
			return false
		}
		report.Flaws = append(report.Flaws,
			flawf(FlawDual, "after %s, %d moves win: %s", text.Join(after, " "), len(moves), text.Join(moves, ", ")).with(after, moves))
		return true
	})
	return err
}
