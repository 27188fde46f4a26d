package generate

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Some mends take several changes of which only the last does any good, as when a tile
// can reach the cell where it blocks only by a bridge of others. No ranking of drafts
// leads there, but a random walk does.

const (
	walks       = 40
	walkTries   = 600
	mostChanges = 6 // more would make another puzzle
)

// wandered yields the sound drafts that random walks from a faulty one come to, each with
// its needless changes undone. The walks are the same every time.
func (j *judge) wandered(start draft) iter.Seq[draft] {
	return func(yield func(draft) bool) {
		random := rand.New(rand.NewPCG(0, 0))
		for range walks {
			d, mended := j.walk(random, start)
			if !mended {
				continue
			}
			if d = j.undone(start.Position, d); len(changesBetween(start.Position, d.Position)) <= mostChanges && !yield(d) {
				return
			}
		}
	}
}

// walk keeps each random change that costs no more, until the draft is mended.
func (j *judge) walk(random *rand.Rand, at draft) (draft, bool) {
	for try := 0; try < walkTries && j.afford(mutantEffort); try++ {
		scratch := newScratch(random, at.Position)
		if len(at.cooks) > 0 && random.IntN(3) == 0 {
			scratch.spoil(at.cooks[random.IntN(len(at.cooks))])
		} else {
			scratch.mutate()
		}
		p, ok := scratch.position()
		if !ok || !j.keeps(at.Position, p) || !inKeeping(at.Position, p) {
			continue
		}
		if next, ok := j.assess(p, at, at.cost); ok {
			if at = next; j.mends(at) {
				return at, true
			}
		}
	}
	return at, false
}

// keeps reports whether two tables are the same on the kept cells.
func (j *judge) keeps(before, after puzzle.Position) bool {
	return !slices.ContainsFunc(j.kept, func(cell puzzle.Cell) bool {
		was, wasTaken := before.At(cell)
		is, taken := after.At(cell)
		return was != is || wasTaken != taken
	})
}

// inKeeping reports whether a changed table is in the same phase, and in no more groups than a mend may leave.
func inKeeping(before, after puzzle.Position) bool {
	return before.Placing() == after.Placing() && len(after.Groups()) <= max(len(before.Groups()), 2)
}

// undone takes back, one by one, the changes to the composed table that a mended draft can do without.
func (j *judge) undone(composed puzzle.Position, d draft) draft {
	listed := func(tile *puzzle.Tile) []puzzle.Tile {
		if tile == nil {
			return nil
		}
		return []puzzle.Tile{*tile}
	}
	for _, change := range changesBetween(composed, d.Position) {
		if p, ok := changed(d.Position, listed(change.After), listed(change.Before)...); ok {
			if back, ok := j.assess(p, d, 0); ok && j.mends(back) {
				return j.undone(composed, back)
			}
		}
	}
	return d
}
