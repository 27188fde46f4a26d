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
	// Line is the [Inquiry.MainLine]. It starts with the first key, follows a longest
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
	report, err := s.report(ctx, p, false, func(q *Inquiry) Report { return q.solve(p, maxN) })
	return report.Result, err
}

func (q *Inquiry) solve(p puzzle.Position, maxN int) Report {
	result := q.shortestWin(p, maxN)
	if result.Verdict == Win {
		result.Line = q.MainLine(p, result.Keys[0], result.WinIn, len(result.Keys) == 1)
	}
	return Report{Result: result}
}

// shortestWin fills in all of a Result but its line.
func (q *Inquiry) shortestWin(p puzzle.Position, maxN int) Result {
	return q.deepen(p, maxN, func(n int) Result {
		if keys := q.Keys(p, n); len(keys) > 0 {
			return Result{Verdict: Win, WinIn: n, NoWinWithin: n - 1, Keys: keys}
		}
		return Result{}
	})
}

// deepen looks at one depth after another, for as long as the verdict is Unknown. A look
// gives NoWin if no deeper one could find anything either.
func (q *Inquiry) deepen(p puzzle.Position, maxN int, look func(n int) Result) Result {
	if q.Keep(checkProblem(p, maxN)); q.Err != nil {
		return Result{}
	}
	var found Result
	for n := 1; n <= maxN && found.Verdict == Unknown; n++ {
		q.startDepth(n)
		if found = look(n); q.Err != nil {
			return Result{NoWinWithin: n - 1}
		}
	}
	if len(found.Keys) == 0 {
		return Result{Verdict: NoWin, NoWinWithin: maxN}
	}
	return found
}
