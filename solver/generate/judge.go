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
	// cost is what the draft lacks, by the objective; a perfect puzzle costs nothing.
	cost int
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
	d := draft{Position: p, key: from.key}
	lookFirst := len(from.cooks) == 0 && j.n > 2 // a short win is quicker to prove than to look at
	if lookFirst && (!j.look(&d) || d.cost > limit) || !j.pickKey(&d, from, limit) {
		return d, false
	}
	if !lookFirst {
		j.look(&d)
	}
	if d.cost+cooksCost(d) > limit {
		return d, false
	}
	if len(d.cooks) == 0 {
		for _, move := range without(j.suspects, from.cooks) {
			if move != from.key && j.isCook(p, move) {
				if d.cooks = append(d.cooks, move); d.cost+cooksCost(d) > limit {
					return d, false
				}
			}
		}
	}
	if (!j.composed || len(d.cooks) == 0) && j.tooShort(p) || !j.findDual(&d, from) {
		return d, false
	}
	if d.sound() && !j.audit(&d, limit) {
		return d, false
	}
	d.cost += cooksCost(d)
	return d, d.cost <= limit && j.err == nil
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
			d.dual, d.cost = found, d.cost+dualCost+found.extra*cookCost/2
			break
		} else if j.level == puzzle.LevelLine && found.after != nil {
			d.defences[i] = found.after[1:]
		}
	}
	return true
}

func cooksCost(d draft) int { return cookCost * len(d.cooks) }

// look sets the part of the cost that needs no solver. It reports whether the key is legal.
func (j *judge) look(d *draft) bool {
	if _, err := d.Play(d.key); err != nil {
		return false
	}
	if j.surprise != 0 || j.temptation != 0 {
		d.seen = j.sees(d.Position, d.key)
	}
	d.cost = j.lookCost(d.Position, d.seen)
	return true
}

// pickKey tries the solutions of the draft before. The first that still solves is the key.
func (j *judge) pickKey(d *draft, from draft, limit int) (found bool) {
	moves := slices.Concat([]puzzle.Move{from.key}, from.cooks)
	mayBeKey := func(move puzzle.Move) bool { return j.keys == nil || slices.Contains(j.keys, move) }
	for i, move := range moves {
		switch {
		case !found && mayBeKey(move) && j.isKey(d.Position, move, j.n):
			d.key, found = move, true
		case !found && !slices.ContainsFunc(moves[i+1:], mayBeKey):
			return false
		case (found || !mayBeKey(move)) && j.isCook(d.Position, move):
			if d.cooks = append(d.cooks, move); cooksCost(*d) > limit {
				return false
			}
		}
	}
	return found
}

// audit finishes the assessment of a draft that has no known fault.
func (j *judge) audit(d *draft, limit int) bool {
	if j.goal == Win && j.n > 1 && j.temptation > 0 && !j.hasNearMiss(d.Position, d.key) {
		d.cost += j.nearMissCost()
	}
	if d.cost > limit {
		return false
	}
	for _, p := range j.readings(d.Position) {
		moves, few := j.solutions(p, mostCooks+1)
		if !few {
			return false
		}
		if len(moves) > 1 {
			j.suspect(moves)
			d.cooks = without(moves, []puzzle.Move{d.key})
			break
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

// without returns a copy of a list, less some of its items.
func without[T comparable](list, gone []T) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return slices.Contains(gone, item) })
}
