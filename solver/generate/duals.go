package generate

import (
	"iter"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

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
