package generate

import (
	"math/rand/v2"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

const (
	allTiles      = 2 * puzzle.TilesEach
	fewestTiles   = 5
	widestTable   = 7 // wider tables print badly, and do not come from sensible play
	thinnestTable = 8
	mostStranded  = 3
	longWin       = 6
	deepestSample = 3 // deeper wins are too rare in random games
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
	// whole wants a key that does not split it either.
	whole bool
	// doubleMove allows a puzzle that rests on the double move.
	doubleMove bool
	// forcing wants a key that makes a direct threat, and quiet one that makes not even a three.
	forcing, quiet bool
	// hiddenFrom holds the shallow players that must miss the key.
	hiddenFrom []tactics.Player

	// sampledDepth is the deepest win that is built on a random game; deeper ones step back from it.
	sampledDepth int
	// interim is set for a puzzle that is only a step on the way to another.
	interim bool
	// delays makes a deep win only by a change that delays a shorter one, of as many tiles.
	delays bool
	// endsInFork keeps an open three out of the shortest win.
	endsInFork bool

	// free is set for a composer's table, which need only stay within so many groups and so wide a span.
	free           bool
	groups, widest int
}

// freeStyle returns the style for changes to a composer's table.
func freeStyle(p puzzle.Position, mostTiles int) style {
	return style{phase: PhaseOf(p), mostTiles: mostTiles, split: true, doubleMove: true, free: true, groups: max(len(p.Groups()), 2), widest: max(span(p), widestTable)}
}

// forBase returns the style of the win in n from which one of this style is made.
func (s style) forBase(n int) style {
	if !s.delays {
		s.mostTiles = min(s.mostTiles+2, allTiles-1) // stepping back takes them off again
	}
	s.mustBlock, s.quiet, s.delays, s.interim, s.split = false, false, false, true, true
	s.openThree = s.openThree && (n > 2 || !s.endsInFork)
	return s
}

// drawStyle picks a style for a puzzle in n that can meet the request.
func drawStyle(random *rand.Rand, o Options, n int) style {
	oneIn := func(odds int) bool { return random.IntN(odds) == 0 }
	advanced, save := o.Variant == puzzle.Advanced, o.goal() == Save
	limit := o.MaxTiles
	if o.Difficulty.Max == 1 {
		limit = min(limit, analyze.EasiestTiles)
		if !advanced { // with one more, a fork is too hard
			limit = min(limit, analyze.EasiestTiles-1)
		}
	}
	s := style{
		phase:        o.Phase,
		mostTiles:    allTiles - (2*n - 1), // the win is over before the hands are empty
		underThreat:  advanced || save || o.wants(analyze.ForcedBlock, analyze.BlockAndAttack) || oneIn(8) || o.Difficulty.Max == 1 && oneIn(3),
		mustBlock:    o.wants(analyze.ForcedBlock),
		openThree:    n != 2 || advanced || save || oneIn(4),
		split:        !o.shuns(analyze.Split) && (o.wants(splitThemes...) || n > 3 || oneIn(2) || n == 3 && !advanced && !oneIn(3)),
		whole:        o.shuns(analyze.Split),
		doubleMove:   !o.shuns(analyze.Split, analyze.DoubleMove) && (o.wants(doubleMoveThemes...) || oneIn(24)),
		forcing:      o.wants(analyze.Forcing) || o.Difficulty.Max == 1 && !save && n > 1,
		quiet:        o.wants(analyze.QuietKey),
		sampledDepth: deepestSample,
	}
	switch {
	case o.Difficulty.Min > analyze.HardestObvious || n >= 3 && len(o.Themes) == 0 && !oneIn(8):
		s.hiddenFrom = []tactics.Player{tactics.Plain, tactics.Fours, tactics.Threes, tactics.Blocker}
	case n >= 3 && len(o.Themes) == 0:
		s.hiddenFrom = []tactics.Player{tactics.Plain}
	}
	if n >= longWin { // so few tiles have few forms: the last move may move one, and only the plain player must miss the key
		s.mostTiles, s.hiddenFrom = s.mostTiles+1, s.hiddenFrom[:min(len(s.hiddenFrom), 1)]
	}
	// Under the advanced rule a deep win nearly always needs the hands to run out.
	crossing := advanced && (n > 3 || n == 3 && !oneIn(16) || oneIn(2)) || n <= 3 && oneIn(16)
	if o.needsMoving() || o.wants(analyze.LastTile) || crossing && !o.shuns(analyze.LastTile) {
		s.mostTiles = allTiles - 1
	}
	if o.Phase == AnyPhase {
		moving := 4 // of every twelve units
		switch {
		case advanced:
		case save: // to show that such a save holds takes seconds
			moving = 1
		case o.Difficulty.Min > n: // with tiles in hand, a short win is seldom so hard
			moving = 11
		}
		s.phase = Placing
		// A deep win costs far more to find in the moving phase, so it is sought only on demand.
		if limit == allTiles && !o.wants(analyze.LastTile) && (o.needsMoving() || n <= 3 && random.IntN(12) < moving) {
			s.phase = Moving
		}
	}
	if needsDoubleMove(o.Variant, s.phase, o.goal(), n) {
		s.doubleMove = !o.shuns(analyze.Split, analyze.DoubleMove)
	}
	// Only where tiles are both turned and moved do random games hold enough wins in 3.
	if (!advanced || s.phase == Placing) && !oneIn(8) {
		s.sampledDepth--
	}
	if advanced && s.phase == Placing && n == 4 && !save && !o.needsMoving() && !oneIn(16) {
		// With more tiles down, both readings must be asked about at every step, and duals abound.
		s.mostTiles, s.delays, s.sampledDepth = min(s.mostTiles, allTiles-4), true, 2
	}
	if !advanced && s.phase == Placing && n == 3 && !save && !o.shuns(analyze.LastTile) {
		// Nearly every small table that ends in an open four has the same key: two threes.
		s.endsInFork, s.mostTiles = oneIn(3), max(s.mostTiles, allTiles-3)
	}
	// Under the simple rule only a run of fours leaves one way on against every defence, and a four is soon found.
	if !advanced && n >= 3 && !save && o.Unique == puzzle.LevelStrict && o.Difficulty.Min <= analyze.HardestObvious {
		s.hiddenFrom, s.endsInFork, s.forcing = nil, false, s.forcing || !s.quiet && !oneIn(8)
	}
	if o.wants(analyze.Fork) && n > 2 && !advanced {
		s.sampledDepth, s.openThree = 2, false
	}
	// The deepest wins start from the smallest tables, and outlast the hands.
	s.mostTiles = min(max(s.mostTiles, fewestTiles+2), allTiles-1, limit)
	return s
}

// needsDoubleMove reports whether nearly every puzzle of a kind rests on the double move.
// Given one free move, the defender can prepare a double move that blocks both ends of an
// open four, and nine tiles are too few for a deep win that never gives one.
func needsDoubleMove(variant puzzle.Variant, phase Phase, goal Goal, n int) bool {
	return variant == puzzle.Simple && phase == Moving && goal == Win && n >= 4
}

// admits is the cheap filter that a position must pass before the solver sees it.
func (s style) admits(p puzzle.Position) bool {
	switch tiles := len(p.Tiles()); {
	case PhaseOf(p) != s.phase, p.Placing() && tiles > s.mostTiles:
		return false
	case s.free:
		return span(p) <= s.widest && len(p.Groups()) <= s.groups
	case span(p) > widestTable, thinness(p) > thinnestTable, tiles < min(fewestTiles, s.mostTiles):
		return false
	case s.mustBlock && len(p.DirectThreats()) == 0:
		return false
	case !p.Placing():
		if groups := len(p.Groups()); groups > 1 && (!s.split || groups > 2 || len(p.Stranded()) > mostStranded) {
			return false
		}
	}
	if s.underThreat && s.openThree { // as always under the advanced rule
		return true
	}
	table, mover := tactics.Of(p), p.ToMove()
	for _, tile := range p.Tiles() {
		for w := range tactics.Through(tile.Cell) {
			if !s.underThreat && tile.Colour != mover && table.Holds(w, mover.Other(), tactics.Length-1) ||
				!s.openThree && tile.Colour == mover && isOpenThree(table, w, mover) {
				return false
			}
		}
	}
	return true
}

// allowsKey reports whether a move of p may be the key.
func (s style) allowsKey(p puzzle.Position, key puzzle.Move) bool {
	next, err := p.Play(key)
	step := tactics.Step{Before: p, Move: key, After: next}
	return err == nil && (s.doubleMove || !step.Double()) && (!s.whole || !next.Split()) &&
		(!s.forcing || len(step.Threats()) > 0) && (!s.quiet || step.Quiet() && !holdsThrough(tactics.Of(next), key.To, p.ToMove(), 3))
}

// holdsThrough reports whether an open window through a cell holds so many tiles of a player.
func holdsThrough(table *tactics.Table, cell puzzle.Cell, player puzzle.Colour, tiles int) bool {
	return slices.ContainsFunc(slices.Collect(tactics.Through(cell)), func(w tactics.Window) bool { return table.Holds(w, player, tiles) })
}

// isOpenThree reports whether a player can make four in a row with both ends free, of which
// the window's first cell is one.
func isOpenThree(table *tactics.Table, w tactics.Window, player puzzle.Colour) bool {
	return table.Holds(w, player, 3) && !table.Taken(w.Cells()[0]) && table.Holds(w.Next(), player, 3)
}
