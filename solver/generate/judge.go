package generate

import (
	"iter"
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

const (
	mostDuals     = 8  // more are not counted
	defencesTried = 12 // longest defences of each kind among which a main line is sought
)

// dual is a place after the key where several moves win.
type dual struct {
	// extra is how many moves too many there are, or 0 if there is no dual.
	extra   int
	reading puzzle.LoneTile
	after   []puzzle.Move // the moves that lead there; with no dual, the key and a defence that leaves one way on
	n       int           // the moves that the attacker has left
	moves   []puzzle.Move // those that win there, unless they are too many to count
}

// dualOf returns what keeps a win in exactly n, with this key, below the level
// asked for. For LevelLine that is the dual that is nearest to being mended; for LevelStrict
// it is the first, with the extra moves of them all. To find none proves the level.
func (j *judge) dualOf(p puzzle.Position, key puzzle.Move, n int) (found dual) {
	if n <= 2 || j.level <= puzzle.LevelKey || j.goal == Save {
		return dual{}
	}
	after, _ := p.Play(key)
	tried := map[bool]int{}
	for moves, defended := range defences(after, p.ToMove(), []puzzle.Move{key}) {
		// A stranded tile must be moved, so these defences are the likeliest to leave one way on.
		strands := !defended.Placing() && owned(defended.Stranded(), p.ToMove()) > 0
		if j.level == puzzle.LevelLine && !j.composed && tried[strands] == defencesTried || j.wins(defended, p.ToMove(), n-2) {
			continue
		}
		tried[strands]++
		limit := mostDuals
		if j.level == puzzle.LevelLine && found.extra > 0 {
			limit = found.extra
		}
		d := j.dualAt(defended, n-1, limit)
		d.after = slices.Concat(moves, d.after)
		switch {
		case j.level == puzzle.LevelLine && d.extra == 0:
			return dual{after: moves}
		case found.extra == 0, j.level == puzzle.LevelLine && d.extra < found.extra:
			found = d
		case j.level == puzzle.LevelStrict:
			if found.extra = min(found.extra+d.extra, mostDuals); found.extra == mostDuals {
				return found
			}
		}
	}
	return found
}

// keepsLine reports whether the key and a defence still leave a longest win with one way on.
func (j *judge) keepsLine(p puzzle.Position, key puzzle.Move, defence []puzzle.Move) bool {
	defended, err := p.Play(slices.Concat([]puzzle.Move{key}, defence)...)
	return err == nil && defended.ToMove() == p.ToMove() && !j.wins(defended, p.ToMove(), j.n-2) &&
		len(j.winning(defended, j.n-1, 2)) == 1 && j.dualAt(defended, j.n-1, 1).extra == 0
}

// dualAt is dualOf for a win in exactly n that a longest defence leaves. It counts extra moves up to limit.
func (j *judge) dualAt(p puzzle.Position, n, limit int) dual {
	moves := j.winning(p, n, limit+1)
	if len(moves) == 1 {
		return j.dualOf(p, moves[0], n)
	}
	d := dual{extra: max(len(moves)-1, 0), reading: p.Rules().LoneTile, n: n}
	if len(moves) <= limit {
		d.moves = moves
	}
	return d
}

// spoils reports whether, in a changed position, some of the moves of a dual still win, but not all.
func (j *judge) spoils(p puzzle.Position, d dual) bool {
	there, err := p.WithLoneTile(d.reading).Play(d.after...)
	if err != nil || there.ToMove() != p.ToMove() {
		return false
	}
	left := count(d.moves, func(move puzzle.Move) bool { return j.solves(there, move, d.n) })
	return 0 < left && left < len(d.moves)
}

// defences yields each way for the defender to move until it is the attacker's turn, after
// the moves so far, with the position that it leaves. The most natural come first.
func defences(p puzzle.Position, attacker puzzle.Colour, soFar []puzzle.Move) iter.Seq2[[]puzzle.Move, puzzle.Position] {
	return func(yield func([]puzzle.Move, puzzle.Position) bool) {
		if p.ToMove() == attacker {
			yield(soFar, p)
			return
		}
		for step := range tactics.Natural(p, tactics.Defending) {
			for line, defended := range defences(step.After, attacker, append(slices.Clip(soFar), step.Move)) {
				if !yield(line, defended) {
					return
				}
			}
		}
	}
}
