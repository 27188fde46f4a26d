package solver

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/search"
)

// exemptDepth is the greatest N at which one key is enough for every level: the
// move that completes the line is exempt from uniqueness.
const exemptDepth = 2

// level returns the level of a win in exactly n, given its keys, or two of them. If the level
// is at least enough, it may return enough instead.
func (q *Inquiry) level(p puzzle.Position, keys []puzzle.Move, n int, enough puzzle.Level) puzzle.Level {
	switch {
	case len(keys) == 0:
		q.Keep(search.ErrContradiction)
		return 0
	case len(keys) > 1:
		return puzzle.LevelNone
	case n <= exemptDepth:
		return puzzle.LevelStrict
	}
	next, _ := p.Play(keys[0]) // it is legal
	hasLine := false
	q.eachLongestDefence(next, p.ToMove(), n-1, nil, func(_ []puzzle.Move, defended puzzle.Position) bool {
		rest := q.level(defended, q.SomeKeys(defended, n-1, 2), n-1, enough)
		hasLine = hasLine || rest >= puzzle.LevelLine
		if rest < puzzle.LevelStrict {
			enough = min(enough, puzzle.LevelLine)
		}
		return !hasLine || enough == puzzle.LevelStrict
	})
	if !hasLine {
		return puzzle.LevelKey
	}
	return max(enough, puzzle.LevelLine)
}

// duals calls report with each place, on a longest defence, where the attacker has
// several ways on, until report returns false. In p, which the moves before lead
// to, the attacker wins in exactly n with the one key given.
func (q *Inquiry) duals(p puzzle.Position, key puzzle.Move, n int, before []puzzle.Move, report func(after, moves []puzzle.Move) bool) (more bool) {
	if n <= exemptDepth {
		return true
	}
	next, _ := p.Play(key) // it is legal
	return q.eachLongestDefence(next, p.ToMove(), n-1, append(slices.Clip(before), key), func(moves []puzzle.Move, defended puzzle.Position) bool {
		switch keys := q.Keys(defended, n-1); len(keys) {
		case 0:
			q.Keep(search.ErrContradiction)
			return false
		case 1:
			return q.duals(defended, keys[0], n-1, moves, report)
		default:
			return report(moves, keys)
		}
	})
}

// eachLongestDefence calls visit with each way for the defender to answer that leaves
// a win in exactly n, most natural first, until visit returns false. In p the
// attacker has just moved, and needs exactly n more moves. The moves given to visit
// are before followed by the defence, which is empty after a double move.
func (q *Inquiry) eachLongestDefence(p puzzle.Position, attacker puzzle.Colour, n int,
	before []puzzle.Move, visit func(moves []puzzle.Move, next puzzle.Position) bool,
) (more bool) {
	if p.ToMove() == attacker {
		return visit(before, p)
	}
	longest := q.working(question{Position: p, Attacker: attacker, N: n - 1})
	for step := range tactics.Natural(p, tactics.Defending) {
		if q.Err != nil || slices.Contains(longest, step.Move) && !q.eachLongestDefence(step.After, attacker, n, append(slices.Clip(before), step.Move), visit) {
			return false
		}
	}
	return true
}
