package job

import (
	"cmp"
	"context"
	"fmt"
	"iter"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// DefaultVersions is how many versions Polish proposes when no count is given.
const DefaultVersions = 3

// PolishRequest asks for sound and economical versions of each item.
type PolishRequest struct {
	Items iter.Seq[pack.Item]
	// Unique is the level to reach. The default is the item's own, else puzzle.LevelLine.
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
	Origin  string        `json:"origin,omitempty"`
	WinIn   int           `json:"win_in,omitempty"`
	SaveIn  int           `json:"save_in,omitempty"`
	Unique  string        `json:"unique,omitempty"`
	Keys    []puzzle.Move `json:"keys"`
	Line    []puzzle.Move `json:"line"`
	Changes []Change      `json:"changes"`

	Table puzzle.Position `json:"-"`
}

// Change is what was done to one tile.
type Change struct {
	// Kind is remove, add, move, turn or exchange.
	Kind   string `json:"kind"`
	Colour string `json:"colour"`
	// From is the cell that the tile lay on, and To the one that it lies on.
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
	// Was holds the strokes that it showed, and Strokes those that it shows.
	Was     string `json:"was,omitempty"`
	Strokes string `json:"strokes,omitempty"`

	Tiles generate.Change `json:"-"`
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
		return PolishResult{}, fmt.Errorf("the solution's key cannot be kept: %w", err)
	}
	versions, err := generate.Polish{
		Puzzle: given, Unique: max(cmp.Or(request.Unique, given.Unique, puzzle.LevelLine), puzzle.LevelKey),
		Max: Depth(request.Max, given), Keep: request.Keep, Count: cmp.Or(request.Count, DefaultVersions),
	}.Do(ctx, w.Solver())
	result := PolishResult{SubjectOf(item), []Version{}, w.Cost()}
	for _, v := range versions {
		result.Versions = append(result.Versions, versionOf(v))
	}
	return result, err
}

func versionOf(v generate.Version) Version {
	subject := SubjectOf(pack.Item{Puzzle: puzzle.Puzzle{Position: v.Position}})
	version := Version{
		Position: subject.Position, Origin: subject.Origin, WinIn: v.Report.WinIn, SaveIn: v.Report.SaveIn,
		Unique: v.Report.Unique.String(), Keys: v.Report.Keys, Line: v.Report.Line, Changes: []Change{}, Table: v.Position,
	}
	for _, tiles := range v.Changes {
		version.Changes = append(version.Changes, changeOf(tiles))
	}
	return version
}

func changeOf(tiles generate.Change) Change {
	before, after := tiles.Before, tiles.After
	change := Change{Colour: cmp.Or(before, after).Colour.String(), Tiles: tiles}
	if before != nil {
		change.From, change.Was = before.Cell.String(), before.Strokes.String()
	}
	if after != nil {
		change.To, change.Strokes = after.Cell.String(), after.Strokes.String()
	}
	switch {
	case after == nil:
		change.Kind = "remove"
	case before == nil:
		change.Kind = "add"
	case before.Cell != after.Cell:
		change.Kind = "move"
	case before.Strokes.Turned() == after.Strokes:
		change.Kind = "turn"
	default:
		change.Kind = "exchange"
	}
	return change
}
