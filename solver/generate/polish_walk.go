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
	walkTries   = 400
	mutantTries = 50 // draws for one change that leaves the kept cells alone
	mostChanges = 6  // more would make another puzzle
)

// walker makes random changes to a composer's table, around its kept cells.
type walker struct {
	*judge
	random            *rand.Rand
	mostTiles, widest int
}

// wandered yields the sound drafts that random walks from a faulty one come to, each with
// its needless changes undone. The walks are the same every time.
func (j *judge) wandered(start draft) iter.Seq[draft] {
	return func(yield func(draft) bool) {
		w := walker{j, rand.New(rand.NewPCG(0, 0)), allTiles, puzzle.MaxSpan}
		for range walks {
			d, mended := w.walk(start, walkTries)
			if !mended {
				continue
			}
			if d = j.undone(start.Position, d); len(changesBetween(start.Tiles(), d.Tiles())) <= mostChanges && !yield(d) {
				return
			}
		}
	}
}

// walk keeps each change that costs no more, until the draft is mended or so many
// changes in a row have mended no fault.
func (w walker) walk(at draft, patience int) (draft, bool) {
	for try, mended := 0, w.mends(at); !mended; try++ {
		if try == patience || w.err != nil {
			return at, false
		}
		if next, ok := w.step(at, at.cost); ok {
			if next.cost <= at.cost-cookCost/2 {
				try = 0
			}
			at, mended = next, w.mends(next)
		}
	}
	return at, true
}

// step assesses one random change.
func (w walker) step(from draft, limit int) (draft, bool) {
	if p, changed := w.mutant(from); changed {
		return w.assess(p, from, limit)
	}
	return from, false
}

// mutant returns a draft's table with one random change, or else as it is. The changed table
// is in the same phase, and in no more groups than a mend may leave.
func (w walker) mutant(from draft) (puzzle.Position, bool) {
	for range mutantTries {
		s := newScratch(w.random, from.Position)
		if len(from.cooks) > 0 && w.goal == Win && w.random.IntN(3) == 0 {
			s.spoil(from.cooks[w.random.IntN(len(from.cooks))])
		} else {
			s.mutate()
		}
		p, ok := s.position()
		if w.afford(mutantEffort) && ok && w.keeps(from.Position, p) && len(p.Tiles()) <= w.mostTiles && span(p) <= w.widest &&
			p.Placing() == from.Placing() && len(p.Groups()) <= max(len(from.Groups()), 2) {
			return p, true
		}
	}
	return from.Position, false
}

// keeps reports whether two tables are the same on the kept cells.
func (j *judge) keeps(before, after puzzle.Position) bool {
	return !slices.ContainsFunc(j.kept, func(cell puzzle.Cell) bool {
		was, wasTaken := before.At(cell)
		is, taken := after.At(cell)
		return was != is || wasTaken != taken
	})
}

// undone takes back, one by one, the changes to the composed table that a mended draft can do without.
func (j *judge) undone(composed puzzle.Position, d draft) draft {
	listed := func(tile *puzzle.Tile) []puzzle.Tile {
		if tile == nil {
			return nil
		}
		return []puzzle.Tile{*tile}
	}
	for _, change := range changesBetween(composed.Tiles(), d.Tiles()) {
		if p, ok := changed(d.Position, listed(change.After), listed(change.Before)...); ok {
			if back, ok := j.assess(p, d, 0); ok && j.mends(back) {
				return j.undone(composed, back)
			}
		}
	}
	return d
}
