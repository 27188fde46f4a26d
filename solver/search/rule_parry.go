package search

import (
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Parried moves: those of an attacker with 3 moves left after which a fixed reply leaves
// no win in 2. With no reply, the same goes for the first halves of double moves.
//
// The attacker must have no four that they might fill. Their second move then needs to
// make one, from a three or by lifting their own tile off a gap, or to leave the defender
// no harmless move. So the move is parried if all of this holds:
//
//   - The defender has a free tile, and each of their tiles that might be stranded is
//     free too. A free tile blocks no three. In advanced it also has a quiet cell to go
//     to, and leaves no lone tile that would have to follow it.
//   - No double move fills both holes of a three.
//   - Each four that can be made lies in the majority, so the defender reaches its gap.
//     In advanced they may be sure to complete it first. Otherwise its three shares no
//     hole with another, so that the four is the only one, and a block makes no new one.
//     A free tile then blocks it or, if it is completed by a turn, is a mark that leaves.
//
// A cell is quiet if every window through it, along the tile's strokes, has at most one
// mark, or holds a tile of the defender's that is no mark. The piece and the second move
// take two quiet cells, and spoil others only in windows that hold them both. So three
// quiet cells that are not in one line are enough.
//
// Under next-turn there are no double moves, and the rest is the same. Nothing is assumed
// of the faces: each tile's own strokes are looked at.

func (c *choice) excludeParried(reply boardMove) {
	if c.left.pieces == 0 {
		return
	}
	undo, possible := c.supposeReply(reply)
	if !possible {
		return
	}
	s := &c.sequel
	s.windows = c.appendWindows(s.windows[:0], c.chooser, lineLength-3)
	s.parry.loud = [directions]targets{}
	kept := s.windows[:0]
	for i := range s.windows {
		w := &s.windows[i]
		blockers := w.blockers & owned(c.chooser.Other())
		if !blockers.several() {
			kept = append(kept, *w)
		}
		for _, hole := range w.holes[:w.holeCount] {
			if blockers == 0 {
				s.parry.loud[w.along] |= s.at(hole)
			}
		}
	}
	s.windows = kept
	c.excludeSequels(s.parried)
	c.takeBackReply(undo)
}

func (s *sequel) parried(outcomes []outcome) (lost targets) {
	var open targets
	for i := range outcomes {
		if outcomes[i].next == s.chooser {
			open |= outcomes[i].targets
		}
	}
	open = s.findThrees(open)
	for i := range outcomes {
		if o := outcomes[i]; o.targets&open != 0 {
			o.targets &= open
			lost |= s.parriedIn(&o)
		}
	}
	return lost
}

func (s *sequel) parriedIn(o *outcome) targets {
	safe := o.targets
	var buffer [16]doubleMove
	for _, double := range s.appendDoubleMoves(buffer[:0], o) {
		safe &^= double.at & s.filledBy(double)
	}
	// The second move, by the majority that it leaves.
	type lift struct{ movers, group tileMask }
	var lifts [1 + puzzle.TilesEach]lift
	movable, mayTurn := o.movable()
	lifts[0] = lift{movable, s.majority}
	count, core := 1, s.majority
	for left := movable & s.majority; left != 0 && safe != 0 && s.waysLeft() == 0; left &= left - 1 {
		mover := left.first().mask()
		if group := s.majorityWithout(left.first()); group != s.majority&^mover {
			lifts[0].movers &^= mover
			lifts[count], core = lift{mover, group}, core&(group|mover)
			count++
		}
	}
	if safe == 0 {
		return 0
	}
	free := freeTiles{sequel: s, core: core}
	safe &= free.enough(safe)
	for i := range s.parry.openers {
		w := &s.parry.openers[i]
		if s.waysLeft() == 0 && w.blockers&movable != 0 && !s.defenderCompletes(w.marks, w.along, s.majorityWithout(w.blockers.first())) {
			return 0
		}
	}
	for i := range s.parry.threes {
		t := &s.parry.threes[i]
		if t.dead || t.at&safe == 0 {
			continue
		}
		if t.holders != 0 && mayTurn && s.waysLeft() == 0 { // a holder is turned
			safe &^= t.at &^ s.stopped(t, t.holders.several(), s.majority, &free)
		}
		for _, l := range lifts[:count] {
			if !t.holders.several() && s.mayMark(t, l.movers) {
				safe &^= t.at &^ s.stopped(t, t.holders != 0, l.group, &free)
			}
		}
	}
	return safe
}

// mayMark reports whether the attacker's hand, or else one of some tiles, can bring a three's fourth mark.
func (s *sequel) mayMark(t *three, movers tileMask) bool {
	if ways := s.waysLeft(); ways != 0 {
		return ways&waysShowing(t.along) != 0
	}
	return movers&s.rest&s.marksOf(s.chooser, t.along)&^t.marks != 0 ||
		movers&s.tile != 0 && !t.withPiece && s.showing(t.along) != 0
}

// filledBy returns the targets at which a double move may complete a line.
func (s *sequel) filledBy(double doubleMove) (at targets) {
	pair := double.first | double.second
	for i := range s.parry.openers {
		if s.parry.openers[i].blockers == double.first {
			return ^targets(0)
		}
	}
	for i := range s.parry.threes {
		switch t := &s.parry.threes[i]; {
		case t.holders != 0 || pair&s.rest&^(s.marksOf(s.chooser, t.along)&^t.marks) != 0:
		case pair&s.tile == 0:
			at |= t.at
		case !t.withPiece:
			at |= t.at & s.showing(t.along)
		}
	}
	return at
}

// stopped returns the targets at which the defender stops a four that is made from a
// three, by a move that leaves a group in the majority.
func (s *sequel) stopped(t *three, byTurn bool, group tileMask, free *freeTiles) targets {
	defenders := owned(s.chooser.Other())
	switch {
	case t.marks&^group != 0:
		return 0
	case !byTurn && s.defenderCompletes(t.marks, t.along, group):
		return ^targets(0)
	case !byTurn:
		return ^t.crowded
	case defenders&^group != 0: // a tile in hand, or one that is stranded, must be played instead
		return 0
	}
	return ^t.crowded & free.among(t.marks&defenders, t.at)
}

// defenderCompletes reports whether the defender is sure to fill the empty gap of a four.
func (s *sequel) defenderCompletes(marks tileMask, along direction, group tileMask) bool {
	defender := s.chooser.Other()
	if !s.advanced || marks&^group != 0 {
		return false
	}
	if s.handSize(defender) > 0 {
		return s.waysOf(defender)&waysShowing(along) != 0
	}
	fit := owned(defender) & s.marksOf(defender, along) &^ marks
	return fit != 0 && owned(defender)&^group&^fit == 0
}
