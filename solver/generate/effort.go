package generate

import (
	"errors"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Effort is counted from what is asked, never from the clock or from what a solver
// did or had in its caches, so it is the same on every machine. Its unit is the
// making of one changed position; the other weights are rough.
const (
	mutantEffort = 1
	surveyEffort = 2
	gameEffort   = 10
	proofEffort  = 100 // to prove and grade a puzzle, beside a few questions
)

// costlyQuestion is the effort from which one proof costs more than a whole climb of a short win.
const costlyQuestion = 1000

// errSpent ends a unit that has used up its budget.
var errSpent = errors.New("the unit's budget is spent")

// question is the effort of asking whether there is a win in n. Each move more
// multiplies it, by more where there is more choice.
func question(p puzzle.Position, n int) int64 {
	const ceiling = 1 << 40
	effort, tiles := int64(1), len(p.Tiles())
	for move := 1; move < n; move++ {
		switch {
		case tiles+2*move >= allTiles:
			effort *= 20
		case p.Variant() == puzzle.Advanced:
			effort *= 12
		default:
			effort *= 5
		}
		effort = min(effort, ceiling)
	}
	return effort
}

// afford counts an effort, and reports whether the search may go on to make it.
func (a *asker) afford(effort int64) bool {
	if a.err != nil {
		return false
	}
	if a.effort += effort; a.effort > a.budget {
		a.err = errSpent
	}
	return a.err == nil
}

// patience is the effort after which a depth that gives no new puzzle is given up.
// It stops growing with the depth, so that no request runs without end.
func (o Options) patience(n int) int64 {
	if o.goal() == Save {
		n++ // it must hold a move longer
	}
	patience := [...]int64{1: 1e6, 2: 1e6, 3: 4e6, 4: 12e6}[min(n, 4)]
	costly := n >= longWin || n >= 4 && (o.Phase == Moving || o.Variant == puzzle.Advanced)
	rare := len(o.Themes)+len(o.WithoutThemes) > 0 || o.Difficulty != anyGrade || n >= 3 && o.Unique == puzzle.LevelStrict
	if costly || rare {
		patience *= 4
	}
	return patience / max(o.impatience, 1)
}
