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
	mutantTries = 50  // draws for one change that leaves the kept cells alone
)

// climb walks from a draft to a good puzzle. It changes a tile at a time, and keeps
// each change that costs no more. It ends on the first puzzle that would do, if that
// is only a step on the way or is dear to prove.
func (h *hunt) climb(start draft) (best draft, found bool) {
	h.suspects = nil
	h.suspect(append(start.cooks, start.key))
	at, ok := h.lean(start.Position, start, math.MaxInt)
	patience, costly := climbTries, question(at.Position, h.sight()) >= costlyQuestion
	if (h.n <= 2 || h.goal == Save) && !h.free {
		patience = briefTries
	} else if costly {
		patience /= 2
	}
	ok = ok && (!h.delays || len(at.cooks)+at.dual.extra <= 2) // with more faults, a new start costs less
	for tries, failed := patience, 0; ok && failed < setbacks; {
		switch {
		case !at.sound() || !h.willDo(at):
		case !h.holds(at) || !h.interim && !h.reached(at.Position):
			failed++
		case h.interim || at.cost() == 0 || costly:
			return at, h.Err == nil
		case !found:
			best, found, tries = at, true, finishTries
		default:
			best = at
		}
		before, limit := at.cost(), at.cost()
		if found {
			limit-- // a proof is too dear for a step that gains nothing
		}
		if at, ok = h.step(at, limit, &tries); !found && at.cost() <= before-cookCost/2 {
			tries = patience
		}
	}
	return best, found && h.Err == nil
}

// step returns the first change to a draft that costs no more than limit, while there are tries left.
func (h *hunt) step(at draft, limit int, tries *int) (draft, bool) {
	from, faulty := at, at.cooks // of the faulty moves, all but one must be spoilt
	if at.dual.moves != nil {
		faulty = at.dual.moves
	}
	change := func(s *scratch) {
		from = at
		switch draw := s.IntN(20); {
		case draw < 3 && at.key.Lifts() && at.dual.extra == 0 && h.keys == nil:
			from.key = s.shiftSource(at.key, h.split && s.IntN(2) == 0)
		case draw < 8 && len(faulty) > 0 && h.goal == Win:
			s.spoil(oneOf(s.Rand, faulty))
		default:
			s.mutate()
		}
	}
	for *tries > 0 && h.Err == nil {
		*tries--
		// To try only the moves of a dual costs far less than an assessment. Now and then
		// there is one in any case, so that the walk does not stand still.
		if p, ok := h.mutant(at.Position, change); ok && (at.dual.moves == nil || h.random.IntN(6) == 0 || h.spoils(p, at.dual)) {
			if next, ok := h.lean(p, from, limit); ok {
				return next, true
			}
		}
	}
	return at, false
}

// mutant makes a random change, and reports whether the style admits it. Most changes to a
// composer's table touch a kept cell, so there it draws until one will do.
func (h *hunt) mutant(p puzzle.Position, change func(*scratch)) (puzzle.Position, bool) {
	for range mutantTries {
		s := newScratch(h.random, p)
		change(s)
		if q, ok := h.finished(s); !h.free || ok && slices.Equal(h.keptOf(q), h.keptOf(p)) {
			return q, ok
		}
	}
	return p, false
}

// finished returns the position of a scratch, if that is worth asking about.
func (h *hunt) finished(s *scratch) (puzzle.Position, bool) {
	p, ok := s.position()
	return p, h.afford(mutantEffort) && ok && h.admits(p)
}

// lean assesses a position or, if it is a sound puzzle with idle tiles, what is left without them.
func (h *hunt) lean(p puzzle.Position, from draft, limit int) (draft, bool) {
	d, ok := h.assess(p, from, limit)
	if !ok || !d.sound() || !h.economy {
		return d, ok
	}
	for q := range h.stripped(d) {
		if q == p {
			return d, true
		}
		d.defences = [2][]puzzle.Move{}
		return h.assess(q, d, limit)
	}
	return d, false
}

// willDo reports whether a sound draft is of the kind that the style wants. A save must
// have a defence that looks right, and fails only later.
func (h *hunt) willDo(d draft) bool {
	if h.tooObvious(d.seen) || !h.admits(d.Position) || !h.allowsKey(d.Position, d.key) {
		return false
	}
	if h.goal == Win || h.n == 1 || h.free {
		return true
	}
	h.survey.Load(d.Position)
	return len(h.survey.TemptingDefences(d.key)) > 0
}

// reached reports whether a careful game reaches a position. For a composer's, any game will do.
func (h *hunt) reached(p puzzle.Position) bool {
	play := record.Careful
	if h.free {
		play = record.Any
	}
	_, reached := play(p)
	return reached
}

// tooObvious reports whether a player finds the key who must miss it.
func (h *hunt) tooObvious(seen tactics.Findings) bool {
	return h.surprise > 0 && slices.ContainsFunc(h.hiddenFrom, seen.Finds)
}

const (
	deepenTries = 400
	keysGuessed = 40 // for each table on which the defender is lost
)

// deepen makes a win from a sound one that is a move shorter, so that it is likely to have a
// unique line already. Each guess comes with its key, and only that move is tried: asking
// whether any move wins would cost a hundred times as much.
func (h *hunt) deepen() (draft, bool) {
	shorter := *h
	shorter.n, shorter.level, shorter.objective = h.n-1, puzzle.LevelLine, objective{eitherReading: h.eitherReading, compactness: h.compactness}
	shorter.style = h.forBase(shorter.n)
	base, found := shorter.find()
	tried := map[puzzle.Position]bool{}
	for try := 0; found && try < deepenTries && h.afford(mutantEffort); try++ {
		var d draft
		guessed := false
		if !h.delays && h.random.IntN(2) == 0 {
			d, guessed = h.stepBack(base.Position)
		} else if q, ok := shorter.mutant(base.Position, (*scratch).mutate); ok && !shorter.isKey(q, base.key, shorter.n) {
			d, guessed = h.guess(q, base.key, true)
		} else if ok {
			if next, ok := shorter.assess(q, base, base.cost()); ok && next.sound() {
				base = next // the win is as it was: try again from here
			}
		}
		if guessed && !tried[d.Position] {
			tried[d.Position] = true
			if best, found := h.climb(d); found {
				return best, true
			}
		}
	}
	return draft{}, false
}

// stepBack takes back a move of the defender. If every defence then loses, it takes
// back a move of the attacker too, which is the key.
func (h *hunt) stepBack(base puzzle.Position) (best draft, found bool) {
	attacker, s := base.ToMove(), newScratch(h.random, base)
	defence := []puzzle.Move{s.takeBack(attacker.Other(), attacker)}
	lost, ok := s.position()
	if !ok || !leadsTo(lost, defence[0], base) || h.forcing && len(lost.DirectThreats()) == 0 ||
		slices.ContainsFunc(h.readings(lost), func(p puzzle.Position) bool { return !h.wins(p, attacker, h.n-1) }) {
		return best, false
	}
	tried := map[puzzle.Position]bool{}
	for try := 0; try < keysGuessed && (!found || len(best.cooks) > 0); try++ {
		s := newScratch(h.random, lost)
		key := s.takeBack(attacker, attacker)
		if key.Lifts() {
			key = s.shiftSource(key, h.split && s.IntN(2) == 0)
		}
		if p, ok := s.position(); ok && !tried[p] && leadsTo(p, key, lost) {
			tried[p] = true
			if d, ok := h.guess(p, key, false); ok && (!found || d.cost() < best.cost()) {
				best, found = d, true
			}
		}
	}
	if h.level == puzzle.LevelLine {
		best.defences = [2][]puzzle.Move{defence, defence}
	}
	return best, found
}

func leadsTo(before puzzle.Position, move puzzle.Move, after puzzle.Position) bool {
	next, err := before.Play(move)
	return err == nil && next == after
}

// guess returns the draft for a key that suits the style, and wins. Of its cooks it tries only
// the likeliest: the other moves to its cell.
func (h *hunt) guess(p puzzle.Position, key puzzle.Move, inDoubt bool) (draft, bool) {
	d := draft{Position: p, key: key}
	ok := h.admits(p) && h.allowsKey(p, key) && h.look(&d, math.MaxInt) && !h.tooObvious(d.seen) &&
		(!inDoubt || h.isKey(p, key, h.n)) && !h.tooShort(p) &&
		h.addCooks(&d, slices.DeleteFunc(p.Moves(), func(move puzzle.Move) bool { return move.To != key.To }), math.MaxInt)
	return d, ok && (!h.delays || len(d.cooks) == 0)
}
