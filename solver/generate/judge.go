package generate

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// draft is a position on its way to being a puzzle: the key solves it, in no fewer
// moves than the judge's N, but the cooks do too.
type draft struct {
	puzzle.Position
	key   puzzle.Move
	cooks []puzzle.Move
	dual  dual
	// defences holds, for each reading, a defence that leaves one way on.
	defences [2][]puzzle.Move
	seen     tactics.Findings
	// lack is what the objective misses in it.
	lack int
}

// cost is what a draft lacks in all; a perfect puzzle costs nothing.
func (d draft) cost() int {
	return d.lack + cookCost*len(d.cooks) + dualCost*min(d.dual.extra, 1) + cookCost/2*d.dual.extra
}

func (d draft) sound() bool { return len(d.cooks) == 0 && d.dual.extra == 0 }

// mostCooks is the most that a draft may have and still be worth mending.
const mostCooks = 11

// judge weighs the drafts of one puzzle: a win or a save in exactly n.
//
// Proving that a key is the only one costs as much as trying a hundred moves one by
// one, and a small change seldom brings a new cook. So a judge remembers the moves
// that solved earlier drafts, tries those first, and asks for the proof only when all
// but one of them fail.
type judge struct {
	*asker
	objective
	goal  Goal
	n     int
	level puzzle.Level
	// composed is set for a composer's puzzle, which cannot be dropped for another: every
	// defence is tried, and a shorter win is a cook to be mended.
	composed bool
	suspects []puzzle.Move
	// keys, if set, holds the only moves that may be the key, and kept the cells that may not change.
	keys []puzzle.Move
	kept []puzzle.Cell
}

// assess returns the draft for p, which is a change to another draft, or false if it is
// none or costs more than limit. The cheapest tests come first.
func (j *judge) assess(p puzzle.Position, from draft, limit int) (draft, bool) {
	d, tried := draft{Position: p, key: from.key}, append([]puzzle.Move{from.key}, from.cooks...)
	lookFirst := len(from.cooks) == 0 && j.n > 2 // a short win is quicker to prove than to look at
	ok := (!lookFirst || j.look(&d, limit)) &&
		j.pickKey(&d, tried) && j.addCooks(&d, tried, limit) &&
		(len(d.cooks) > 0 || j.addCooks(&d, without(j.suspects, tried), limit)) &&
		(j.composed && len(d.cooks) > 0 || !j.tooShort(p)) &&
		(lookFirst || j.look(&d, limit)) &&
		j.findDual(&d, from) &&
		(!d.sound() || j.audit(&d, limit))
	return d, ok && d.cost() <= limit && j.Err == nil
}

// findDual adds a draft's dual. A line is dear to find, so a change that loses the one that
// the draft before had is dropped.
func (j *judge) findDual(d *draft, from draft) bool {
	for i, p := range j.readings(d.Position) {
		if d.defences[i] = from.defences[i]; d.defences[i] != nil {
			if j.keepsLine(p, d.key, d.defences[i]) {
				continue
			}
			if from.dual.extra == 0 && !j.composed {
				return false
			}
		}
		found := j.dualOf(p, d.key, j.n)
		if d.defences[i] = nil; found.extra > 0 {
			d.dual = found
			break
		} else if j.level == puzzle.LevelLine && found.after != nil {
			d.defences[i] = found.after[1:]
		}
	}
	return true
}

// look sets the part of the cost that needs no solver. It reports whether the key is legal, and the cost within limit.
func (j *judge) look(d *draft, limit int) bool {
	if d.CheckMove(d.key) != nil {
		return false
	}
	if j.surprise != 0 || j.temptation != 0 {
		d.seen = j.sees(d.Position, d.key)
	}
	d.lack = j.lookCost(d.Position, d.seen)
	return d.cost() <= limit
}

// pickKey takes as the key the first of some moves that may be one, and solves the draft.
func (j *judge) pickKey(d *draft, moves []puzzle.Move) bool {
	return slices.ContainsFunc(moves, func(move puzzle.Move) bool {
		d.key = move
		return (j.keys == nil || slices.Contains(j.keys, move)) && j.isKey(d.Position, move, j.n)
	})
}

// addCooks adds those of some moves that solve the draft too, and reports whether its cost stays within limit.
func (j *judge) addCooks(d *draft, moves []puzzle.Move, limit int) bool {
	for _, move := range moves {
		if d.cost() <= limit && move != d.key && j.isCook(d.Position, move) {
			d.cooks = append(d.cooks, move)
		}
	}
	return d.cost() <= limit
}

// audit finishes the assessment of a draft that has no known fault.
func (j *judge) audit(d *draft, limit int) bool {
	if j.goal == Win && j.n > 1 && j.temptation > 0 && !j.hasNearMiss(d.Position, d.key) {
		d.lack += j.nearMissCost()
	}
	if d.cost() > limit {
		return false
	}
	for _, p := range j.readings(d.Position) {
		moves, few := j.solutions(p, mostCooks+1)
		if few && len(moves) > 1 {
			j.suspect(moves)
			d.cooks = without(moves, []puzzle.Move{d.key})
		}
		if len(moves) != 1 {
			return few
		}
	}
	return true
}

// suspect adds moves to those that are tried first, and forgets the oldest of too many.
func (j *judge) suspect(moves []puzzle.Move) {
	j.suspects = append(without(moves, j.suspects), j.suspects...)
	j.suspects = j.suspects[:min(len(j.suspects), 2*mostCooks)]
}

// hasNearMiss reports whether one of the tries that look better than the key fails to exactly one defence.
func (j *judge) hasNearMiss(p puzzle.Position, key puzzle.Move) bool {
	j.survey.Load(p)
	return slices.ContainsFunc(j.survey.Rivals(tactics.Plain, triesWanted, key), func(try puzzle.Move) bool {
		next, _ := p.Play(try)
		return next.ToMove() != p.ToMove() && len(j.holding(next, j.n-1, 2)) == 1
	})
}

// count counts the items that pass a test.
func count[T any](list []T, test func(T) bool) (n int) {
	for _, item := range list {
		if test(item) {
			n++
		}
	}
	return n
}

// without returns a copy of a list, less some of its items.
func without[T comparable](list, gone []T) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return slices.Contains(gone, item) })
}
