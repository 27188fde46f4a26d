package encode

import (
	"github.com/fivefive-puzzles/fivefive/internal/engine/board"
)

// The attacker's last move but one. The clause built here holds every move that wins
// in 2, by showing that the defender has an answer to each move that it leaves out.
//
// If the attacker moves twice, the second move must win: that is "can win now".
//
// Otherwise the defender moves, and needs a spare tile: one that they may play, that
// leaves no lone tile of theirs to be moved as well, and that has somewhere to go
// where it makes no four. Call a four live if its gap is empty, holds a tile that the
// attacker could turn, or holds the spare tile. Only a live four can be completed
// after the spare tile has been played. So the attacker's move fails
//
//   - if it leaves no live four: the defender plays the spare tile harmlessly;
//   - if every live four has the same gap, and the spare tile can block it, making no four;
//   - in advanced, if the defender can complete a four first;
//   - in advanced, if the only live four is completed by a turn, and one of its marks is
//     a spare tile that holds no gap: the defender takes it away.
//
// Where no spare tile is found, as in a zugzwang, every move of the outcome is kept.

// addHopeInTwo adds every move with which the attacker may win in exactly 2.
func (c *choice) addHopeInTwo() {
	c.windows = c.AppendWindows(c.windows[:0], c.chooser, board.LineLength-2)
	if len(c.windows) == 0 && !c.Advanced() {
		return // the defender's tiles never help, so two more cannot make five
	}
	c.fours = c.appendFours(c.fours[:0], c.chooser, c.windows)
	outcomes := c.outcomes()
	c.addWins(&c.hope, c.chooser, c.fours, outcomes)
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
		spare, found := c.spareAmong(^holders, o)
		if !found {
			spare, found = c.spareAmong(holders, o)
		}
		if found {
			c.addUnanswered(o, spare, holders)
		} else {
			c.hope.add(o.term)
		}
	}
}

// addTurnsPrepared adds the moves that put a piece on the gap of a four, to be turned
// next time. These are the only live fours that appendFours leaves out.
func (c *choice) addTurnsPrepared() {
	for i := range c.windows {
		if w := &c.windows[i]; w.HoleCount == 1 && c.Advanced() {
			c.hope.add(term{c.marking(c.chooser, w.Along.Turned()), c.at(w.Holes[0])})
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
func (c *choice) addUnanswered(o *outcome, spare, holders board.Tiles) {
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
				c.addThreat(threat{moves, f.gap}, c.blocked(f, o, spare))
			}
		case f.holder == spare:
			c.hope.add(moves)
		case f.holder&board.Owned(c.chooser)&c.MarkingOnceTurned(f.along) != 0 && !c.laysNext(c.chooser):
			mark, _ := c.spareAmong(f.marks&^holders, o)
			c.addThreat(threat{term: moves}, c.everyIf(mark != 0))
		}
	}
}

// addThreat adds a threat, which the defender can answer at some of its targets.
func (c *choice) addThreat(t threat, answered targets) {
	c.hope.add(term{t.pieces, t.targets.without(answered)})
	for _, other := range c.threats {
		if other.gap != t.gap || t.gap == 0 {
			c.hope.add(t.and(other.term))
		}
	}
	c.threats = append(c.threats, t)
}

// keepingStroke returns the pieces after which the attacker may have a tile to play
// that shows a direction's stroke.
func (c *choice) keepingStroke(along board.Direction) pieces {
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
