package mine

import (
	"math/rand/v2"

	"github.com/fivefive-puzzles/fivefive/internal/game/ply"
	"github.com/fivefive-puzzles/fivefive/internal/game/window"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

const (
	allTiles    = 2 * puzzle.TilesEach
	fewestTiles = 5
	widestTable = 9 // wider tables print badly, and do not come from sensible play
	mostGroups  = 3
)

// style is the kind of position that one unit looks for. Left to itself the search
// finds the same cheap tricks again and again, so most units rule each of them out.
type style struct {
	phase Phase // Placing or Moving
	// mostTiles bounds a table in the placing phase. Near its end, tiles that run out make many keys unique.
	mostTiles int
	// underThreat lets the defender threaten to win at once, which leaves the attacker little choice.
	underThreat bool
	// mustBlock requires such a threat.
	mustBlock bool
	// openThree allows the commonest win in 2, of which there are only a few forms.
	openThree bool
	// split allows a split table, where a stranded tile must move.
	split bool
	// doubleKey allows a key that starts a double move.
	doubleKey bool
	// sampledDepth is the deepest win that is built on a random game; deeper ones step back from it.
	sampledDepth int
	// ending holds themes that the win in 2 must have, and that each step back must keep.
	ending []string
}

// drawStyle picks a style for a win in n that can meet the request.
func drawStyle(random *rand.Rand, r Request, n int) style {
	oneIn := func(odds int) bool { return random.IntN(odds) == 0 }
	advanced, needsMoving := r.Variant == puzzle.Advanced, r.wants(movingThemes...)
	s := style{
		phase:        r.Phase,
		mostTiles:    allTiles - (2*n - 1), // the win is over before the hands are empty
		underThreat:  advanced || r.wants(themeForcedBlock) || oneIn(8),
		mustBlock:    r.wants(themeForcedBlock),
		openThree:    n != 2 || advanced || oneIn(8),
		split:        !r.shuns(themeSplit) && (r.wants(themeSplit, themeClearance, themeZugzwang) || n > 3 || oneIn(2)),
		doubleKey:    !r.shuns(themeSplit, themeDoubleMove) && (r.wants(themeDoubleMove, themeClearance) || oneIn(3)),
		sampledDepth: 2 + random.IntN(2),
	}
	for _, theme := range endingThemes {
		if r.wants(theme) && n > 2 {
			s.ending, s.sampledDepth, s.openThree = append(s.ending, theme), 2, advanced
		}
	}
	// Under the advanced rule a deep win nearly always needs the hands to run out.
	crossing := advanced && (n > 3 || n == 3 && !oneIn(16) || oneIn(2)) || n <= 3 && oneIn(16)
	if needsMoving || r.wants(themeLastTile) || crossing && !r.shuns(themeLastTile) {
		s.mostTiles = allTiles - 1
	}
	if r.Phase == AnyPhase {
		s.phase = Placing
		// A deep win costs far more to find in the moving phase, so it is sought only on demand.
		if !r.wants(themeLastTile) && (needsMoving || n <= 3 && oneIn(3)) {
			s.phase = Moving
		}
	}
	return s
}

// tileLimit is mostTiles within reason: the deepest wins start from the smallest tables, and outlast the hands.
func (s style) tileLimit() int { return min(max(s.mostTiles, fewestTiles+2), allTiles-1) }

// admits is the cheap filter that a position must pass before the solver sees it.
func (s style) admits(p puzzle.Position) bool {
	switch tiles := len(p.Tiles()); {
	case PhaseOf(p) != s.phase, span(p) > widestTable, tiles < fewestTiles, p.Placing() && tiles > s.tileLimit():
		return false
	case s.mustBlock && len(ply.DirectThreats(p)) == 0:
		return false
	case !p.Placing():
		if groups := len(p.Groups()); groups > mostGroups || groups > 1 && !s.split {
			return false
		}
	}
	return (s.underThreat || !hasFour(p, p.ToMove().Other())) && (s.openThree || !hasOpenThree(p))
}

// allowsKey reports whether a legal move of p may be the key.
func (s style) allowsKey(p puzzle.Position, key puzzle.Move) bool {
	next, err := p.Play(key)
	return err == nil && (s.doubleKey || next.ToMove() != p.ToMove())
}

// hasFour reports whether a player has four tiles of a line whose last cell is empty.
func hasFour(p puzzle.Position, player puzzle.Colour) bool {
	table := window.Of(p)
	for _, tile := range p.Tiles() {
		for w := range window.Through(tile.Cell) {
			if table.Holds(w, player, window.Length-1) {
				return true
			}
		}
	}
	return false
}

// hasOpenThree reports whether the player to move can make four in a row with both ends free.
func hasOpenThree(p puzzle.Position) bool {
	table := window.Of(p)
	for _, tile := range p.Tiles() {
		for w := range window.Through(tile.Cell) {
			if table.Holds(w, p.ToMove(), 3) && !table.Taken(w.Cells()[0]) && table.Holds(w.Next(), p.ToMove(), 3) {
				return true
			}
		}
	}
	return false
}

// lineWeight weighs the open lines of the player to move.
func lineWeight(p puzzle.Position) int {
	table, total := window.Of(p), 0
	for _, tile := range p.Tiles() {
		for w := range window.Through(tile.Cell) {
			if count, open := table.Count(w, p.ToMove()); open {
				total += [...]int{0, 0, 1, 3, 3, 3}[count]
			}
		}
	}
	return total
}
