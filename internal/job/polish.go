package job

import (
	"cmp"
	"context"
	"iter"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// PolishResult holds the versions of a position, the best first.
type PolishResult struct {
	Subject
	Versions []Version `json:"versions"`
	Cost
}

// Version is a polished puzzle. Its moves and cells are named as in the input.
type Version struct {
	Position string `json:"position"`
	// Origin is the cell that Position calls a1, where notation had to shift the table.
	Origin string `json:"origin,omitempty"`
	solver.Result
	Unique  string            `json:"unique,omitempty"`
	Changes []generate.Change `json:"changes"`

	Table puzzle.Position `json:"-"`
	level puzzle.Level
}

// Item returns the version as a puzzle, with the title and the author of the item that it was made from.
func (v Version) Item(from pack.Item) pack.Item {
	given := from.Puzzle
	return pack.Item{Input: from.Input, Index: from.Index, Puzzle: puzzle.Puzzle{
		Position: v.Table, WinIn: v.WinIn, SaveIn: v.SaveIn, Unique: v.level,
		Title: given.Title, Author: given.Author, Translations: given.Translations,
	}}
}

// Polish proposes versions of each item.
func Polish(ctx context.Context, pool Pool, request Request) iter.Seq[Answer[PolishResult]] {
	return Each(ctx, pool, request.Items, func(ctx context.Context, w *Worker, item pack.Item) (PolishResult, error) {
		polish := generate.Polish{Puzzle: item.Puzzle, Unique: request.Unique, Max: Depth(request.Max, item.Puzzle), Keep: request.Keep, Count: request.Count}
		versions, err := polish.Do(ctx, w.Solver())
		return PolishResult{SubjectOf(item), versionsOf(versions), w.Cost()}, err
	})
}

// Complete proposes wins or saves that hold every tile of a sketch, as [generate.Polish.Complete] does.
func Complete(ctx context.Context, pool Pool, request Request, sketch puzzle.Sketch) ([]Version, error) {
	ctx, cancel := pool.Limit(ctx)
	defer cancel()
	polish := generate.Polish{Unique: request.Unique, Max: cmp.Or(request.Max, solver.DefaultMax)}
	versions, err := polish.Complete(ctx, solver.New(solver.Options{Engine: solver.Search}), sketch, request.Save)
	return versionsOf(versions), err
}

func versionsOf(found []generate.Version) []Version {
	versions := make([]Version, len(found))
	for i, v := range found {
		subject := SubjectOf(pack.Item{Puzzle: puzzle.Puzzle{Position: v.Position}})
		versions[i] = Version{subject.Position, subject.Origin, v.Report.Result, v.Report.Unique.String(), v.Changes, v.Position, v.Report.Unique}
	}
	return versions
}
