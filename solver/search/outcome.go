package search

import (
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Groups, by cases. Finding the groups after every move is dear, but few answers
// are possible. For each tile that may be lifted, the rest of the table falls into
// fixed parts, and the groups after the move depend only on which parts the target
// touches. So the moves are split into a few families, each with one outcome.

// outcome is the state of the table after any legal move of a family.
type outcome struct {
	family
	next  puzzle.Colour // who moves next
	whole bool          // the table is one group
	// The rest describes a table that is not whole.
	mains []tileMask // the groups that may be picked as the main group
	moved tileMask   // the tile that has gone to the target; none for a turn
}

// cases holds outcomes whose families share no move.
type cases struct {
	all    []outcome
	groups []tileMask // backs the mains
}

func (c *cases) clear() { c.all, c.groups = c.all[:0], c.groups[:0] }

// cover makes the cases of every legal move.
func (c *cases) cover(s *space) {
	c.clear()
	opponent := s.chooser.Other()
	if s.placing {
		c.add(outcome{family: s.every, next: opponent, whole: true})
		return
	}
	var harmless, splitting pieces
	var buffer groupBuffer
	for tile := range tileMask(s.every.pieces).all() {
		parts := buffer[:1]
		if !s.isWhole() || s.pins(tile, s.down) {
			parts = s.appendGroups(buffer[:0], s.down&^tile.mask())
		}
		if len(parts) == 1 {
			harmless |= pieces(tile.mask())
			continue
		}
		splitting |= pieces(tile.mask())
		reach, _ := s.besideTiles().touching(s.down &^ tile.mask())
		c.split(outcome{family: family{pieces(tile.mask()), reach}, next: opponent, moved: tile.mask()},
			tile.mask(), parts, s.besideTiles(), s.isWhole() && !s.alternates())
	}
	// A tile that leaves one part behind lands beside it, and the table is whole.
	turns := s.every.targets & inPlace
	if s.isWhole() {
		c.add(outcome{family: family{harmless, s.every.targets}, next: opponent, whole: true})
		c.add(outcome{family: family{splitting, turns}, next: opponent, whole: true})
	} else {
		c.add(outcome{family: family{harmless, s.landings}, next: opponent, whole: true})
		c.add(outcome{family: family{s.every.pieces, turns}, next: opponent, mains: s.mains})
	}
}

func (c *cases) add(o outcome) {
	if !o.empty() {
		c.all = append(c.all, o)
	}
}

// split adds the cases of some moves, which bring a group to a table that is in parts.
// If loneMovesNext is set, a lone tile's owner takes the place of o.next.
func (c *cases) split(o outcome, group tileMask, parts []tileMask, beside *besides, loneMovesNext bool) {
	type class struct {
		group   tileMask // with the parts that the targets touch
		targets targets
	}
	var buffer [8]class
	classes, all := append(buffer[:0], class{group, o.targets}), group
	for _, part := range parts {
		all |= part
		near, _ := beside.touching(part)
		for i, known := range classes {
			if joining := known.targets & near; joining == known.targets {
				classes[i].group |= part
			} else if joining != 0 {
				classes[i].targets &^= near
				classes = append(classes, class{known.group | part, joining})
			}
		}
	}
	for _, class := range classes {
		o := o
		if o.targets, o.whole = class.targets, class.group == all; !o.whole {
			start := len(c.groups)
			c.groups = append(c.groups, class.group)
			for _, part := range parts {
				if part&class.group == 0 {
					c.groups = append(c.groups, part)
				}
			}
			o.mains = largest(c.groups[start:])
			if outside := all &^ o.mains[0]; loneMovesNext && !outside.several() {
				o.next = outside.first().colour()
			}
		}
		c.add(o)
	}
}

// movable returns the tiles that the next player may lift under some pick of the main
// group, and whether they may turn one.
func (o *outcome) movable() (tiles tileMask, mayTurn bool) {
	if o.whole {
		return owned(o.next), true
	}
	for _, main := range o.mains {
		movable, turns := movableBy(o.next, main)
		tiles, mayTurn = tiles|movable, mayTurn || turns
	}
	return tiles, mayTurn
}
