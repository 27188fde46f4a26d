package mine

import (
	"context"
	"math/rand/v2"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

// search is one unit's hunt for a puzzle.
//
// Once the solver has failed or the budget is spent, err holds why, every question
// is answered "no", and the loops stop. So the steps need not each pass an error on.
type search struct {
	style
	ctx    context.Context
	random *rand.Rand
	solver *solver.Solver
	empty  puzzle.Position // the table that games start from

	effort, budget int64
	err            error
}

// How long a unit keeps at each step.
const (
	gamesSampled = 20
	buildTries   = 100
	deepenTries  = 100
)

// find returns a win in exactly n that is as unique as asked.
func (s *search) find(n int, level puzzle.Level) (puzzle.Position, bool) {
	p, found := s.win(n)
	if !found {
		return p, false
	}
	return s.repair(p, n, level)
}

// win returns a win in exactly n, with any number of keys. A deep one is made from a
// sound puzzle that is one move shorter, so it is likely to have a unique line already.
func (s *search) win(n int) (puzzle.Position, bool) {
	if n <= s.sampledDepth {
		for game := 0; game < gamesSampled && s.err == nil; game++ {
			if p, found := s.build(s.sample(), n); found {
				return p, true
			}
		}
		return puzzle.Position{}, false
	}
	own := s.style
	s.mostTiles += 2 // stepping back takes them off again
	s.mustBlock = false
	p, found := s.find(n-1, puzzle.LevelLine)
	if s.style = own; !found {
		return p, false
	}
	return s.deepen(p, n)
}

// sample plays a random game, and returns the last position in it that the style
// admits, or else the empty table.
func (s *search) sample() puzzle.Position {
	s.afford(gameEffort)
	plies := allTiles + s.random.IntN(6)
	if s.phase == Placing {
		plies = s.tileLimit()
		spread := plies - fewestTiles
		if s.empty.Variant() == puzzle.Advanced {
			spread = min(spread, 3) // a full hand answers every threat
		}
		plies -= s.random.IntN(spread) * s.random.IntN(2)
	}
	pl := player{s.random, 2 + s.random.IntN(8)}
	p, last, kind := s.empty, s.empty, s.style
	kind.mustBlock = false // a careful game seldom ends so; build brings it about
	for ply, going := 1, true; ply <= plies && going; ply++ {
		if p, going = pl.step(p); going && ply > plies-4 && kind.admits(p) {
			last = p
		}
	}
	return last
}

// build changes a table, tile by tile, in the attacker's favour until it is a win in exactly n.
func (s *search) build(p puzzle.Position, n int) (puzzle.Position, bool) {
	if p == s.empty || s.wins(p, n-1) {
		return p, false
	}
	if s.admits(p) && s.wins(p, n) {
		return p, true
	}
	best := lineWeight(p)
	for try := 0; try < buildTries && s.err == nil; try++ {
		q, ok := s.mutant(p)
		if !ok {
			continue
		}
		now := lineWeight(q)
		if now < best || s.wins(q, n-1) {
			continue
		}
		if now > best && s.wins(q, n) {
			return q, true
		}
		p, best = q, now
	}
	return p, false
}

// deepen turns a win in n-1 into a win in n. It steps back a move, or changes a
// tile; a change that leaves the win as it was is kept, to try again from there.
func (s *search) deepen(p puzzle.Position, n int) (puzzle.Position, bool) {
	for try := 0; try < deepenTries && s.err == nil; try++ {
		sketch := newSketch(s.random, p)
		if s.random.IntN(3) == 0 {
			sketch.stepBack()
		} else {
			sketch.mutate()
		}
		q, ok := sketch.position()
		switch {
		case !ok || !s.admits(q) || s.wins(q, n-2):
		case s.wins(q, n-1):
			if s.keepsEnding(q, n-1) {
				p = q
			}
		case s.wins(q, n) && s.keepsEnding(q, n):
			return q, true
		}
	}
	return p, false
}

// keepsEnding reports whether a win in exactly n has the themes of the style's ending.
func (s *search) keepsEnding(p puzzle.Position, n int) bool {
	if len(s.ending) == 0 {
		return true
	}
	if !s.afford(question(p, n)) {
		return false
	}
	win := solver.Result{WinIn: n}
	if win.Keys, s.err = s.solver.Keys(s.ctx, p, n); s.err != nil {
		return false
	}
	var grading analyze.Grading
	grading, s.err = analyze.Grade(s.ctx, s.solver, p, win)
	return hasAll(grading.Themes, s.ending)
}

// mutant returns p with one small change, if that gives a position worth asking about.
func (s *search) mutant(p puzzle.Position) (puzzle.Position, bool) {
	sketch := newSketch(s.random, p)
	sketch.mutate()
	q, ok := sketch.position()
	return q, s.afford(mutantEffort) && ok && s.admits(q)
}

// wins reports whether the player to move wins within n.
func (s *search) wins(p puzzle.Position, n int) bool { return s.winsFor(p, p.ToMove(), n) }

func (s *search) winsFor(p puzzle.Position, attacker puzzle.Colour, n int) bool {
	if !s.afford(question(p, n)) {
		return false
	}
	var wins bool
	wins, s.err = s.solver.Wins(s.ctx, p, attacker, n)
	return wins && s.err == nil
}
