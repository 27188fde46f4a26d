// Package difficulty is the formula that grades a puzzle, which docs/grading.md gives in words.
package difficulty

import "math/bits"

// Max is the greatest grade; the least is 1.
const Max = len(leastScores) + 1

// The points for each fact.
const (
	pointsPerMove    = 10
	pointsPerQuiet   = 6
	pointsPerTry     = 2
	pointsPerThree   = 1
	pointsPerDefence = 1
	pointsForSplit   = 4
)

// The most of each fact that are counted.
const (
	MostTries    = 5
	MostThrees   = 8
	MostDefences = 5

	// CountedFrom is the shortest win in which threes and defences count.
	CountedFrom = 3
)

// mostChoices is at least the legal moves of any position: each of nine tiles turns,
// or moves to one of the eight cells round another tile. A table that is being laid
// is one group, so it has fewer than half as many cells for twice as many ways.
const mostChoices = 9 * (1 + 8*17)

// leastScores holds the least score of each grade from 2 up.
var leastScores = [...]int{20, 30, 42, 52}

// Facts is what a score is made of.
type Facts struct {
	WinIn    int
	Quiet    int  // moves before the last that are quiet or start a double move
	Split    bool // whether the table is split after a move before the last
	Choices  int  // first moves that do not lose at once
	Tries    int  // cells on which one of those, not a key, makes a direct threat
	Threes   int  // cells on which one makes a three
	Defences int  // cells of the longest defences that need another answer than the main line's
}

// Score returns the sum of the points.
func (f Facts) Score() int {
	score := pointsPerMove*(f.WinIn-1) + pointsPerQuiet*f.Quiet + bits.Len(uint(f.Choices)) +
		pointsPerTry*f.Tries + pointsPerThree*f.Threes + pointsPerDefence*f.Defences
	if f.Split {
		score += pointsForSplit
	}
	return score
}

// Of returns the grade of a score.
func Of(score int) int {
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
	easiest := Facts{WinIn: n, Choices: 1}
	hardest := Facts{WinIn: n, Quiet: n - 1, Split: n > 1, Choices: mostChoices, Tries: MostTries}
	if n >= CountedFrom {
		hardest.Threes, hardest.Defences = MostThrees, MostDefences
	}
	return Of(easiest.Score()), Of(hardest.Score())
}
