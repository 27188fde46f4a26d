package search

// Answered moves: those after which a fixed reply wins in 2 for the opponent. They fail
// for the defender and for the attacker alike. The reply wins in one of two ways.
//
// It may leave a lone tile of the opponent's, which fills the gap of a four at once.
//
// Otherwise the chooser moves, and the reply wins if the chooser can neither complete a
// line nor move twice, and if each tile that they may play leaves a threat: a four that
// is completed by a turn, or two fours with different gaps, as one tile blocks one gap.
// A four counts against a tile only if that tile is not one of its marks, and the
// opponent can fill it wherever the tile goes: the gap touches a mark in the majority,
// and each of the opponent's tiles that might be stranded could fill it.
// The same test rules out the first half of a double move, with no reply in between.
//
// Under next-turn there are no double moves, and the rest is the same. Nothing is assumed
// of the faces: each tile's own strokes are looked at.

func (c *choice) excludeAnswered(reply boardMove) {
	opponent := c.chooser.Other()
	if !c.hasWindow(opponent, lineLength-2) {
		return
	}
	undo, possible := c.supposeReply(reply)
	if !possible {
		return
	}
	if s := &c.sequel; s.findThreats() {
		s.otherWindows = c.appendWindows(s.otherWindows[:0], c.chooser, lineLength-2)
		c.excludeSequels(s.answered)
	}
	c.takeBackReply(undo)
}

// findThreats keeps the opponent's fours, and reports whether they are enough to go on with.
func (s *sequel) findThreats() bool {
	opponent := s.chooser.Other()
	s.windows = s.appendWindows(s.windows[:0], opponent, lineLength-1)
	open, turns := 0, false
	for i := range s.windows {
		if w := &s.windows[i]; w.blockers == 0 {
			open++
		} else if w.blockers&owned(opponent)&s.marksOnceTurned(w.along) != 0 {
			turns = true
		}
	}
	lone := false
	for tile := range (s.touching(s.reply.From) & owned(opponent)).all() {
		lone = lone || !s.neighbours(tile).several() && s.neighbours(tile)&owned(opponent) == 0
	}
	return turns || open > 1 || open == 1 && lone
}

func (s *sequel) answered(outcomes []outcome) (lost targets) {
	for i := range outcomes {
		o := &outcomes[i]
		if o.next != s.chooser {
			lost |= o.targets & s.threatened(0, o.mains[0], 1)
			continue
		}
		won := o.targets &^ s.completes(o)
		if s.waysLeft() != 0 {
			lost |= won & s.threatened(0, s.rest, 2)
			continue
		}
		var buffer [16]doubleMove
		for _, double := range s.appendDoubleMoves(buffer[:0], o) {
			won &^= double.at
		}
		movable, _ := o.movable()
		for ; movable != 0 && won != 0; movable &= movable - 1 {
			won &= s.threatened(movable.first().mask(), s.majorityWithout(movable.first()), 2)
		}
		lost |= won
	}
	return lost
}

// threatened returns the targets at which the opponent, once a tile has been played, can
// fill so many different gaps, or complete a line by a turn. The group is in a main group.
func (s *sequel) threatened(played, group tileMask, needed int) targets {
	opponent := s.chooser.Other()
	own, lays := owned(opponent)&s.down, s.handSize(opponent) > 0
	outside := own &^ group
	var gaps [3]cellID
	count := 0
	for i := range s.windows {
		w := &s.windows[i]
		gap, holder := w.holes[0], w.blockers&^s.tile
		if w.holeCount != 1 || w.marks&(s.tile|played) != 0 || gap == gaps[0] || gap == gaps[1] {
			continue
		}
		fit := own & s.marksOf(opponent, w.along) &^ w.marks
		switch {
		case holder != 0:
			if !lays && outside == 0 && holder&own&s.marksOnceTurned(w.along) != 0 {
				return ^targets(0)
			}
		case lays && s.waysOf(opponent)&waysShowing(w.along) != 0,
			!lays && fit != 0 && outside&^fit == 0 && s.touching(gap)&w.marks&group != 0:
			if gaps[count], count = gap, count+1; count > needed {
				return ^targets(0)
			}
		}
	}
	if count < needed {
		return 0
	}
	free := ^targets(0)
	for _, gap := range gaps[:count] {
		free &^= s.on(gap)
	}
	return free
}

// completes returns the targets at which the chooser may be able to complete a line next.
func (s *sequel) completes(o *outcome) (wins targets) {
	movable, mayTurn := o.movable()
	ways := s.waysLeft()
	for i := range s.otherWindows {
		w := s.withoutPiece(&s.otherWindows[i])
		fills := ways&waysShowing(w.along) != 0
		turnable := tileMask(0)
		if ways == 0 {
			fills = movable&s.rest&s.marksOf(s.chooser, w.along)&^w.marks != 0
			if mayTurn {
				turnable = movable & s.marksOnceTurned(w.along)
			}
		}
		fillable := func(gap cellID) bool {
			holder := s.tileOn(gap) & s.rest
			return holder == 0 && fills || holder&turnable != 0
		}
		switch {
		case w.holeCount == 2: // the piece may be the fourth mark
			if fillable(w.holes[1]) {
				wins |= s.on(w.holes[0]) & s.showing(w.along)
			}
			if fillable(w.holes[0]) {
				wins |= s.on(w.holes[1]) & s.showing(w.along)
			}
		case w.holeCount != 1:
		case fillable(w.holes[0]):
			return ^targets(0)
		case w.blockers == 0 && ways == 0 && movable&s.tile != 0: // the piece may fill the gap, or be turned on it
			wins |= s.showing(w.along) | s.on(w.holes[0])
		}
	}
	return wins
}
