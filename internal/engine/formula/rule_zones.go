package formula

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/engine/board"
)

// Relevance zones. An answer that beats one defence usually beats every defence that
// leaves a few cells and tiles alone, since the two moves then commute. So the answer
// is played first, out of turn, and the cells and tiles on which its win in 2 rests
// are read off the board. One clause rules out all the defences that miss them.

// ExcludeAnswered rules out defences after which a given move wins in 2 for the
// attacker. The move may come from any position: its win is proved here afresh.
func (c *Choice) ExcludeAnswered(answer board.Move) {
	attacker := c.chooser.Other()
	lays := c.InHand(attacker) > 0
	if lays && c.InHand(c.chooser) < 2 || !lays && c.Alternates() {
		return
	}
	var outcomes []outcome
	if !lays {
		outcomes = c.outcomes() // they describe the table before the answer
	}
	undo, legal := c.PlayOutOfTurn(answer)
	if !legal {
		return
	}
	c.windows = c.AppendWindows(c.windows[:0], attacker, board.LineLength-1)
	c.windows = slices.DeleteFunc(c.windows, func(w board.Window) bool { return w.HoleCount != 1 })
	if lays {
		c.excludeForked(answer)
	} else {
		c.excludeOutrun(answer, outcomes)
	}
	c.Undo(undo)
}

// excludeForked deals with an answer that is laid, while the defender has two tiles to
// lay: one now and one after it. Nothing is lifted, so the answer stays legal and its
// fours stay, unless the defender takes its cell or their gaps. The defence fails if
// it leaves two gaps that the attacker can fill, or one that they fill by turning,
// and gives the defender no four that they can complete first.
func (c *Choice) excludeForked(answer board.Move) {
	gaps, turns := c.sureGaps()
	missing := c.landings.without(c.at(answer.To))
	switch {
	case turns || len(gaps) > 2:
	case len(gaps) == 2:
		missing = missing.without(c.at(gaps[0])).without(c.at(gaps[1]))
	default:
		return
	}
	c.windows = c.AppendWindows(c.windows[:0], c.chooser, board.LineLength-2)
	c.fours = c.appendFours(c.fours[:0], c.chooser, c.windows)
	var harmless [maxPieces]targets
	for piece := range c.every.pieces.all() {
		harmless[piece] = missing
	}
	for i := range c.fours {
		if f := &c.fours[i]; f.holder == 0 {
			for piece := range (f.pieces & c.keepingStroke(f.along)).all() {
				harmless[piece] = harmless[piece].without(f.targets)
			}
		}
	}
	c.excludeEach(&harmless)
}

// sureGaps returns the different empty gaps that the attacker can fill with their
// next move, on a whole table, and whether they can fill a gap by turning its tile.
func (c *Choice) sureGaps() (gaps []board.Cell, turns bool) {
	attacker := c.chooser.Other()
	own, lays := board.Owned(attacker), c.InHand(attacker) > 0
	gaps = c.gaps[:0]
	for i := range c.windows {
		w := &c.windows[i]
		fills := own&c.Marking(attacker, w.Along)&^w.Marks != 0
		if lays {
			fills = c.Ways(attacker)&board.WaysShowing(w.Along) != 0
		}
		if w.Blockers != 0 {
			turns = turns || !lays && w.Blockers&own&c.MarkingOnceTurned(w.Along) != 0
		} else if fills && !slices.Contains(gaps, w.Holes[0]) {
			gaps = append(gaps, w.Holes[0])
		}
	}
	c.gaps = gaps
	return gaps, turns
}

// excludeOutrun deals with an answer that leaves a lone tile of the attacker's, which
// then fills the gap of a four in a double move.
func (c *Choice) excludeOutrun(answer board.Move, outcomes []outcome) {
	attacker := c.chooser.Other()
	for i := range c.windows {
		w := &c.windows[i]
		for tile := range (board.Owned(attacker) & c.Marking(attacker, w.Along) &^ w.Marks).All() {
			if w.Blockers == 0 && c.Neighbours(tile) == 0 && answer.From != answer.To {
				c.excludeLeavingLone(tile, w, answer, outcomes)
				return
			}
		}
	}
}

// excludeLeavingLone rules out the defences that keep a double move working. Such a
// defence leaves the table whole, so the attacker moves next and may lift any tile.
// It lifts no mark of the window, and takes neither the gap nor the answer's cell. And
// after both moves, all but the lone tile are one group, which the lone tile does not
// touch; that also keeps the answer's cell within reach.
func (c *Choice) excludeLeavingLone(lone board.Tile, w *board.Window, answer board.Move, outcomes []outcome) {
	others := c.Down() &^ lone.Set()
	open := c.landings.without(c.at(answer.To)).without(c.at(w.Holes[0])).without(c.beside(c.CellOf(lone)))
	var harmless [maxPieces]targets
	for piece := range (c.every.pieces &^ c.lifting(w.Marks)).all() {
		stays := others &^ board.Tiles(c.lifting(1<<piece))
		if c.GroupOf(stays) != stays {
			continue
		}
		for to := range open.all() {
			if c.Touching(c.cells[to])&stays != 0 {
				harmless[piece] = harmless[piece].or(target(to))
			}
		}
		if c.GroupOf(others) == others {
			harmless[piece] = harmless[piece].or(target(inPlace))
		}
		harmless[piece] = harmless[piece].and(leavingWhole(piece, outcomes))
	}
	c.excludeEach(&harmless)
}

// leavingWhole returns the targets at which a piece leaves the table whole.
func leavingWhole(piece int, outcomes []outcome) targets {
	var whole targets
	for i := range outcomes {
		if o := &outcomes[i]; o.whole && o.pieces>>piece&1 != 0 {
			whole = whole.or(o.targets)
		}
	}
	return whole
}

// excludeEach rules out some targets for each piece, in as few clauses as are plain.
func (c *Choice) excludeEach(byPiece *[maxPieces]targets) {
	for left := c.every.pieces; left != 0; {
		var moves term
		for piece := range left.all() {
			if moves.pieces == 0 || byPiece[piece] == moves.targets {
				moves = term{moves.pieces | 1<<piece, byPiece[piece]}
			}
		}
		c.exclude(moves)
		left &^= moves.pieces
	}
}
