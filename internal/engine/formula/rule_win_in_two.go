package formula

import (
	"github.com/fivefive-puzzles/fivefive/internal/engine/board"
)

// The attacker's last move but one. The clause built here holds every move that wins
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

// requireWinInTwo adds every move with which the attacker may win in exactly 2.
func (c *Choice) requireWinInTwo() {
	c.windows = c.AppendWindows(c.windows[:0], c.chooser, board.LineLength-2)
	if len(c.windows) == 0 && !c.Advanced() {
		return // the defender's tiles never help, so two more cannot make five
	}
	c.fours = c.appendFours(c.fours[:0], c.chooser, c.windows)
	outcomes := c.outcomes()
	c.addWins(&c.candidates, c.chooser, c.fours, outcomes)
	c.addTurnsPrepared()

	var holders board.Tiles
	for i := range c.fours {
		holders |= c.fours[i].holder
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
			c.candidates.add(o.term)
		}
	}
}

// addTurnsPrepared adds the moves that put a piece on the gap of a four, to be turned
// next time. These are the only live fours that appendFours leaves out.
func (c *Choice) addTurnsPrepared() {
	for i := range c.windows {
		if w := &c.windows[i]; w.HoleCount == 1 && c.Advanced() {
			c.candidates.add(term{c.marking(c.chooser, w.Along.Turned()), c.at(w.Holes[0])})
		}
	}
}

// threat is a four that the attacker may be able to complete after the moves of a term.
type threat struct {
	term
	gap board.Cell // none if the defence is not a block
}

// addUnanswered adds the moves of an outcome that leave a threat with no answer, or
// two threats that one block does not stop.
func (c *Choice) addUnanswered(o *outcome, free, holders board.Tiles) {
	c.threats = c.threats[:0]
	for i := range c.fours {
		f := &c.fours[i]
		moves := f.and(o.term)
		switch {
		case moves.empty():
		case f.holder == 0:
			if c.Advanced() { // the attacker's fours are the defender's too
				moves = term{moves.pieces & c.keepingStroke(f.along), moves.targets.without(c.fillable(f, o))}
			}
			if !moves.empty() {
				c.addThreat(threat{moves, f.gap}, c.blocked(f, o, free))
			}
		case f.holder == free:
			c.candidates.add(moves)
		case f.holder&board.Owned(c.chooser)&c.MarkingOnceTurned(f.along) != 0 && !c.laysNext(c.chooser):
			mark, _ := c.freeAmong(f.marks&^holders, o)
			c.addThreat(threat{term: moves}, c.everyIf(mark != 0))
		}
	}
}

// addThreat adds a threat, which the defender can answer at some of its targets.
func (c *Choice) addThreat(t threat, answered targets) {
	c.candidates.add(term{t.pieces, t.targets.without(answered)})
	for _, other := range c.threats {
		if other.gap != t.gap || t.gap == 0 {
			c.candidates.add(t.and(other.term))
		}
	}
	c.threats = append(c.threats, t)
}

// keepingStroke returns the pieces after which the attacker may have a tile to play
// that shows a direction's stroke.
func (c *Choice) keepingStroke(along board.Direction) pieces {
	if !c.laysNext(c.chooser) {
		return c.every.pieces
	}
	var keeping pieces
	for way := range c.Ways(c.chooser).All() {
		if c.WaysAfter(c.chooser, way)&board.WaysShowing(along) != 0 {
			keeping |= 1 << way
		}
	}
	return keeping
}
