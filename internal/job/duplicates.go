package job

import (
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/solver"
)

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
