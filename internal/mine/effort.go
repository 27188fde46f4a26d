package mine

import "errors"

// Effort is counted from what is asked, never from the clock or from what a solver
// did or had in its caches, so it is the same on every machine. Its unit is the
// making of one changed position; the other weights are rough.
const (
	mutantEffort = 1
	gameEffort   = 10
	proofEffort  = 10 // questions, to prove and grade a puzzle
)

// errSpent ends a unit that has used up its budget.
var errSpent = errors.New("the unit's budget is spent")

// questionEffort is the effort of asking whether there is a win in n.
func questionEffort(n int, phase Phase) int64 {
	growth := int64(6)
	if phase == Moving {
		growth = 12
	}
	effort := int64(1)
	for ; n > 1; n-- {
		effort *= growth
	}
	return effort
}

func (s *search) question(n int) int64 { return questionEffort(n, s.phase) }

// afford counts an effort, and reports whether the search may go on to make it.
func (s *search) afford(effort int64) bool {
	if s.err != nil {
		return false
	}
	if s.effort += effort; s.effort > s.budget {
		s.err = errSpent
	}
	return s.err == nil
}

// patience is the effort after which a depth that gives no new puzzle is given up.
// It stops growing with the depth, so that no request runs without end.
func (r Request) patience(n int) int64 {
	const least, questions, deepest = 1_000_000, 20_000, 4
	phase := r.Phase
	if r.wants(movingThemes...) {
		phase = Moving
	}
	return (least + questions*questionEffort(min(n, deepest), phase)) / max(r.impatience, 1)
}
