package search

import (
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Groups, by cases. Which tiles are connected is no small circuit, but few answers
// are possible. For each tile that may be lifted, the rest of the table falls into
// fixed parts, and the groups after the move depend only on which parts the target
// touches. So the moves are split into a few terms, each with one outcome.

// outcome is the state of the table after any legal move of a term.
type outcome struct {
	term
	next  puzzle.Colour // who moves next
	whole bool          // the table is one group
	// The rest describes a table that is not whole.
	mains []Tiles // the groups that may be picked as the main group
	moved Tiles   // the tile that has gone to the target; none for a turn
}

// cases holds outcomes whose terms share no move.
type cases struct {
	all    []outcome
	groups []Tiles // backs the mains
}

func (c *cases) clear() { c.all, c.groups = c.all[:0], c.groups[:0] }

// cover makes the cases of every legal move.
func (c *cases) cover(s *space) {
	c.clear()
	opponent := s.chooser.Other()
	if s.placing {
		c.add(outcome{term: s.every, next: opponent, whole: true})
		return
	}
	var harmless, splitting pieces
	var buffer GroupBuffer
	for tile := range Tiles(s.every.pieces).All() {
		parts := buffer[:1]
		if !s.Whole() || s.Pins(tile, s.Down()) {
			parts = s.AppendGroups(buffer[:0], s.Down()&^tile.Set())
		}
		if len(parts) == 1 {
			harmless |= pieces(tile.Set())
			continue
		}
		splitting |= pieces(tile.Set())
		reach, _ := s.besideTiles().touching(s.Down() &^ tile.Set())
		c.split(outcome{term: term{pieces(tile.Set()), reach}, next: opponent, moved: tile.Set()},
			tile.Set(), parts, s.besideTiles(), s.Whole() && !s.Alternates())
	}
	// A tile that leaves one part behind lands beside it, and the table is whole.
	turns := s.every.targets & inPlace
	if s.Whole() {
		c.add(outcome{term: term{harmless, s.every.targets}, next: opponent, whole: true})
		c.add(outcome{term: term{splitting, turns}, next: opponent, whole: true})
	} else {
		c.add(outcome{term: term{harmless, s.landings}, next: opponent, whole: true})
		c.add(outcome{term: term{s.every.pieces, turns}, next: opponent, mains: s.mains})
	}
}

func (c *cases) add(o outcome) {
	if !o.empty() {
		c.all = append(c.all, o)
	}
}

// split adds the cases of some moves, which bring a group to a table that is in parts.
// If loneMovesNext is set, a lone tile's owner takes the place of o.next.
func (c *cases) split(o outcome, group Tiles, parts []Tiles, beside *besides, loneMovesNext bool) {
	type class struct {
		group   Tiles // with the parts that the targets touch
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
			o.mains = Largest(c.groups[start:])
			if outside := all &^ o.mains[0]; loneMovesNext && !outside.Several() {
				o.next = outside.First().Colour()
			}
		}
		c.add(o)
	}
}

// movable returns the tiles that the next player may lift under some pick of the main
// group, and whether they may turn one.
func (o *outcome) movable() (tiles Tiles, mayTurn bool) {
	if o.whole {
		return Owned(o.next), true
	}
	for _, main := range o.mains {
		movable, turns := Movable(o.next, main)
		tiles, mayTurn = tiles|movable, mayTurn || turns
	}
	return tiles, mayTurn
}
