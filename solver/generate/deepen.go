package generate

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// A deep win is made from a sound one that is a move shorter, so it is likely to have
// a unique line already. Each guess comes with its key, and only that move is tried:
// asking whether any move wins would cost a hundred times as much.

const (
	deepenTries = 400
	keysGuessed = 40 // for each table on which the defender is lost
)

// deepWins yields wins in exactly n. They come from one shorter win, which is dear to find.
func (h *hunt) deepWins(a aim, yield func(draft) bool) {
	shorter, own := a, h.style
	shorter.n, shorter.level, shorter.objective = a.n-1, puzzle.LevelLine, objective{eitherReading: a.eitherReading, compactness: a.compactness}
	if !h.smallBase {
		h.mostTiles = min(h.mostTiles+2, allTiles-1) // stepping back takes them off again
	}
	h.mustBlock, h.quiet, h.base, h.split, h.smallBase = false, false, true, true, false
	h.openThree = h.openThree && (shorter.n > 2 || !h.endsInFork)
	base, found := h.find(shorter)
	baseStyle := h.style
	h.style = own
	baseJudge, tried := &judge{aim: shorter}, map[puzzle.Position]bool{}
	offer := func(d draft) bool {
		again := tried[d.Position]
		tried[d.Position] = true
		return again || yield(d)
	}
	for try := 0; found && try < deepenTries && h.afford(mutantEffort); try++ {
		scratch := newScratch(h.random, base.Position)
		if h.random.IntN(2) == 0 {
			if d, found := h.stepBack(a, scratch); found && !offer(d) {
				return
			}
			continue
		}
		scratch.mutate()
		switch q, ok := scratch.position(); {
		case !ok || !baseStyle.admits(q):
		case shorter.isKey(q, base.key, a.n-1):
			if next, ok := baseJudge.assess(q, base, base.cost); ok && next.sound() {
				base = next // the win is as it was: try again from here
			}
		case h.admits(q) && h.allowsKey(q, base.key) && !h.tooObvious(a, a.sees(q, base.key)) && a.isKey(q, base.key, a.n) && !a.tooShort(q):
			if !offer(guess(a, q, base.key)) {
				return
			}
		}
	}
}

// stepBack takes back a move of the defender. If every defence then loses, it takes
// back a move of the attacker too, which is the key.
func (h *hunt) stepBack(a aim, scratch *scratch) (best draft, found bool) {
	attacker := scratch.mover
	defence := []puzzle.Move{scratch.takeBack(scratch.busyTile(attacker.Other(), attacker))}
	lost, ok := scratch.position()
	if after, err := lost.Play(defence...); !ok || err != nil || after != scratch.from || h.forcing && len(tactics.DirectThreats(lost)) == 0 || slices.ContainsFunc(a.readings(lost), func(p puzzle.Position) bool { return !h.wins(p, attacker, a.n-1) }) {
		return best, false
	}
	tried := map[puzzle.Position]bool{}
	for range keysGuessed {
		scratch := newScratch(h.random, lost)
		key := scratch.takeBack(scratch.busyTile(attacker, attacker))
		if key.Lifts() {
			key = scratch.shiftSource(key, h.split && h.random.IntN(2) == 0)
		}
		p, ok := scratch.position()
		if !ok || tried[p] || !h.admits(p) {
			continue
		}
		tried[p] = true
		if after, err := p.Play(key); err != nil || after != lost || !h.allowsKey(p, key) || h.tooObvious(a, a.sees(p, key)) || a.tooShort(p) {
			continue
		}
		if d := guess(a, p, key); !found || d.cost < best.cost {
			best, found = d, true
			if a.level == puzzle.LevelLine {
				best.defences = [2][]puzzle.Move{defence, defence}
			}
		}
		if len(best.cooks) == 0 {
			break
		}
	}
	return best, found
}

// guess returns the draft for a key whose cooks are not known. It tries only the likeliest: the other moves to its cell.
func guess(a aim, p puzzle.Position, key puzzle.Move) draft {
	cooks := slices.DeleteFunc(p.Moves(), func(move puzzle.Move) bool { return move.To != key.To || move == key || !a.isCook(p, move) })
	d := draft{Position: p, key: key, cooks: cooks}
	d.cost = a.lookCost(p, a.sees(p, key)) + cooksCost(d)
	return d
}
