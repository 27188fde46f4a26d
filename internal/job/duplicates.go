package job

import (
	"github.com/fivefive-puzzles/fivefive/internal/pack"
)

// Duplicates tells which items are the same puzzle as an earlier one. The zero value
// has seen none.
type Duplicates struct {
	first map[string]place // by id
}

// place is all that is kept of an item, since there may be millions.
type place struct {
	input  string
	index  int
	inline bool
}

// First returns the input and the index of the item added before that has an item's id.
func (d *Duplicates) First(item pack.Item) (_ pack.Item, found bool) {
	first, found := d.first[item.Puzzle.Position.ID()]
	return pack.Item{Input: first.input, Index: first.index, Inline: first.inline}, found
}

// Find returns the flaw of an item that has the id of one added before.
func (d *Duplicates) Find(item pack.Item) (_ Flaw, found bool) {
	first, found := d.First(item)
	return Flaw{Kind: FlawDuplicate, Of: first.Input, OfIndex: first.Index, Detail: "it is the same puzzle as " + first.Name()}, found
}

// Add records an item that Find did not find.
func (d *Duplicates) Add(item pack.Item) {
	if d.first == nil {
		d.first = map[string]place{}
	}
	d.first[item.Puzzle.Position.ID()] = place{item.Input, item.Index, item.Inline}
}
