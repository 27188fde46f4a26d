package solver

import (
	"context"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// DefaultMax is the depth to which a position is solved when nothing names one.
const DefaultMax = 3

// Verdict says whether there is a forced win.
type Verdict uint8

const (
	// Unknown means that the solver was stopped before it could tell.
	Unknown Verdict = iota
	// Win means that the player to move forces a win.
	Win
	// NoWin means that there is no forced win within the depth asked for or, where a
	// save was asked for, no save.
	NoWin
	// Save means that one move is open, and every other loses.
	Save
)

// String returns "unknown", "win", "none" or "save".
func (v Verdict) String() string {
	return [...]string{"unknown", "win", "none", "save"}[v&3]
}

// MarshalText returns the verdict's String.
func (v Verdict) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// Result is the solution of a position.
type Result struct {
	Verdict Verdict `json:"result"`
	// WinIn is the least N for which the player to move wins, or 0 without a Win.
	WinIn int `json:"win_in,omitempty"`
	// SaveIn is the N of a [Save], whose Keys and Line are its one key.
	SaveIn int `json:"save_in,omitempty"`
	// NoWinWithin is the greatest depth at which there is proved to be no win.
	NoWinWithin int `json:"-"`
	// Keys is every first move that wins within WinIn, sorted by notation.
	Keys []puzzle.Move `json:"keys,omitempty"`
	// Line is the [Solver.MainLine]. It starts with the first key, follows a longest
	// defence at each turn, and ends with the winning move.
	Line []puzzle.Move `json:"line,omitempty"`
	// Holds reports whether that key is no loss within SaveIn+1 either.
	Holds bool `json:"-"`
	// Engine is [SAT] if formulas proved the whole verdict, and else [Search].
	Engine EngineName `json:"-"`
}

// Solve finds the shortest forced win for the player to move, up to maxN moves.
func Solve(ctx context.Context, p puzzle.Position, maxN int) (Result, error) {
	return New(Options{}).Solve(ctx, p, maxN)
}

// Solve finds the shortest forced win for the player to move, up to maxN moves.
// With an error the verdict is [Unknown], and NoWinWithin is the depth that was settled.
func (s *Solver) Solve(ctx context.Context, p puzzle.Position, maxN int) (Result, error) {
	report, err := s.decide(p, false, func(s *Solver) (report Report, err error) {
		if report.Result, err = s.shortestWin(ctx, p, maxN); report.Verdict == Win {
			report.Line, err = s.MainLine(ctx, p, report.Keys, report.WinIn)
		}
		return report.unless(err)
	})
	return report.Result, err
}

// shortestWin fills in all of a Result but its line.
func (s *Solver) shortestWin(ctx context.Context, p puzzle.Position, maxN int) (Result, error) {
	if err := checkProblem(p, maxN); err != nil {
		return Result{}, err
	}
	for n := 1; n <= maxN; n++ {
		s.startDepth(n)
		keys, err := s.Keys(ctx, p, n)
		if err != nil {
			return Result{NoWinWithin: n - 1}, err
		}
		if len(keys) > 0 {
			return Result{Verdict: Win, WinIn: n, NoWinWithin: n - 1, Keys: keys}, nil
		}
	}
	return Result{Verdict: NoWin, NoWinWithin: maxN}, nil
}
