package search

import (
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Looking past the move. A reply that refutes one of the chooser's moves often refutes
// most of them. So the reply is fixed, and the chooser's move is left open: the reply is
// made on the board, the piece is taken off, and each condition that a rule needs becomes
// the set of targets at which the piece meets it. The rule then excludes whole families.
//
// The piece, wherever it lands, can only join tiles. So nine or more tiles that are one
// group without it, a majority, lie in a group that may be picked as the main one. That
// stays so whatever else lands, which lets a rule see two moves beyond the reply.

// sequel is the table after a move of one piece, to any target, and a fixed reply.
type sequel struct {
	*space
	reply boardMove
	// windows are read off the board with the piece still on its old cell.
	windows, otherWindows []window

	piece    int
	tile     tileMask // the tile that the piece is
	home     cellID   // its old cell, or 0
	rest     tileMask // the other tiles on the table
	majority tileMask // of the rest, or none
	near     besides  // for the rest, with inPlace for the neighbours of home
	cases    cases

	parry parry
}

// supposeReply makes the reply on the board, if the opponent could make it there.
func (c *choice) supposeReply(reply boardMove) (undo undoLog, possible bool) {
	c.outcomes()
	s := &c.sequel
	s.space, s.reply, s.near = &c.space, reply, *c.besideTiles()
	if reply == (boardMove{}) {
		return undo, c.mayMoveTwice()
	}
	if undo, possible = c.suppose(c.chooser.Other(), reply); possible {
		s.near[c.tileOn(reply.To).first()] = c.around(reply.To)
	}
	return undo, possible
}

// takeBackReply undoes supposeReply.
func (c *choice) takeBackReply(undo undoLog) {
	if c.sequel.reply != (boardMove{}) {
		c.takeBack(undo)
	}
}

// excludeSequels excludes the moves that a rule finds refuted. For each piece, refuted is
// given the outcomes of the move and the reply together, and returns some of their targets.
func (c *choice) excludeSequels(refuted func([]outcome) targets) {
	c.work++
	var whole, split moveSet // by the state of the table between the move and the reply
	for i := range c.cases.all {
		switch o := &c.cases.all[i]; {
		case o.whole:
			whole.add(c.sequel.allowing(o))
		default:
			split.add(c.sequel.allowing(o))
		}
	}
	for piece := range (c.left.pieces & (whole.pieces | split.pieces)).all() {
		left := c.left.targets[piece]
		if whole, split := whole.targets[piece]&left, split.targets[piece]&left; whole|split != 0 {
			c.work++
			c.sequel.take(piece, whole, split)
			c.left.remove(family{1 << piece, refuted(c.sequel.cases.all)})
		}
	}
}

// allowing returns the moves of an outcome after which the reply is legal. With no reply,
// it returns those after which the chooser moves again.
func (s *sequel) allowing(o *outcome) family {
	if (o.next == s.chooser) != (s.reply == boardMove{}) {
		return family{}
	}
	moves := family{o.pieces, o.targets &^ s.at(s.reply.To)}
	if o.next == s.chooser {
		return moves
	}
	turns, touched := s.reply.From == s.reply.To, s.touching(s.reply.To)
	switch {
	case !o.whole:
		for _, main := range o.mains {
			movable, mayTurn := movableBy(o.next, main)
			if turns && mayTurn || !turns && movable&s.tileOn(s.reply.To) != 0 && touched&main&^o.moved != 0 {
				return moves
			}
		}
		return family{}
	case turns || touched.several():
	case touched == 0:
		return family{}
	default:
		moves.pieces &^= s.lifting(touched)
	}
	return moves
}

// take turns to a piece, with its targets that leave the table whole and split.
func (s *sequel) take(piece int, whole, split targets) {
	s.piece, s.tile, s.home = piece, tileID(piece).mask(), 0
	if s.placing {
		s.tile = s.nextInHand(s.chooser).mask()
	} else {
		s.home = s.cellOf(tileID(piece))
	}
	s.rest = s.down &^ s.tile
	if s.every.targets&inPlace != 0 {
		for tile, neighbours := 0, s.touching(s.home); tile < maxPieces; tile++ {
			s.near[tile] = s.near[tile]&^inPlace | targets(neighbours>>tile&1)
		}
	}
	s.cases.clear()
	o := outcome{family: family{1 << piece, whole | split}, next: s.chooser, moved: s.tile}
	if s.placing && s.reply.From == 0 {
		s.majority, o.whole = s.rest, true
		s.cases.add(o)
		return
	}
	var buffer groupBuffer
	parts := s.appendGroups(buffer[:0], s.rest)
	s.majority = majorityOf(parts)
	if s.alternates() || split == 0 || whole == 0 {
		s.cases.split(o, s.tile, parts, &s.near, !s.alternates() && split == 0)
		return
	}
	o.targets = whole
	s.cases.split(o, s.tile, parts, &s.near, true)
	o.targets = split
	s.cases.split(o, s.tile, parts, &s.near, false)
}

func majorityOf(groups []tileMask) tileMask {
	for _, group := range groups {
		if group.count() >= puzzle.TilesEach {
			return group
		}
	}
	return 0
}

// majorityWithout returns the majority that is left once a tile is lifted, or none.
func (s *sequel) majorityWithout(tile tileID) tileMask {
	var buffer groupBuffer
	others := s.majority &^ tile.mask()
	if others != s.majority && s.pins(tile, s.majority) {
		return majorityOf(s.appendGroups(buffer[:0], others))
	}
	return majorityOf(append(buffer[:0], others))
}

// on returns the target that puts the piece on a cell.
func (s *sequel) on(cell cellID) targets {
	if cell == s.home {
		return inPlace
	}
	return s.at(cell)
}

// showing returns the targets at which the piece counts for the chooser in a direction.
func (s *sequel) showing(along direction) (at targets) {
	strokes := s.strokes()
	if strokes>>along&1 != 0 {
		at = ^inPlace
	}
	return at | targets(strokes>>along.turned()&1)
}

// showingOnceTurned returns the targets at which the piece could be turned to show a stroke.
func (s *sequel) showingOnceTurned(along direction) targets {
	if !s.advanced {
		return 0
	}
	return s.showing(along.turned())
}

func (s *sequel) strokes() puzzle.Strokes {
	if s.placing {
		return puzzle.Strokes(s.piece)
	}
	return s.strokesOf(tileID(s.piece))
}

// waysLeft returns what the chooser can lay after the piece.
func (s *sequel) waysLeft() waySet {
	if !s.placing {
		return 0
	}
	return s.waysAfter(s.chooser, s.strokes())
}

// withoutPiece returns a window as it is with the piece taken off.
func (s *sequel) withoutPiece(w *window) window {
	less := *w
	if w.marks&s.tile != 0 {
		less.holes[w.holeCount&3] = s.home
		less.holeCount++
	}
	less.marks, less.blockers = w.marks&^s.tile, w.blockers&^s.tile
	return less
}

// doubleMove is a pair of the chooser's tiles: lifting the first may leave the second alone.
type doubleMove struct {
	first, second tileMask
	at            targets
}

// appendDoubleMoves appends every double move that the chooser may have next, in an
// outcome. A tile is left alone only if the lifted tile was its one neighbour.
func (s *sequel) appendDoubleMoves(moves []doubleMove, o *outcome) []doubleMove {
	if !o.whole || s.alternates() || s.waysLeft() != 0 {
		return moves
	}
	own := owned(s.chooser) & s.rest
	_, twice := s.near.touching(s.rest)
	for tile := range own.all() {
		switch neighbours := s.neighbours(tile) & s.rest; {
		case neighbours == 0:
			moves = append(moves, doubleMove{s.tile, tile.mask(), o.targets})
		case !neighbours.several() && neighbours&own != 0:
			moves = append(moves, doubleMove{neighbours, tile.mask(), o.targets &^ s.near[tile]})
		}
		if hanging := o.targets & s.near[tile] &^ twice; hanging != 0 {
			moves = append(moves, doubleMove{tile.mask(), s.tile, hanging})
		}
	}
	return moves
}
