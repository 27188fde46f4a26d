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
//   - The defender has a free tile, and so has each part of the table that might be stranded
//     with a tile of theirs. A free tile blocks no four, nor a three that can become one. In
//     advanced it also has a quiet cell to go to, and leaves no lone tile to follow it.
//   - No double move fills both holes of a three.
//   - Each four that can be made is stopped. If its gap is empty and it lies in the majority,
//     the defender reaches the gap. In advanced they may be sure to complete it first. If its
//     three shares no hole with another, it is the only four, a block makes no new one, and
//     a free tile blocks it. Otherwise a free tile leaves, that is a mark of every four made.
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
	c.work += 3
	s := &c.sequel
	s.windows = c.appendWindows(s.windows[:0], c.chooser, lineLength-3)
	s.parry.loud, s.parry.holes = [directions]targets{}, s.parry.holes[:0]
	kept := s.windows[:0]
	for i := range s.windows {
		w := &s.windows[i]
		blockers := w.blockers & owned(c.chooser.Other())
		if blockers.several() {
			continue
		}
		var holes [3]targets
		for j, hole := range w.holes[:w.holeCount] {
			if holes[j] = s.at(hole); blockers == 0 {
				s.parry.loud[w.along] |= holes[j]
			}
		}
		kept, s.parry.holes = append(kept, *w), append(s.parry.holes, holes[0]|holes[1]|holes[2])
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
	s.work += 2
	open = s.findThrees(open)
	for i := range outcomes {
		if o := outcomes[i]; o.targets&open != 0 {
			o.targets &= open
			lost |= s.parriedIn(&o)
		}
	}
	return lost
}

// lift is some of the attacker's second moves: those of some tiles, which all leave a
// group in the majority.
type lift struct {
	movers, group tileMask
	turns         bool // it also stands for the turns
}

func (s *sequel) parriedIn(o *outcome) targets {
	safe := o.targets
	var doubles [16]doubleMove
	for _, double := range s.appendDoubleMoves(doubles[:0], o) {
		safe &^= double.at & s.filledBy(double)
	}
	if safe == 0 {
		return 0
	}
	movable, mayTurn := o.movable()
	var buffer [1 + puzzle.TilesEach]lift
	lifts, core := append(buffer[:0], lift{movable, s.majority, mayTurn && s.waysLeft() == 0}), s.majority
	for left := movable & s.majority; left != 0 && s.waysLeft() == 0; left &= left - 1 {
		mover := left.first().mask()
		if group := s.majorityWithout(left.first()); group != s.majority&^mover {
			lifts[0].movers &^= mover
			lifts, core = append(lifts, lift{movers: mover, group: group}), core&(group|mover)
		}
	}
	for _, w := range s.parry.openers {
		if s.waysLeft() == 0 && w.holder&movable != 0 && !s.defenderCompletes(w.marks, w.along, s.majorityWithout(w.holder.first())) {
			safe &^= w.at
		}
	}
	free := s.freeBeside(core, movable)
	safe = free.any(safe)
	for _, l := range lifts {
		safe = free.stranded(l, safe)
		for i := 0; i < len(s.parry.threes) && safe != 0; i++ {
			if t := &s.parry.threes[i]; !t.dead && t.at&safe != 0 {
				safe &^= free.unstopped(t, l, t.at&safe)
			}
		}
	}
	return safe
}

// unstopped returns those of some targets at which a lift may make a four from a three,
// and the defender is not sure to stop it.
func (f *freeTiles) unstopped(t *three, l lift, at targets) (open targets) {
	turns, marks := t.holders != 0 && l.turns, !t.holders.several() && f.mayMark(t, l.movers)
	if turns || marks && t.holders == 0 {
		open = f.unanswered(t, t.holes[0], t.holders.several(), l.group, at)
	}
	if marks || turns && t.holders.several() {
		open |= f.unanswered(t, t.holes[1], t.holders != 0, l.group, at&^open)
	}
	return open
}

// unanswered is unstopped for a fourth mark on one hole. The other hole is held, or empty.
func (f *freeTiles) unanswered(t *three, hole cellID, held bool, group tileMask, at targets) targets {
	if !held && t.marks&^group == 0 {
		if f.defenderCompletes(t.marks, t.along, group) {
			return 0
		}
		at &= t.crowded // anywhere else a free tile blocks it
	}
	if at == 0 || owned(f.chooser.Other())&^group != 0 { // a tile in hand, or a stranded one, must be played
		return at
	}
	return at &^ f.taking(t, hole, at)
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
	for _, w := range s.parry.openers {
		if w.holder == double.first {
			at |= w.at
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
