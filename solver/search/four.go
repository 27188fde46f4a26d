package search

import (
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// four is a window that has four marks for a player after any move of a term, and
// one hole, its gap. A move adds at most one mark to a window, so the window has
// three or four now.
type four struct {
	term
	along Direction
	gap   Cell
	// marks holds the tiles on the four marks, but for one that the move brings.
	marks Tiles
	// holder is the tile on the gap after the move, if any.
	holder Tiles
	// made is set if the move brings the fourth mark, and so lands on the window's line.
	made bool
}

// foursOf returns a player's fours. In advanced both players have the same.
func (c *Choice) foursOf(player puzzle.Colour) []four {
	side := c.SideOf(player)
	if !c.hasFours[side] {
		var windows []Window
		if c.Advanced() || player == c.chooser || c.HasWindow(player, LineLength-1) {
			windows = c.windowsOf(player)
		}
		c.fours[side], c.hasFours[side] = c.appendFours(c.fours[side][:0], player, windows), true
	}
	return c.fours[side]
}

// windowsOf returns the windows that have three marks or more for a player.
func (c *Choice) windowsOf(player puzzle.Colour) []Window {
	side := c.SideOf(player)
	if !c.hasThrees[side] {
		c.threes[side], c.hasThrees[side] = c.AppendWindows(c.threes[side][:0], player, LineLength-2), true
	}
	return c.threes[side]
}

// appendFours appends a player's fours after each move that does not complete a
// line. It leaves out those whose gap holds the piece that has just been played.
func (s *space) appendFours(fours []four, player puzzle.Colour, windows []Window) []four {
	for i := range windows {
		w := &windows[i]
		if w.HoleCount == 1 {
			fours = s.appendFoursKept(fours, player, w)
		} else {
			fours = s.appendFourMade(fours, player, w, w.Holes[0], w.Holes[1])
			fours = s.appendFourMade(fours, player, w, w.Holes[1], w.Holes[0])
		}
	}
	return fours
}

// appendFoursKept appends the moves after which a window with four marks still has four.
func (s *space) appendFoursKept(fours []four, player puzzle.Colour, w *Window) []four {
	add := func(moves term, gap Cell, holder Tiles) {
		if moves = moves.and(s.every); !moves.empty() {
			fours = append(fours, four{term: moves, along: w.Along, gap: gap, marks: w.Marks, holder: holder})
		}
	}
	gap, turnable := w.Holes[0], s.MarkingOnceTurned(w.Along)
	// The move leaves the window alone.
	add(term{^s.lifting(w.Marks | w.Blockers), ^s.at(gap)}, gap, w.Blockers)
	// It turns a mark that shows the stroke either way, or a tile on the gap that shows it neither way.
	add(term{s.lifting(w.Marks&turnable | w.Blockers&^turnable), inPlace}, gap, w.Blockers)
	// It takes that tile away.
	add(term{s.lifting(w.Blockers), s.landings}, gap, 0)
	// It slides a mark into the gap, and so leaves another.
	for left := Tiles(s.lifting(w.Marks) & s.marking(player, w.Along)); left != 0 && w.Blockers == 0; left &= left - 1 {
		add(term{pieces(left.First().Set()), s.at(gap)}, s.CellOf(left.First()), 0)
	}
	return fours
}

// appendFourMade appends the moves that mark one hole of a window with three marks.
func (s *space) appendFourMade(fours []four, player puzzle.Colour, w *Window, hole, gap Cell) []four {
	var moves term
	tile := s.On(hole)
	if tile != 0 {
		moves = term{s.lifting(tile & s.MarkingOnceTurned(w.Along)), s.every.targets & inPlace}
	} else {
		moves = term{s.marking(player, w.Along) &^ s.lifting(w.Marks), s.at(hole)}
	}
	if moves.empty() {
		return fours
	}
	return append(fours, four{term: moves, along: w.Along, gap: gap, marks: w.Marks | tile, holder: w.Blockers &^ tile, made: true})
}
