package generate

import (
	"math"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// How long a climb lasts.
const (
	climbTries  = 200 // changes tried since a fault was last mended
	briefTries  = 40  // the same for short wins and saves, where a new start costs less than to go on
	finishTries = 60  // changes tried once there is a puzzle that would do
	setbacks    = 3   // sound drafts that may fail the last, costly tests
)

// climb walks from a draft to a good puzzle. It changes a tile at a time, and keeps
// each change that costs no more. It ends on the first puzzle that would do, if that
// serves only as a base or is dear to prove.
func (h *hunt) climb(j *judge, start draft) (best draft, found bool) {
	at, ok := h.lean(j, start.Position, start, math.MaxInt)
	patience, costly := climbTries, question(at.Position, j.sight()) >= costlyQuestion
	if j.n <= 2 || j.goal == Save {
		patience = briefTries
	} else if costly {
		patience /= 2
	}
	for tries, failed := patience, 0; ok && failed < setbacks; {
		if at.sound() && h.willDo(j, at) {
			if !h.base && !h.holdsUp(j, at) {
				failed++
			} else if h.base || at.cost == 0 || costly {
				return at, h.err == nil
			} else {
				if !found {
					tries = finishTries
				}
				best, found = at, true
			}
		}
		before, limit := at.cost, at.cost
		if found {
			limit-- // a proof is too dear for a step that gains nothing
		}
		if at, ok = h.step(j, at, limit, &tries); !found && at.cost <= before-cookCost/2 {
			tries = patience
		}
	}
	return best, found && h.err == nil
}

// step returns the first change to a draft that costs no more than limit, while there are tries left.
func (h *hunt) step(j *judge, at draft, limit int, tries *int) (draft, bool) {
	faulty := j.faultyMoves(at)
	for *tries > 0 && h.err == nil {
		*tries--
		from, scratch := at, newScratch(h.random, at.Position)
		switch draw := h.random.IntN(20); {
		case draw < 3 && at.key.Lifts() && at.dual.extra == 0:
			from.key = scratch.shiftSource(at.key, h.split && h.random.IntN(2) == 0)
		case draw < 8 && len(faulty) > 0 && j.goal == Win:
			scratch.spoil(faulty[h.random.IntN(len(faulty))])
		default:
			scratch.mutate()
		}
		if p, ok := h.finished(scratch); ok && (at.dual.extra == 0 || h.mayMend(j, p, at.dual, faulty)) {
			if next, ok := h.lean(j, p, from, limit); ok {
				return next, true
			}
		}
	}
	return at, false
}

// faultyMoves returns the moves of which all but one must be spoilt, if they are few.
func (j *judge) faultyMoves(d draft) []puzzle.Move {
	if d.dual.extra > 0 && d.dual.extra < mostDuals {
		return j.winners(d.Position, d.dual, nil)
	}
	return d.cooks
}

// mayMend tries only the moves of a dual on a changed position, which costs far less than
// an assessment. The change is worth one if it spoils some of them but not all; and now
// and then in any case, so that the walk does not stand still.
func (h *hunt) mayMend(j *judge, p puzzle.Position, d dual, moves []puzzle.Move) bool {
	if len(moves) == 0 || h.random.IntN(6) == 0 {
		return true
	}
	left := len(j.winners(p, d, moves))
	return 0 < left && left < len(moves)
}

// lean assesses a position or, if it is a sound puzzle with idle tiles, what is left without them.
func (h *hunt) lean(j *judge, p puzzle.Position, from draft, limit int) (draft, bool) {
	d, ok := j.assess(p, from, limit)
	if !ok || !d.sound() || !j.economy {
		return d, ok
	}
	for q := range j.stripped(d) {
		if q == p {
			return d, true
		}
		d.defences = [2][]puzzle.Move{}
		return j.assess(q, d, limit)
	}
	return d, false
}

// willDo reports whether a sound draft is of the kind that the style wants. A save must
// have a defence that looks right, and fails only later.
func (h *hunt) willDo(j *judge, d draft) bool {
	if h.tooObvious(j.aim, d.seen) || !h.admits(d.Position) || !h.allowsKey(d.Position, d.key) {
		return false
	}
	if j.goal == Win || j.n == 1 {
		return true
	}
	j.survey.Load(d.Position)
	return len(j.survey.TemptingDefences(d.key)) > 0
}

// holdsUp makes the last tests: that a careful game reaches the position, and that a save holds.
func (h *hunt) holdsUp(j *judge, d draft) bool {
	_, reached := record.Careful(d.Position)
	return reached && (j.goal == Win || j.isKey(d.Position, d.key, j.sight()))
}

// tooObvious reports whether a player finds the key who must miss it.
func (h *hunt) tooObvious(a aim, seen tactics.Findings) bool {
	return a.surprise > 0 && slices.ContainsFunc(h.hiddenFrom, seen.Finds)
}
