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

// startDeepWin returns a win in exactly n.
func (s *search) startDeepWin(a aim) (draft, bool) {
	shorter, own := a, s.style
	shorter.n, shorter.level, shorter.Objective = a.n-1, puzzle.LevelLine, Objective{EitherReading: a.EitherReading, Compactness: a.Compactness}
	s.mostTiles += 2 // stepping back takes them off again
	s.mustBlock, s.quiet, s.base, s.split = false, false, true, true
	s.openThree = s.openThree && (shorter.n > 2 || !s.endsInFork)
	base, found := s.find(shorter)
	baseStyle := s.style
	s.style = own
	baseJudge := &judge{aim: shorter}
	for try := 0; found && try < deepenTries && s.err == nil; try++ {
		sketch := newSketch(s.random, base.Position)
		if s.afford(mutantEffort); s.random.IntN(2) == 0 {
			if d, found := s.stepBack(a, sketch); found {
				return d, true
			}
			continue
		}
		sketch.mutate()
		switch q, ok := sketch.position(); {
		case !ok || !baseStyle.admits(q):
		case shorter.isKey(q, base.key, a.n-1):
			if next, ok := baseJudge.assess(q, base, base.cost); ok && next.sound() {
				base = next // the win is as it was: try again from here
			}
		case s.admits(q) && s.allowsKey(q, base.key) && a.isKey(q, base.key, a.n) && !a.tooShort(q):
			return guess(a, q, base.key), true
		}
	}
	return draft{}, false
}

// stepBack takes back a move of the defender. If every defence then loses, it takes
// back a move of the attacker too, which is the key.
func (s *search) stepBack(a aim, sketch *sketch) (best draft, found bool) {
	attacker := sketch.mover
	defence := []puzzle.Move{sketch.takeBack(sketch.busyTile(attacker.Other(), attacker))}
	lost, ok := sketch.position()
	if after, err := lost.Play(defence...); !ok || err != nil || after != sketch.from || s.forcing && len(tactics.DirectThreats(lost)) == 0 || slices.ContainsFunc(a.readings(lost), func(p puzzle.Position) bool { return !s.wins(p, attacker, a.n-1) }) {
		return best, false
	}
	tried := map[puzzle.Position]bool{}
	for range keysGuessed {
		sketch := newSketch(s.random, lost)
		key := sketch.takeBack(sketch.busyTile(attacker, attacker))
		if key.Lifts() {
			key = sketch.shiftSource(key, s.split && s.random.IntN(2) == 0)
		}
		p, ok := sketch.position()
		if !ok || tried[p] || !s.admits(p) {
			continue
		}
		tried[p] = true
		if after, err := p.Play(key); err != nil || after != lost || !s.allowsKey(p, key) || s.tooObvious(a, a.sees(p, key)) || a.tooShort(p) {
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
