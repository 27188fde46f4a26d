package analyze

import (
	"math/bits"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Max is the greatest grade; the least is 1.
const Max = len(leastScores) + 1

// leastScores holds the least score of each grade from 2 up.
var leastScores = [...]int{13, 29, 43, 51}

// hardestObvious is the highest grade of a puzzle whose key a shallow player finds.
const hardestObvious = 2

// The largest table of grade 1. To find even a plain idea on a larger one is work.
const (
	EasiestTiles = 14
	easiestMoves = 150
)

// The points for each fact.
const (
	pointsPerMove   = 5
	pointsForHidden = 10
	pointsPerCell   = 2
	pointsForQuiet  = 4
	pointsForFork   = 5
	pointsForShort  = 3
	pointsPerTry    = 2
	pointsPerLater  = 4
)

// The work of reading a table: a point for every so many tiles beyond the first few, and for
// every so many strokes. The legal moves earn a point each time that they double.
const (
	tilesAtAGlance  = 8
	tilesPerPoint   = 2
	strokesPerPoint = 12
	fewestChoices   = 32
)

// The most of each fact that are counted.
const (
	mostCells   = 6
	mostTries   = 3
	mostLater   = 3
	mostChoice  = 4
	mostStrokes = 3
)

// Reason is one fact that a grade rests on. [Reason.Say] puts it in words.
type Reason struct {
	kind reasonKind
	// Points is what the fact adds to the score. It is zero or less for an obvious key.
	Points int

	n     int // the number that the fact names
	moves []puzzle.Move
}

// reasonKind names a kind of reason, and its message.
type reasonKind string

// The kinds of reason. The first comes first, and is one of the first six.
const (
	atOnce        reasonKind = "at-once"       // the key completes a line
	makesFours    reasonKind = "makes-fours"   // a player who makes fours finds the key
	blocksFirst   reasonKind = "blocks-first"  // one who blocks first does
	makesThrees   reasonKind = "makes-threes"  // one who makes threes does
	extendsLines  reasonKind = "extends-lines" // the plain player does
	hiddenKey     reasonKind = "hidden"        // none does, and each tries n cells before it
	tempting      reasonKind = "tries"         // n tries tempt
	temptingSave  reasonKind = "defences"      // n defences tempt
	notForcing    reasonKind = "not-forcing"   // a solver that follows only direct threats misses the line, at this move
	crossing      reasonKind = "crossing"      // the key makes direct threats in two directions
	notABlock     reasonKind = "not-a-block"   // the key of a save blocks no three or four
	oneShort      reasonKind = "one-short"     // a solver that looks n moves ahead, one too few, misses the key
	laterMoves    reasonKind = "later"         // n later moves are hidden too
	winDepth      reasonKind = "depth"         // the win takes n moves
	saveDepth     reasonKind = "save-depth"    // the danger is n moves deep
	choice        reasonKind = "choice"        // there are n legal moves
	tilesToRead   reasonKind = "tiles"         // n tiles are down
	strokesToRead reasonKind = "strokes"       // they show n strokes
	crowded       reasonKind = "crowded"       // the table is too large for grade 1
)

// reasons returns the facts that earn points, after one that says whether the key is obvious.
func (f *facts) reasons() []Reason {
	all := []Reason{f.keyReason()}
	add := func(kind reasonKind, points, n int, moves ...puzzle.Move) {
		if points > 0 {
			all = append(all, Reason{kind, points, n, moves})
		}
	}
	if f.save {
		add(temptingSave, pointsPerTry*len(f.tries), len(f.tries), f.tries...)
		if f.n > 1 && f.key().blockedThrees == 0 {
			add(notABlock, pointsForQuiet, 0)
		}
		add(saveDepth, pointsPerMove*f.n, f.n)
	} else {
		add(tempting, pointsPerTry*len(f.tries), len(f.tries), f.tries...)
		if i := slices.IndexFunc(f.buildUp(), func(m move) bool { return !m.forcing() }); i >= 0 {
			add(notForcing, pointsForQuiet, i+1, f.attack[i].Move)
		}
		if f.key().fork() {
			add(crossing, pointsForFork, 0)
		}
		add(laterMoves, pointsPerLater*len(f.later), len(f.later), f.later...)
		add(winDepth, pointsPerMove*(f.n-1), f.n)
	}
	if !f.shortFinds && f.n > 2 {
		add(oneShort, pointsForShort, f.n-1)
	}
	tiles, legal, strokes := f.key().Before.Tiles(), len(f.key().Before.Moves()), 0
	for _, tile := range tiles {
		strokes += bits.OnesCount(uint(tile.Strokes))
	}
	add(tilesToRead, tilePoints(len(tiles)), len(tiles))
	add(strokesToRead, min(strokes/strokesPerPoint, mostStrokes), strokes)
	add(choice, min(bits.Len(uint(legal/fewestChoices)), mostChoice), legal)
	if len(tiles) > EasiestTiles || legal > easiestMoves {
		add(crowded, leastScores[0]-total(all), 0)
	}
	if all[0].kind != hiddenKey {
		all[0].Points = min(0, leastScores[hardestObvious-1]-1-total(all))
	}
	return all
}

func (f *facts) keyReason() Reason {
	switch {
	case f.n == 1 && !f.save:
		return Reason{kind: atOnce}
	case f.findings.Finds(tactics.Blocker) && f.key().blockedThrees != 0:
		return Reason{kind: blocksFirst}
	case f.findings.Finds(tactics.Fours) && f.key().fours != 0:
		return Reason{kind: makesFours}
	case f.findings.Finds(tactics.Threes) && f.key().threes != 0:
		return Reason{kind: makesThrees}
	case f.findings.Obvious():
		return Reason{kind: extendsLines}
	}
	cells := f.findings.Hidden()
	return Reason{kind: hiddenKey, Points: pointsForHidden + pointsPerCell*min(cells, mostCells), n: cells}
}

func tilePoints(tiles int) int { return (tiles - tilesAtAGlance) / tilesPerPoint }

func total(reasons []Reason) (score int) {
	for _, reason := range reasons {
		score += reason.Points
	}
	return score
}

func gradeOf(score int) int {
	grade := 1
	for _, least := range leastScores {
		if score >= least {
			grade++
		}
	}
	return grade
}

// Bounds returns two grades that every win in n lies between. Either may be out of reach.
func Bounds(n int) (least, most int) {
	return bounds(n, pointsPerMove*(n-1), pointsForFork+pointsPerLater*min(n-2, mostLater))
}

// SaveBounds is Bounds for a save in n.
func SaveBounds(n int) (least, most int) { return bounds(n, pointsPerMove*n, 0) }

// bounds takes the points for the depth, and the most that only this goal can earn.
func bounds(n, depth, own int) (least, most int) {
	if n == 1 { // the key wins at once, or is the only safe move
		return 1, hardestObvious
	}
	hardest := depth + own + pointsForHidden + pointsPerCell*mostCells + pointsPerTry*mostTries + pointsForQuiet +
		tilePoints(2*puzzle.TilesEach) + mostStrokes + mostChoice
	if n > 2 {
		hardest += pointsForShort
	}
	return min(gradeOf(depth), hardestObvious), gradeOf(hardest)
}
