package job

import (
	"cmp"
	"context"
	"iter"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// CheckResult is the verdict on a puzzle. That on a missing file has only its flaw.
type CheckResult struct {
	Subject
	Sound bool `json:"sound"`
	*Solution
	Unique       string        `json:"unique,omitempty"`
	Flaws        []solver.Flaw `json:"flaws"`
	MoreDuals    bool          `json:"more_duals,omitempty"`
	OtherReading *OtherReading `json:"other_reading,omitempty"`
	Dump         string        `json:"dump,omitempty"`
	Cost
}

func (r *CheckResult) add(flaw solver.Flaw) { r.Sound, r.Flaws = false, append(r.Flaws, flaw) }

// Check says whether each item is sound, alone and among the others.
func Check(ctx context.Context, pool Pool, request Request) iter.Seq[Answer[CheckResult]] {
	return func(yield func(Answer[CheckResult]) bool) {
		seen := Duplicates{}
		for a := range Each(ctx, pool, request.Items, request.check) {
			if a.Err == nil {
				a.Result.addCollectionFlaws(a.Item, seen)
			} else if pack.Code(a.Err) == pack.CodeMissingFile {
				a.Err, a.Result.Subject, a.Result.Engine = nil, SubjectOf(a.Item), string(cmp.Or(pool.Engine, solver.Search))
				a.Result.add(solver.FlawMissingFile.Because(locale.Error("flaw.missing-file")))
			}
			if !yield(a) {
				return
			}
		}
	}
}

func (request Request) check(ctx context.Context, w *Worker, item pack.Item) (CheckResult, error) {
	var report solver.Report
	given, save := item.Puzzle, request.Save || item.Puzzle.SaveIn != 0
	folder, err := request.dump(w, item, func() (err error) {
		report, err = w.Solver().Check(ctx, given, solver.CheckOptions{Unique: request.Unique, Max: request.Max, AllDuals: request.AllDuals, Save: save})
		return err
	})
	result := CheckResult{
		Subject: SubjectOf(item), Sound: report.Sound(), Solution: new(solutionOf(report.Result, save)),
		Unique: report.Unique.String(), Flaws: append([]solver.Flaw{}, report.Flaws...), MoreDuals: report.MoreDuals, Dump: folder,
	}
	if err == nil {
		result.OtherReading, err = otherReading(ctx, given.Position, report, max(Depth(request.Max, given), report.NoWinWithin), save)
	}
	result.Cost = w.Cost(report.Engine)
	return result, err
}

func (r *CheckResult) addCollectionFlaws(item pack.Item, seen Duplicates) {
	if item.Unlisted {
		r.add(solver.FlawUnlistedFile.Because(locale.Error("flaw.unlisted-file")))
	}
	if flaw, found := seen.Find(item); found {
		r.add(flaw)
	} else {
		seen.Add(item)
	}
}

// Duplicates tells which items are the same puzzle as an earlier one. It holds the first place of each id.
type Duplicates map[string]place

// place is all that is kept of an item, since there may be millions.
type place struct {
	input  string
	index  int
	inline bool
}

// Find returns the flaw of an item that has the id of one added before.
func (d Duplicates) Find(item pack.Item) (flaw solver.Flaw, found bool) {
	first, found := d[item.Puzzle.Position.ID()]
	if found {
		name := pack.Item{Input: first.input, Index: first.index, Inline: first.inline}.Name()
		flaw = solver.FlawDuplicate.Because(locale.Error("flaw.duplicate", "name", name))
		flaw.Of, flaw.OfIndex = first.input, first.index
	}
	return flaw, found
}

// Add records an item that Find did not find.
func (d Duplicates) Add(item pack.Item) {
	d[item.Puzzle.Position.ID()] = place{item.Input, item.Index, item.Inline}
}
