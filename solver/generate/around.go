package generate

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// A sketch is filled in at random (around_frame.go), and only the added tiles then change:
// first until the table has a solution, and then, as in polishing, until it has no other.

const (
	armTries    = 200 // changes tried since fewer defences last held
	mostEscapes = 30  // more defences to a key are not counted
)

func (h *hunt) around(a aim) (draft, bool) { return h.options.fillIn(a, h.random) }

// fillIn tries one filling of each size, from the smallest up, and returns the first that
// becomes a puzzle. Now and then it starts higher, since small tables have few forms.
func (o Options) fillIn(a aim, random *rand.Rand) (draft, bool) {
	total := fewestTiles
	if random.IntN(4) == 0 {
		total += random.IntN(o.MaxTiles + 1 - min(total, o.MaxTiles))
	}
	if o.Key != nil && random.IntN(4) == 0 { // the composer's key may need the double move
		a.eitherReading = false
	}
	for total = min(total, o.MaxTiles); total <= o.MaxTiles && a.afford(mutantEffort); total++ {
		phase := Placing
		if total == allTiles {
			phase = Moving
		}
		f, err := o.frame(random, phase)
		if err != nil || total < f.least {
			continue
		}
		j := &judge{aim: a, kept: slices.Clone(o.Around.Empty)}
		for _, tile := range f.tiles {
			j.kept = append(j.kept, tile.Cell)
		}
		if o.Key != nil {
			j.keys, j.kept = []puzzle.Move{*o.Key}, append(j.kept, o.Key.To)
		}
		if !a.afford(gameEffort) || !f.fill(random, total, o.Around.ToMove, j.kept) {
			continue
		}
		p, err := o.rules().Position(o.Around.ToMove, f.tiles)
		if err != nil {
			continue
		}
		if d, found := (walker{j, random, total, max(span(p), widestTable)}).completed(p); found {
			return d, true
		}
	}
	return draft{}, false
}

// completed makes a filled table a puzzle that a game reaches, with no idle tile but the kept ones.
func (w walker) completed(p puzzle.Position) (draft, bool) {
	d, found := w.armed(p)
	if found {
		d, found = w.walk(d, climbTries)
	}
	if !found {
		return d, false
	}
	for range finishTries {
		if better, ok := w.step(d, d.cost-1); ok && better.sound() {
			d = better
		}
	}
	w.composed = true
	for d.Position = range w.stripped(d) {
		_, found = record.Any(d.Position)
		return d, found && (w.goal == Win || w.reallySaves(d.Position, d.key))
	}
	return d, false
}

// armed changes a table in the attacker's favour until it has a few solutions. It follows the
// weight of their lines or, once few defences hold against a given key, the number of those.
func (w walker) armed(p puzzle.Position) (draft, bool) {
	attacker, weight, escapes := p.ToMove(), -1, mostEscapes
	if w.goal == Save {
		attacker = attacker.Other()
	}
	for try := 0; try < armTries && w.err == nil; try++ {
		q, changed := w.mutant(draft{Position: p})
		if !changed && try > 0 {
			break
		}
		if weight < 0 { // no table has passed yet, so any change will do
			p = q
		}
		after, err := q.Play(w.keys...)
		if err != nil || w.keys != nil && tactics.LosesAtOnce(after, q.ToMove()) {
			continue
		}
		if w.goal == Save {
			after = q
		}
		now := lineWeight(after, attacker)
		if now+1 < weight && escapes == mostEscapes || w.tooShort(q) {
			continue
		}
		if w.goal == Win && w.n > 1 && tactics.ToPlay(after, attacker.Other()) {
			holding := min(len(w.holding(after, w.n-1, escapes+1)), mostEscapes)
			if holding > escapes {
				continue
			} else if holding < escapes {
				try, escapes = 0, holding
			}
		}
		if w.promising(q, now > weight) {
			if moves, few := w.solutions(q, mostCooks+1); few && len(moves) > 0 {
				w.suspect(moves)
				if d, ok := w.assess(q, draft{key: moves[0], cooks: moves[1:]}, math.MaxInt); ok {
					return d, true
				}
			}
		}
		p, weight = q, now
	}
	return draft{}, false
}

// promising makes the cheap tests of whether a table has a few solutions. To refute every
// first move of a deep win is dear, so that is asked only of a table that has gained.
func (w walker) promising(p puzzle.Position, gained bool) bool {
	switch {
	case w.goal == Save && !w.inDanger(w.random, p, w.n):
		return false
	case w.keys != nil:
		return w.isKey(p, w.keys[0], w.n)
	}
	return w.goal == Save || (gained || w.n < 3) && w.wins(p, p.ToMove(), w.n)
}
