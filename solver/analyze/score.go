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
var leastScores = [...]int{10, 25, 38, 47}

// hardestObvious is the highest grade of a puzzle whose key a shallow player finds.
const hardestObvious = 2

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

// The most of each fact that are counted.
const (
	mostCells  = 6
	mostTries  = 3
	mostLater  = 3
	mostChoice = 4
)

// Reason is one fact that a grade rests on.
type Reason struct {
	Kind ReasonKind
	// Points is what the fact adds to the score. It is zero or less for an obvious key.
	Points int
	// N is the number that the fact names, and Moves the moves.
	N     int
	Moves []puzzle.Move
}

// ReasonKind is a fixed word for a kind of reason.
type ReasonKind string

// The kinds of reason. The first comes first, and is one of the first six.
const (
	AtOnce       ReasonKind = "at-once"       // the key completes a line
	MakesFours   ReasonKind = "makes-fours"   // a player who makes fours finds the key
	BlocksFirst  ReasonKind = "blocks-first"  // one who blocks first does
	MakesThrees  ReasonKind = "makes-threes"  // one who makes threes does
	ExtendsLines ReasonKind = "extends-lines" // the plain player does
	Hidden       ReasonKind = "hidden"        // none does, and each tries N cells before it
	Tempting     ReasonKind = "tries"         // N tries tempt
	TemptingSave ReasonKind = "defences"      // N defences tempt
	NotForcing   ReasonKind = "not-forcing"   // a solver that follows only direct threats misses the line, at this move
	Crossing     ReasonKind = "crossing"      // the key makes direct threats in two directions
	NotABlock    ReasonKind = "not-a-block"   // the key of a save blocks no three or four
	OneShort     ReasonKind = "one-short"     // a solver that looks N moves ahead, one too few, misses the key
	Later        ReasonKind = "later"         // N later moves are hidden too
	Depth        ReasonKind = "depth"         // the win takes N moves
	SaveDepth    ReasonKind = "save-depth"    // the danger is N moves deep
	Choice       ReasonKind = "choice"        // there are N legal moves
)

// reasons returns the facts that earn points, after one that says whether the key is obvious.
func (f *facts) reasons() []Reason {
	all := []Reason{f.keyReason()}
	add := func(kind ReasonKind, points, n int, moves ...puzzle.Move) {
		if points > 0 {
			all = append(all, Reason{kind, points, n, moves})
		}
	}
	var tries []puzzle.Move
	for _, try := range f.tries {
		tries = append(tries, try.Move)
	}
	if f.save {
		add(TemptingSave, pointsPerTry*len(tries), len(tries), tries...)
		if f.n > 1 && f.key().blockedThrees == 0 {
			add(NotABlock, pointsForQuiet, 0)
		}
		add(SaveDepth, pointsPerMove*f.n, f.n)
	} else {
		add(Tempting, pointsPerTry*len(tries), len(tries), tries...)
		if i := slices.IndexFunc(f.buildUp(), func(m move) bool { return !m.forcing() }); i >= 0 {
			add(NotForcing, pointsForQuiet, i+1, f.attack[i].Move)
		}
		if f.key().fork() {
			add(Crossing, pointsForFork, 0)
		}
		add(Later, pointsPerLater*len(f.later), len(f.later), f.later...)
		add(Depth, pointsPerMove*(f.n-1), f.n)
	}
	if !f.shortFinds && f.n > 2 {
		add(OneShort, pointsForShort, f.n-1)
	}
	legal := len(f.key().Before.Moves())
	add(Choice, min(bits.Len(uint(legal/32)), mostChoice), legal)

	if all[0].Kind != Hidden {
		all[0].Points = min(0, leastScores[hardestObvious-1]-1-total(all))
	}
	return all
}

func (f *facts) keyReason() Reason {
	switch {
	case f.n == 1 && !f.save:
		return Reason{Kind: AtOnce}
	case f.findings.Finds(tactics.Blocker) && f.key().blockedThrees != 0:
		return Reason{Kind: BlocksFirst}
	case f.findings.Finds(tactics.Fours) && f.key().fours != 0:
		return Reason{Kind: MakesFours}
	case f.findings.Finds(tactics.Threes) && f.key().threes != 0:
		return Reason{Kind: MakesThrees}
	case f.findings.Obvious():
		return Reason{Kind: ExtendsLines}
	}
	cells := f.findings.Hidden()
	return Reason{Kind: Hidden, Points: pointsForHidden + pointsPerCell*min(cells, mostCells), N: cells}
}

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
	if n == 1 {
		return 1, 1
	}
	depth := pointsPerMove * (n - 1)
	hardest := depth + pointsForHidden + pointsPerCell*mostCells + pointsPerTry*mostTries + pointsForQuiet + pointsForFork + mostChoice
	if n > 2 {
		hardest += pointsForShort + pointsPerLater*min(n-2, mostLater)
	}
	return min(gradeOf(depth), hardestObvious), gradeOf(hardest)
}

// SaveBounds is Bounds for a save in n.
func SaveBounds(n int) (least, most int) {
	depth := pointsPerMove * n
	if n == 1 { // the key is the only safe move
		return gradeOf(depth), gradeOf(depth + mostChoice)
	}
	hardest := depth + pointsForHidden + pointsPerCell*mostCells + pointsPerTry*mostTries + pointsForQuiet + mostChoice
	if n > 2 {
		hardest += pointsForShort
	}
	return min(gradeOf(depth), hardestObvious), gradeOf(hardest)
}
