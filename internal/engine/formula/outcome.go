package formula

import (
	"github.com/fivefive-puzzles/fivefive/internal/engine/board"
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
	mains []board.Tiles // the groups that may be picked as the main group
	moved board.Tiles   // the tile that has gone to the target; none for a turn
}

// cases holds outcomes whose terms share no move, and cover every legal one.
type cases struct {
	all    []outcome
	groups []board.Tiles // backs the mains
}

func (c *cases) reset(s *space) {
	c.all, c.groups = c.all[:0], c.groups[:0]
	opponent := s.chooser.Other()
	if s.placing {
		c.all = append(c.all, outcome{term: s.every, next: opponent, whole: true})
		return
	}
	var harmless, splitting pieces
	var buffer board.GroupBuffer
	for tile := range board.Tiles(s.every.pieces).All() {
		parts := s.AppendGroups(buffer[:0], s.Down()&^tile.Set())
		if len(parts) == 1 {
			harmless |= pieces(tile.Set())
		} else {
			splitting |= pieces(tile.Set())
			c.split(s, tile.Set(), parts)
		}
	}
	// A tile that leaves one part behind lands beside it, and the table is whole.
	turns := s.every.targets.without(s.landings)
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

// split adds the outcomes of lifting a tile that leaves the table in several parts.
func (c *cases) split(s *space, moved board.Tiles, parts []board.Tiles) {
	type class struct {
		joined  board.Tiles // the parts that the targets touch
		targets targets
	}
	var buffer [8]class
	classes := buffer[:0]
	for i := 1; i < len(s.cells); i++ {
		touched, joined := s.Touching(s.cells[i]), board.Tiles(0)
		for _, part := range parts {
			if part&touched != 0 {
				joined |= part
			}
		}
		known := 0
		for known < len(classes) && classes[known].joined != joined {
			known++
		}
		if known == len(classes) {
			classes = append(classes, class{joined: joined})
		}
		classes[known].targets = classes[known].targets.or(target(i))
	}
	for _, class := range classes {
		if class.joined != 0 { // else the targets touch only the lifted tile, and are illegal
			c.add(c.joining(s, term{pieces(moved), class.targets}, class.joined|moved, parts))
		}
	}
}

// joining returns the outcome of moves that make one group of the moved tile and some parts.
func (c *cases) joining(s *space, moves term, group board.Tiles, parts []board.Tiles) outcome {
	o := outcome{term: moves, next: s.chooser.Other(), whole: group == s.Down()}
	if o.whole {
		return o
	}
	start := len(c.groups)
	c.groups = append(c.groups, group)
	for _, part := range parts {
		if part&group == 0 {
			c.groups = append(c.groups, part)
		}
	}
	o.mains, o.moved = board.Largest(c.groups[start:]), board.Tiles(moves.pieces)
	if outside := s.Down() &^ group; !s.Alternates() && s.Whole() && !outside.Several() {
		o.next = outside.First().Colour() // the lone tile's owner
	}
	return o
}
