package generate

import (
	"cmp"
	"iter"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// mended yields the sound drafts that lie fewest changes from the first. Each round
// makes every change to the best drafts of the round before. If no round finds one, it wanders.
func (j *judge) mended(start draft) iter.Seq[draft] {
	return func(yield func(draft) bool) {
		found := false
		first, solved := j.assess(start.Position, start, start.cost)
		if solved && j.mends(first) {
			yield(first)
			return
		} else if solved {
			start = first
		}
		draftsKept := int(min(max(2000/question(start.Position, j.n), 4), 64)) // the cheaper, the more
		seen, drafts := map[puzzle.Position]bool{start.Position: true}, []draft{start}
		for round := 0; round < polishRounds && !found; round++ {
			var best []draft
			for _, from := range drafts {
				for p := range j.neighbours(from.Position) {
					if seen[p] || j.err != nil {
						continue
					}
					seen[p] = true
					limit := from.cost
					if found {
						limit = 0
					} else if len(best) == draftsKept {
						limit = min(limit, max(best[draftsKept-1].cost-1, 0))
					}
					switch d, ok := j.assess(p, from, limit); {
					case ok && j.mends(d):
						if found = true; !yield(d) {
							return
						}
					case ok:
						best = append(best, d)
						slices.SortStableFunc(best, func(a, b draft) int { return cmp.Compare(a.cost, b.cost) })
						best = best[:min(len(best), draftsKept)]
					}
				}
			}
			drafts = best
		}
		if solved && !found {
			j.wandered(start)(yield)
		}
	}
}

// mends reports whether a draft is sound and, if it is a save, holds.
func (j *judge) mends(d draft) bool {
	return d.sound() && (j.goal == Win || j.isKey(d.Position, d.key, j.sight()))
}

// neighbours yields the positions that are one change from p, the slightest changes first:
// tiles taken off, a tile turned or exchanged for one in hand, a tile moved, and one added.
func (j *judge) neighbours(p puzzle.Position) iter.Seq[puzzle.Position] {
	type edit struct {
		gone  []puzzle.Tile
		added puzzle.Tile
		size  int
	}
	var edits []edit
	cells := slices.DeleteFunc(record.EmptyNeighbours(p), func(cell puzzle.Cell) bool { return slices.Contains(j.kept, cell) })
	for _, tile := range j.free(p) {
		for _, face := range append(p.Hand(tile.Colour), tile.Strokes) {
			for _, strokes := range []puzzle.Strokes{face, face.Turned()} {
				edits = append(edits, edit{[]puzzle.Tile{tile}, puzzle.Tile{Cell: tile.Cell, Colour: tile.Colour, Strokes: strokes}, 0})
			}
		}
		for _, cell := range cells {
			edits = append(edits, edit{[]puzzle.Tile{tile}, puzzle.Tile{Cell: cell, Colour: tile.Colour, Strokes: tile.Strokes}, distance(cell, tile.Cell)})
		}
	}
	for _, colour := range []puzzle.Colour{puzzle.Blue, puzzle.Green} {
		for _, face := range p.Hand(colour) {
			for _, cell := range cells {
				for _, strokes := range []puzzle.Strokes{face, face.Turned()} {
					edits = append(edits, edit{nil, puzzle.Tile{Cell: cell, Colour: colour, Strokes: strokes}, puzzle.MaxSpan})
				}
			}
		}
	}
	slices.SortStableFunc(edits, func(a, b edit) int {
		return cmp.Or(beyondA1(a.added.Cell)-beyondA1(b.added.Cell), a.size-b.size)
	})
	return func(yield func(puzzle.Position) bool) {
		for q := range j.removals(p) {
			if !yield(q) {
				return
			}
		}
		for _, e := range edits {
			if q, ok := changed(p, e.gone, e.added); ok && len(q.Groups()) <= len(p.Groups())+1 && !yield(q) {
				return
			}
		}
	}
}

// beyondA1 is how far a cell lies above a1 or to its left. Notation shifts a table that
// reaches there, so that all its cells would seem to have changed.
func beyondA1(cell puzzle.Cell) int { return -min(cell.Col, cell.Row, 0) }

// Change is a tile as it was and as it is. One of the two is nil if it was added or taken off.
type Change struct{ Before, After *puzzle.Tile }

// changesBetween returns the changes that make one table of another.
func changesBetween(before, after []puzzle.Tile) []Change {
	gone := slices.DeleteFunc(slices.Clone(before), func(tile puzzle.Tile) bool { return slices.Contains(after, tile) })
	added := slices.DeleteFunc(slices.Clone(after), func(tile puzzle.Tile) bool { return slices.Contains(before, tile) })
	var changes []Change
	for _, tile := range added {
		change := Change{After: &tile}
		if i := slices.IndexFunc(gone, func(old puzzle.Tile) bool {
			return old.Colour == tile.Colour && (old.Cell == tile.Cell || old.Strokes == tile.Strokes)
		}); i >= 0 {
			old := gone[i]
			change.Before, gone = &old, slices.Delete(gone, i, i+1)
		}
		changes = append(changes, change)
	}
	for _, tile := range gone {
		changes = append(changes, Change{Before: &tile})
	}
	return changes
}
