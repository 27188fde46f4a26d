package mine

import (
	"github.com/fivefive-puzzles/fivefive/internal/lines"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

const (
	allTiles    = 2 * puzzle.TilesEach
	fewestTiles = 5
	widestTable = 10 // wider tables print badly, and do not come from sensible play
	mostGroups  = 3
)

// admits is the cheap filter that a position must pass before the solver sees it.
func (s *search) admits(p puzzle.Position) bool {
	switch tiles := len(p.Tiles()); {
	case PhaseOf(p) != s.phase, span(p) > widestTable, tiles < fewestTiles:
		return false
	case p.Placing() && tiles > s.mostTiles, !p.Placing() && len(p.Groups()) > mostGroups:
		return false
	}
	return (p.Variant() == puzzle.Advanced || s.underThreat || !hasFour(p, p.ToMove().Other())) && (s.openThree || !hasOpenThree(p))
}

// hasOpenThree reports whether the player to move can make four in a row with both ends free.
func hasOpenThree(p puzzle.Position) bool {
	table := lines.Of(p)
	three := func(window lines.Window) bool {
		count, open := table.Count(window, p.ToMove())
		return open && count == 3
	}
	for _, tile := range p.Tiles() {
		for window := range lines.Through(tile.Cell) {
			if three(window) && !table.Taken(window.Cells()[0]) && three(window.Next()) {
				return true
			}
		}
	}
	return false
}

// hasFour reports whether a player has four tiles of a line whose last cell is empty.
func hasFour(p puzzle.Position, player puzzle.Colour) bool {
	table := lines.Of(p)
	for _, tile := range ofColour(p.Tiles(), player) {
		for window := range lines.Through(tile.Cell) {
			if count, open := table.Count(window, player); open && count == lines.Length-1 {
				return true
			}
		}
	}
	return false
}
