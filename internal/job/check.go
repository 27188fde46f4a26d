package job

import (
	"cmp"
	"context"
	"iter"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// The flaws of a collection, beside those of a puzzle that solver.Check finds.
const (
	FlawMissingFile  solver.FlawKind = "missing-file"
	FlawUnlistedFile solver.FlawKind = "unlisted-file"
	FlawDuplicate    solver.FlawKind = "duplicate"
)

// Flaw is a flaw of a puzzle, or of its place in a collection.
type Flaw struct {
	Kind  solver.FlawKind `json:"kind"`
	After []puzzle.Move   `json:"after,omitempty"`
	Moves []puzzle.Move   `json:"moves,omitempty"`
	// Of and OfIndex name the earlier item of which this one is a duplicate.
	Of      string `json:"of,omitempty"`
	OfIndex int    `json:"of_index,omitempty"`
	Detail  string `json:"detail"`
}

// FlawsOf converts the solver's flaws. It never returns nil, so that JSON has a list.
func FlawsOf(found []solver.Flaw) []Flaw {
	flaws := make([]Flaw, len(found))
	for i, flaw := range found {
		flaws[i] = Flaw{Kind: flaw.Kind, After: flaw.After, Moves: flaw.Moves, Detail: flaw.Detail}
	}
	return flaws
}

// CheckRequest asks whether each item is sound, alone and among the others.
type CheckRequest struct {
	Items iter.Seq[pack.Item]
	solver.CheckOptions
}

// CheckResult is the verdict on a puzzle. That on a missing file has only its flaw.
type CheckResult struct {
	Subject
	Sound bool `json:"sound"`
	Verdict
	Unique    string `json:"unique,omitempty"`
	Flaws     []Flaw `json:"flaws"`
	MoreDuals bool   `json:"more_duals,omitempty"`
	Cost
	Report solver.Report `json:"-"`
}

func (r *CheckResult) add(flaw Flaw) { r.Sound, r.Flaws = false, append(r.Flaws, flaw) }

// Check answers a CheckRequest.
func Check(ctx context.Context, pool Pool, request CheckRequest) iter.Seq[Answer[CheckResult]] {
	return func(yield func(Answer[CheckResult]) bool) {
		var seen Duplicates
		for a := range Each(ctx, pool, request.Items, request.check) {
			if a.Err == nil {
				a.Result.addCollectionFlaws(a.Item, &seen)
			} else if pack.Code(a.Err) == pack.CodeMissingFile {
				a.Err, a.Result.Subject, a.Result.Engine = nil, SubjectOf(a.Item), string(cmp.Or(pool.Engine, solver.SAT))
				a.Result.add(Flaw{Kind: FlawMissingFile, Detail: puzzle.PackFile + " lists it, but it is not there"})
			}
			if !yield(a) {
				return
			}
		}
	}
}

func (request CheckRequest) check(ctx context.Context, w *Worker, item pack.Item) (CheckResult, error) {
	report, err := w.Solver().Check(ctx, item.Puzzle, request.CheckOptions)
	return CheckResult{
		Subject: SubjectOf(item), Sound: report.Sound(), Verdict: VerdictOf(report.Result, request.Save || item.Puzzle.SaveIn != 0),
		Unique: report.Unique.String(), Flaws: FlawsOf(report.Flaws), MoreDuals: report.MoreDuals,
		Cost: w.Cost(), Report: report,
	}, err
}

func (r *CheckResult) addCollectionFlaws(item pack.Item, seen *Duplicates) {
	if item.Unlisted {
		r.add(Flaw{Kind: FlawUnlistedFile, Detail: puzzle.PackFile + " does not list it"})
	}
	if flaw, found := seen.Find(item); found {
		r.add(flaw)
	} else {
		seen.Add(item)
	}
}
