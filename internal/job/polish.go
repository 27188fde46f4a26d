package job

import (
	"cmp"
	"context"
	"iter"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// DefaultVersions is how many versions Polish proposes when no count is given.
const DefaultVersions = 3

// PolishRequest asks for sound and economical versions of each item.
type PolishRequest struct {
	Items iter.Seq[pack.Item]
	// Unique is the level to reach, as in [generate.Polish].
	Unique puzzle.Level
	// Max is the depth. The default is what the item claims, else solver.DefaultMax.
	Max int
	// Keep holds the cells that stay as they are.
	Keep []puzzle.Cell
	// Count is the most versions to propose. The default is DefaultVersions.
	Count int
}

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
	Origin  string            `json:"origin,omitempty"`
	WinIn   int               `json:"win_in,omitempty"`
	SaveIn  int               `json:"save_in,omitempty"`
	Unique  string            `json:"unique,omitempty"`
	Keys    []puzzle.Move     `json:"keys"`
	Line    []puzzle.Move     `json:"line"`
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

// Polish answers a PolishRequest.
func Polish(ctx context.Context, pool Pool, request PolishRequest) iter.Seq[Answer[PolishResult]] {
	return Each(ctx, pool, request.Items, request.polish)
}

func (request PolishRequest) polish(ctx context.Context, w *Worker, item pack.Item) (PolishResult, error) {
	given := item.Puzzle
	if _, finished := given.Position.Winner(); finished {
		return PolishResult{}, puzzle.ErrFinished
	}
	if _, err := given.Position.Play(given.Solution[:min(len(given.Solution), 1)]...); err != nil {
		return PolishResult{}, locale.Error("compose.illegal-key", "cause", err)
	}
	versions, err := generate.Polish{
		Puzzle: given, Unique: request.Unique,
		Max: Depth(request.Max, given), Keep: request.Keep, Count: cmp.Or(request.Count, DefaultVersions),
	}.Do(ctx, w.Solver())
	return PolishResult{SubjectOf(item), versionsOf(versions), w.Cost()}, err
}

// CompleteRequest asks for puzzles that hold every tile of a sketch.
type CompleteRequest struct {
	Sketch puzzle.Sketch
	Save   bool
	Unique puzzle.Level
	// Max is the greatest N; the least is 2, unless Max is 1. The default is solver.DefaultMax.
	Max int
	// Count is the most versions to propose. The default is DefaultVersions.
	Count int
}

// Complete answers a CompleteRequest, with the fewest tiles first. No versions means
// that none was found, not that none exists.
func Complete(ctx context.Context, pool Pool, request CompleteRequest) ([]Version, error) {
	most := cmp.Or(request.Max, solver.DefaultMax)
	o := generate.Options{Around: &request.Sketch, Unique: request.Unique, Count: cmp.Or(request.Count, DefaultVersions)}
	if o.WinIn = (generate.Range{Min: min(2, most), Max: most}); request.Save {
		o.WinIn, o.SaveIn, o.Unique = generate.Range{}, o.WinIn, 0
	}
	ctx, cancel := pool.Limit(ctx)
	defer cancel()
	versions, err := generate.Complete(ctx, solver.New(solver.Options{Engine: solver.Search}), o)
	return versionsOf(versions), err
}

func versionsOf(found []generate.Version) []Version {
	versions := make([]Version, len(found))
	for i, v := range found {
		subject, report := SubjectOf(pack.Item{Puzzle: puzzle.Puzzle{Position: v.Position}}), v.Report
		versions[i] = Version{
			Position: subject.Position, Origin: subject.Origin, WinIn: report.WinIn, SaveIn: report.SaveIn,
			Unique: report.Unique.String(), Keys: report.Keys, Line: report.Line, Changes: v.Changes,
			Table: v.Position, level: report.Unique,
		}
	}
	return versions
}
