package search

import (
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// four is a window that has four marks for a player after any move of a family, and
// one hole, its gap. A move adds at most one mark to a window, so the window has
// three or four now.
type four struct {
	family
	along direction
	gap   cellID
	// marks holds the tiles on the four marks, but for one that the move brings.
	marks tileMask
	// holder is the tile on the gap after the move, if any.
	holder tileMask
	// made is set if the move brings the fourth mark, and so lands on the window's line.
	made bool
}

// foursOf returns a player's fours. In advanced both players have the same.
func (c *choice) foursOf(player puzzle.Colour) []four {
	side := c.sideOf(player)
	if !c.hasFours[side] {
		var windows []window
		if c.advanced || player == c.chooser || c.hasWindow(player, lineLength-1) {
			windows = c.windowsOf(player)
		}
		c.fours[side], c.hasFours[side] = c.appendFours(c.fours[side][:0], player, windows), true
	}
	return c.fours[side]
}

// windowsOf returns the windows that have three marks or more for a player.
func (c *choice) windowsOf(player puzzle.Colour) []window {
	side := c.sideOf(player)
	if !c.hasThrees[side] {
		c.threes[side], c.hasThrees[side] = c.appendWindows(c.threes[side][:0], player, lineLength-2), true
	}
	return c.threes[side]
}

// appendFours appends a player's fours after each move that does not complete a
// line. It leaves out those whose gap holds the piece that has just been played.
func (s *space) appendFours(fours []four, player puzzle.Colour, windows []window) []four {
	for i := range windows {
		w := &windows[i]
		if w.holeCount == 1 {
			fours = s.appendFoursKept(fours, player, w)
		} else {
			fours = s.appendFourMade(fours, player, w, w.holes[0], w.holes[1])
			fours = s.appendFourMade(fours, player, w, w.holes[1], w.holes[0])
		}
	}
	return fours
}

// appendFoursKept appends the moves after which a window with four marks still has four.
func (s *space) appendFoursKept(fours []four, player puzzle.Colour, w *window) []four {
	add := func(moves family, gap cellID, holder tileMask) {
		if moves = moves.and(s.every); !moves.empty() {
			fours = append(fours, four{family: moves, along: w.along, gap: gap, marks: w.marks, holder: holder})
		}
	}
	gap, turnable := w.holes[0], s.marksOnceTurned(w.along)
	// The move leaves the window alone.
	add(family{^s.lifting(w.marks | w.blockers), ^s.at(gap)}, gap, w.blockers)
	// It turns a mark that shows the stroke either way, or a tile on the gap that shows it neither way.
	add(family{s.lifting(w.marks&turnable | w.blockers&^turnable), inPlace}, gap, w.blockers)
	// It takes that tile away.
	add(family{s.lifting(w.blockers), s.landings}, gap, 0)
	// It slides a mark into the gap, and so leaves another.
	for left := tileMask(s.lifting(w.marks) & s.marking(player, w.along)); left != 0 && w.blockers == 0; left &= left - 1 {
		add(family{pieces(left.first().mask()), s.at(gap)}, s.cellOf(left.first()), 0)
	}
	return fours
}

// appendFourMade appends the moves that mark one hole of a window with three marks.
func (s *space) appendFourMade(fours []four, player puzzle.Colour, w *window, hole, gap cellID) []four {
	var moves family
	tile := s.tileOn(hole)
	if tile != 0 {
		moves = family{s.lifting(tile & s.marksOnceTurned(w.along)), s.every.targets & inPlace}
	} else {
		moves = family{s.marking(player, w.along) &^ s.lifting(w.marks), s.at(hole)}
	}
	if moves.empty() {
		return fours
	}
	return append(fours, four{family: moves, along: w.along, gap: gap, marks: w.marks | tile, holder: w.blockers &^ tile, made: true})
}
