package search

// The attacker's last move but one. The set built here holds every move that wins
// in 2, by showing that the defender has an answer to each move that it leaves out.
//
// If the attacker moves twice, the second move must win: that is "can win now".
//
// Otherwise the defender moves, and needs a free tile: one that they may play, that
// leaves no lone tile of theirs to be moved as well, and that has somewhere to go
// where it makes no four. Call a four live if its gap is empty, holds a tile that the
// attacker could turn, or holds the free tile. Only a live four can be completed
// after the free tile has been played. So the attacker's move fails
//
//   - if it leaves no live four: the defender plays the free tile harmlessly;
//   - if every live four has the same gap, and the free tile can block it, making no four;
//   - in advanced, if the defender can complete a four first;
//   - in advanced, if the only live four is completed by a turn, and one of its marks is
//     a free tile that holds no gap: the defender takes it away.
//
// Where no free tile is found, as in a zugzwang, every move of the outcome is kept.
//
// Under next-turn the outcomes have no double move, and the rest is the same. In simple
// a lone tile that follows the free one does no harm: it touches no mark, so it holds
// no gap. Nothing is assumed of the faces: each tile's own strokes are looked at.

// tooFar reports whether the player to move, who has no win in 1, plainly has none within
// n. In simple the opponent's tiles never help, so a win in 2 needs a window with three marks.
func tooFar(b *board, n int) bool {
	return n == 1 || n == 2 && !b.advanced && !b.hasWindow(b.toMove, lineLength-2)
}

// requireWinInTwo adds every move with which the attacker may win in exactly 2.
func (c *choice) requireWinInTwo() {
	c.spend(2, 4)
	fours, outcomes := c.foursOf(c.chooser), c.outcomes()
	c.addWins(&c.left, c.chooser, fours, outcomes)
	c.addTurnsPrepared()

	var holders tileMask
	for i := range fours {
		holders |= fours[i].holder
	}
	for i := range outcomes {
		o := &outcomes[i]
		if o.next == c.chooser {
			continue
		}
		free, found := c.freeAmong(^holders, o)
		if !found {
			free, found = c.freeAmong(holders, o)
		}
		if found {
			c.addUnanswered(o, free, holders)
		} else {
			c.left.add(o.family)
		}
	}
}

// addTurnsPrepared adds the moves that put a piece on the gap of a four, to be turned
// next time. These are the only live fours that appendFours leaves out.
func (c *choice) addTurnsPrepared() {
	for _, w := range c.windowsOf(c.chooser) {
		if w.holeCount == 1 && c.advanced {
			c.left.add(family{c.marking(c.chooser, w.along.turned()), c.at(w.holes[0])})
		}
	}
}

// threat is a four that the attacker may be able to complete after the moves of a family.
type threat struct {
	family
	gap cellID // none if the defence is not a block
}

// addUnanswered adds the moves of an outcome that leave a threat with no answer, or
// two threats that one block does not stop.
func (c *choice) addUnanswered(o *outcome, free, holders tileMask) {
	fours := c.foursOf(c.chooser)
	c.threats = c.threats[:0]
	for i := range fours {
		f := &fours[i]
		moves := f.and(o.family)
		switch {
		case moves.empty():
		case f.holder == 0:
			if c.advanced { // the attacker's fours are the defender's too
				moves = family{moves.pieces & c.keepingStroke(f.along), moves.targets &^ c.fillable(f, o)}
			}
			if !moves.empty() {
				c.addThreat(threat{moves, f.gap}, c.blocked(f, o, free))
			}
		case f.holder == free:
			c.left.add(moves)
		case c.turnsOn(f, c.chooser) && !c.laysNext(c.chooser):
			mark, _ := c.freeAmong(f.marks&^holders, o)
			c.addThreat(threat{family: moves}, c.everyIf(mark != 0))
		}
	}
}

// addThreat adds a threat, which the defender can answer at some of its targets.
func (c *choice) addThreat(t threat, answered targets) {
	c.left.add(family{t.pieces, t.targets &^ answered})
	for _, other := range c.threats {
		if other.gap != t.gap || t.gap == 0 {
			c.left.add(t.and(other.family))
		}
	}
	c.threats = append(c.threats, t)
}

// keepingStroke returns the pieces after which the attacker may have a tile to play
// that shows a direction's stroke.
func (c *choice) keepingStroke(along direction) pieces {
	if !c.laysNext(c.chooser) {
		return c.every.pieces
	}
	var keeping pieces
	for way := range c.waysOf(c.chooser).all() {
		if c.waysAfter(c.chooser, way)&waysShowing(along) != 0 {
			keeping |= 1 << way
		}
	}
	return keeping
}
