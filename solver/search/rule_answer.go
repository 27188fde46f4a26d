package search

import ()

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

func (c *Choice) excludeAnswered(reply Move) {
	opponent := c.chooser.Other()
	if !c.HasWindow(opponent, LineLength-2) {
		return
	}
	undo, possible := c.suppose(reply)
	if !possible {
		return
	}
	if s := &c.sequel; s.findThreats() {
		s.otherWindows = c.AppendWindows(s.otherWindows[:0], c.chooser, LineLength-2)
		c.excludeSequels(s.answered)
	}
	c.takeBack(undo)
}

// findThreats keeps the opponent's fours, and reports whether they are enough to go on with.
func (s *sequel) findThreats() bool {
	opponent := s.chooser.Other()
	s.windows = s.AppendWindows(s.windows[:0], opponent, LineLength-1)
	open, turns := 0, false
	for i := range s.windows {
		if w := &s.windows[i]; w.Blockers == 0 {
			open++
		} else if w.Blockers&Owned(opponent)&s.MarkingOnceTurned(w.Along) != 0 {
			turns = true
		}
	}
	lone := false
	for tile := range (s.Touching(s.reply.From) & Owned(opponent)).All() {
		lone = lone || !s.Neighbours(tile).Several() && s.Neighbours(tile)&Owned(opponent) == 0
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
			won &= s.threatened(movable.First().Set(), s.majorityWithout(movable.First()), 2)
		}
		lost |= won
	}
	return lost
}

// threatened returns the targets at which the opponent, once a tile has been played, can
// fill so many different gaps, or complete a line by a turn. The group is in a main group.
func (s *sequel) threatened(played, group Tiles, needed int) targets {
	opponent := s.chooser.Other()
	own, lays := Owned(opponent)&s.Down(), s.InHand(opponent) > 0
	outside := own &^ group
	var gaps [3]Cell
	count := 0
	for i := range s.windows {
		w := &s.windows[i]
		gap, holder := w.Holes[0], w.Blockers&^s.tile
		if w.HoleCount != 1 || w.Marks&(s.tile|played) != 0 || gap == gaps[0] || gap == gaps[1] {
			continue
		}
		fit := own & s.Marking(opponent, w.Along) &^ w.Marks
		switch {
		case holder != 0:
			if !lays && outside == 0 && holder&own&s.MarkingOnceTurned(w.Along) != 0 {
				return ^targets(0)
			}
		case lays && s.Ways(opponent)&WaysShowing(w.Along) != 0,
			!lays && fit != 0 && outside&^fit == 0 && s.Touching(gap)&w.Marks&group != 0:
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
		fills := ways&WaysShowing(w.Along) != 0
		turnable := Tiles(0)
		if ways == 0 {
			fills = movable&s.rest&s.Marking(s.chooser, w.Along)&^w.Marks != 0
			if mayTurn {
				turnable = movable & s.MarkingOnceTurned(w.Along)
			}
		}
		fillable := func(gap Cell) bool {
			holder := s.On(gap) & s.rest
			return holder == 0 && fills || holder&turnable != 0
		}
		switch {
		case w.HoleCount == 2: // the piece may be the fourth mark
			if fillable(w.Holes[1]) {
				wins |= s.on(w.Holes[0]) & s.showing(w.Along)
			}
			if fillable(w.Holes[0]) {
				wins |= s.on(w.Holes[1]) & s.showing(w.Along)
			}
		case w.HoleCount != 1:
		case fillable(w.Holes[0]):
			return ^targets(0)
		case w.Blockers == 0 && ways == 0 && movable&s.tile != 0: // the piece may fill the gap, or be turned on it
			wins |= s.showing(w.Along) | s.on(w.Holes[0])
		}
	}
	return wins
}
