package generate

import (
	"iter"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

const (
	walks       = 80
	mostChanges = 6 // more would make another puzzle
)

// mended yields sound drafts that lie few changes from the first. It tries every single change.
// Some mends take several of which only the last does any good, as when a tile can reach the cell
// where it blocks only by a bridge of others. So it then makes random walks, the same every time.
func (j *judge) mended(start draft) iter.Seq[draft] {
	return func(yield func(draft) bool) {
		starts, limit, found := []draft{start}, math.MaxInt, false
		for _, p := range append([]puzzle.Position{start.Position}, j.neighbours(start.Position)...) {
			d, ok := j.assess(p, start, limit)
			switch {
			case !ok:
			case !j.mends(d):
				starts, limit = append(starts, d), max(d.cost()-1, 0)
			case !yield(d) || p == start.Position:
				return
			default:
				found, limit = true, 0
			}
		}
		h := &hunt{judge: *j, style: freeStyle(start.Position, allTiles), random: rand.New(rand.NewPCG(0, 0))}
		h.interim = true
		for walk := 0; walk < walks && !found; walk++ {
			if d, mended := h.climb(starts[walk%len(starts)]); mended {
				if d = j.undone(start.Position, d); len(changesBetween(start.Tiles(), d.Tiles())) <= mostChanges && !yield(d) {
					return
				}
			}
		}
	}
}

func (j *judge) mends(d draft) bool { return d.sound() && j.holds(d) }

// undone takes back, one by one, the changes to the composed table that a mended draft can do without.
func (j *judge) undone(composed puzzle.Position, d draft) draft {
	for _, change := range changesBetween(composed.Tiles(), d.Tiles()) {
		if p, ok := changed(d.Position, change.After, change.Before...); ok {
			if back, ok := j.assess(p, d, 0); ok && j.mends(back) {
				return j.undone(composed, back)
			}
		}
	}
	return d
}

// neighbours returns the positions that are one change from p, the slightest changes first:
// tiles taken off, a tile turned or exchanged for one in hand, a tile moved, and one added.
func (j *judge) neighbours(p puzzle.Position) []puzzle.Position {
	all, sizes := j.removals(p), map[puzzle.Position]int{p: 0}
	edit := func(size int, added puzzle.Tile, gone ...puzzle.Tile) {
		q, ok := changed(p, gone, added)
		if _, known := sizes[q]; ok && !known && len(q.Groups()) <= len(p.Groups())+1 {
			all, sizes[q] = append(all, q), size+2*puzzle.MaxSpan*beyondA1(added.Cell)
		}
	}
	eitherWay := func(size int, cell puzzle.Cell, colour puzzle.Colour, faces []puzzle.Strokes, gone ...puzzle.Tile) {
		for _, face := range faces {
			edit(size, puzzle.Tile{Cell: cell, Colour: colour, Strokes: face}, gone...)
			edit(size, puzzle.Tile{Cell: cell, Colour: colour, Strokes: face.Turned()}, gone...)
		}
	}
	cells := without(record.EmptyNeighbours(p), j.kept)
	for _, tile := range j.loose(p) {
		eitherWay(0, tile.Cell, tile.Colour, append(p.Hand(tile.Colour), tile.Strokes), tile)
		for _, cell := range cells {
			edit(cell.Distance(tile.Cell), puzzle.Tile{Cell: cell, Colour: tile.Colour, Strokes: tile.Strokes}, tile)
		}
	}
	for _, cell := range cells {
		eitherWay(puzzle.MaxSpan, cell, puzzle.Blue, p.Hand(puzzle.Blue))
		eitherWay(puzzle.MaxSpan, cell, puzzle.Green, p.Hand(puzzle.Green))
	}
	slices.SortStableFunc(all, func(a, b puzzle.Position) int { return sizes[a] - sizes[b] })
	return all
}

// beyondA1 is how far a cell lies above a1 or to its left. Notation shifts a table that
// reaches there, so that all its cells would seem to have changed.
func beyondA1(cell puzzle.Cell) int { return -min(cell.Col, cell.Row, 0) }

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

	// Before and After hold the tile as it was and as it is, unless it was added or taken off.
	Before, After []puzzle.Tile `json:"-"`
}

// changesBetween returns the changes that make one table of another.
func changesBetween(before, after []puzzle.Tile) []Change {
	changes, gone := []Change{}, without(before, after)
	for _, tile := range without(after, before) {
		var was []puzzle.Tile
		if i := slices.IndexFunc(gone, func(old puzzle.Tile) bool {
			return old.Colour == tile.Colour && (old.Cell == tile.Cell || old.Strokes == tile.Strokes)
		}); i >= 0 {
			was = gone[i : i+1]
		}
		changes, gone = append(changes, changeOf(was, []puzzle.Tile{tile})), without(gone, was)
	}
	for was := range slices.Chunk(gone, 1) {
		changes = append(changes, changeOf(was, nil))
	}
	return changes
}

func changeOf(before, after []puzzle.Tile) Change {
	c := Change{Kind: "exchange", Before: before, After: after}
	for _, tile := range before {
		c.Colour, c.From, c.Was = tile.Colour.String(), tile.Cell.String(), tile.Strokes.String()
	}
	for _, tile := range after {
		c.Colour, c.To, c.Strokes = tile.Colour.String(), tile.Cell.String(), tile.Strokes.String()
	}
	switch {
	case after == nil:
		c.Kind = "remove"
	case before == nil:
		c.Kind = "add"
	case c.From != c.To:
		c.Kind = "move"
	case before[0].Strokes.Turned() == after[0].Strokes:
		c.Kind = "turn"
	}
	return c
}
