package job

import (
	"cmp"
	"context"
	"iter"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// SolveRequest asks for the shortest forced win of each item. An item that claims
// to be a save is solved as one.
type SolveRequest struct {
	Items iter.Seq[pack.Item]
	// Max is the depth. The default is what the item claims, else solver.DefaultMax.
	Max int
	// Save solves an item as a save, even if it does not claim to be one.
	Save bool
	// Dump, if set, is given the certificate.
	Dump Dump
	// Tree asks for the whole solution of each win or save.
	Tree bool
}

// SolveResult is the solution of a position.
type SolveResult struct {
	Subject
	Verdict
	OtherReading *OtherReading `json:"other_reading,omitempty"`
	// Dump is the folder of its certificate.
	Dump string       `json:"dump,omitempty"`
	Tree *solver.Tree `json:"tree,omitempty"`
	Cost
	Found solver.Result `json:"-"`
}

// Verdict is the part of their results that Solve and Check share.
type Verdict struct {
	Result       string        `json:"result,omitempty"`
	WinIn        int           `json:"win_in,omitempty"`
	SaveIn       int           `json:"save_in,omitempty"`
	NoWinWithin  *int          `json:"no_win_within,omitempty"`
	NoSaveWithin *int          `json:"no_save_within,omitempty"`
	Keys         []puzzle.Move `json:"keys,omitempty"`
	Holds        *bool         `json:"holds,omitempty"`
	Line         []puzzle.Move `json:"line,omitempty"`
}

// VerdictOf describes what the solver found when it was asked for a win, or for a save.
func VerdictOf(found solver.Result, save bool) Verdict {
	v := Verdict{Result: found.Verdict.String(), WinIn: found.WinIn, SaveIn: found.SaveIn, Keys: found.Keys, Line: found.Line}
	switch {
	case found.Verdict == solver.Win:
	case found.Verdict == solver.Save:
		v.Holds = &found.Holds
	case save:
		v.NoSaveWithin = &found.NoWinWithin
	default:
		v.NoWinWithin = &found.NoWinWithin
	}
	return v
}

// OtherReading is the verdict under the other reading of the lone tile, where that differs
// or was not settled.
type OtherReading struct {
	Reading string `json:"reading"`
	Verdict
	Unique string `json:"unique,omitempty"`
}

func otherReading(ctx context.Context, p puzzle.Position, found solver.Report, n int, save bool) (*OtherReading, error) {
	other, err := solver.OtherReading(ctx, p, found, n, save)
	if other == nil {
		return nil, err
	}
	other.Line = nil
	return &OtherReading{(puzzle.LoneTileNextTurn - p.Rules().LoneTile).String(), VerdictOf(other.Result, save), other.Unique.String()}, nil
}

// Depth returns how far to look at a puzzle: as far as was asked, else as far as it claims.
func Depth(asked int, given puzzle.Puzzle) int {
	return cmp.Or(asked, given.WinIn, given.SaveIn, solver.DefaultMax)
}

// Solve answers a SolveRequest.
func Solve(ctx context.Context, pool Pool, request SolveRequest) iter.Seq[Answer[SolveResult]] {
	return Each(ctx, pool, request.Items, request.solve)
}

func (request SolveRequest) solve(ctx context.Context, w *Worker, item pack.Item) (result SolveResult, err error) {
	given := item.Puzzle
	if _, finished := given.Position.Winner(); finished {
		return result, puzzle.ErrFinished
	}
	save, n := request.Save || given.SaveIn != 0, Depth(request.Max, given)
	result.Dump, err = request.Dump.keep(w, item, func() (err error) {
		find := w.Solver().Solve
		if save {
			find = w.Solver().FindSave
		}
		result.Found, err = find(ctx, given.Position, n)
		return err
	})
	if err == nil {
		result.OtherReading, err = otherReading(ctx, given.Position, solver.Report{Result: result.Found}, n, save)
	}
	if err == nil && request.Tree && len(result.Found.Line) > 0 {
		var tree solver.Tree
		if tree, err = w.Solver().Tree(ctx, given.Position, result.Found); err == nil {
			result.Tree = &tree
		}
	}
	result.Subject, result.Verdict, result.Cost = SubjectOf(item), VerdictOf(result.Found, save), w.CostOf(result.Found)
	return result, err
}
