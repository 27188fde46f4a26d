package formula

import (
	"github.com/fivefive-puzzles/fivefive/internal/engine/board"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// four is a window that has four marks for a player after any move of a term, and
// one hole, its gap. A move adds at most one mark to a window, so the window has
// three or four now.
type four struct {
	term
	along board.Direction
	gap   board.Cell
	// marks holds the tiles on the four marks, but for one that the move brings.
	marks board.Tiles
	// holder is the tile on the gap after the move, if any.
	holder board.Tiles
	// made is set if the move brings the fourth mark, and so lands on the window's line.
	made bool
}

// appendFours appends a player's fours after each move that does not complete a
// line. It leaves out those whose gap holds the piece that has just been played.
func (s *space) appendFours(fours []four, player puzzle.Colour, windows []board.Window) []four {
	add := func(f four) {
		if f.term = f.and(s.every); !f.empty() {
			fours = append(fours, f)
		}
	}
	for i := range windows {
		w := &windows[i]
		if w.HoleCount == 1 {
			s.foursKept(player, w, add)
		} else {
			s.foursMade(player, w, w.Holes[0], w.Holes[1], add)
			s.foursMade(player, w, w.Holes[1], w.Holes[0], add)
		}
	}
	return fours
}

// foursKept finds the moves after which a window with four marks still has four.
func (s *space) foursKept(player puzzle.Colour, w *board.Window, add func(four)) {
	gap := s.at(w.Holes[0])
	same := four{along: w.Along, gap: w.Holes[0], marks: w.Marks, holder: w.Blockers}

	// The move leaves the window alone.
	same.term = term{s.every.pieces &^ s.lifting(w.Marks|w.Blockers), s.every.targets.without(gap)}
	add(same)
	// It turns a mark that shows the stroke either way.
	same.term = term{s.lifting(w.Marks & s.MarkingOnceTurned(w.Along)), target(inPlace)}
	add(same)
	// It turns the tile on the gap, which shows the stroke neither way.
	same.term = term{s.lifting(w.Blockers &^ s.MarkingOnceTurned(w.Along)), target(inPlace)}
	add(same)
	// It takes that tile away.
	add(four{term: term{s.lifting(w.Blockers), s.landings}, along: w.Along, gap: w.Holes[0], marks: w.Marks})
	// It slides a mark into the gap, and so leaves another.
	for tile := range board.Tiles(s.lifting(w.Marks) & s.marking(player, w.Along)).All() {
		add(four{term: term{pieces(tile.Set()), gap}, along: w.Along, gap: s.CellOf(tile), marks: w.Marks})
	}
}

// foursMade finds the moves that mark one hole of a window with three marks.
func (s *space) foursMade(player puzzle.Colour, w *board.Window, hole, gap board.Cell, add func(four)) {
	made := four{along: w.Along, gap: gap, marks: w.Marks, holder: s.On(gap), made: true}
	if tile := s.On(hole); tile != 0 {
		made.term = term{s.lifting(tile & s.MarkingOnceTurned(w.Along)), target(inPlace)}
		made.marks |= tile
	} else if fit := s.marking(player, w.Along) &^ s.lifting(w.Marks); fit != 0 {
		made.term = term{fit, s.at(hole)}
	}
	add(made)
}
