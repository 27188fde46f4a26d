package analyze

import (
	"math/bits"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
)

// The points for each fact, and the most that are counted. docs/grading.md gives
// the same formula.
const (
	pointsPerMove    = 10
	pointsPerQuiet   = 6
	pointsPerTry     = 2
	pointsPerThree   = 1
	pointsPerDefence = 1
	pointsForSplit   = 4

	mostTries    = 5
	mostThrees   = 8
	mostDefences = 5
)

// leastScores holds the least score of the difficulties from 2 to 5.
var leastScores = [...]int{20, 30, 42, 52}

func (f *facts) score() int {
	score := bits.Len(uint(f.choices)) + pointsPerTry*f.tries +
		pointsPerThree*f.threes + pointsPerDefence*f.defences
	split := false
	for _, step := range f.buildUp() {
		score += pointsPerMove
		if step.Quiet() || step.Double() {
			score += pointsPerQuiet
		}
		split = split || tactics.Split(step.After)
	}
	if split {
		score += pointsForSplit
	}
	return score
}

func difficulty(score int) int {
	level := 1
	for _, least := range leastScores {
		if score >= least {
			level++
		}
	}
	return level
}
