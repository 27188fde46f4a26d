package mine

import (
	"context"
	"math/rand/v2"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// search is one unit's hunt for a puzzle.
//
// Once the solver has failed, err holds why, every question is answered "no", and
// the loops stop, so that the steps need not each pass an error on.
type search struct {
	ctx     context.Context
	random  *rand.Rand
	solver  *solver.Solver
	request Request
	phase   Phase // Placing or Moving
	// underThreat admits positions in which the defender threatens to win at once.
	underThreat bool
	// openThree admits the commonest win in 2, which else crowds out all others.
	openThree bool
	// mostTiles bounds a table in the placing phase.
	mostTiles int

	effort int64
	err    error
}

var (
	SampledDepth  = 3
	GamesSampled  = 20
	DeepenTries   = 100
	RepairTries   = 100
	StepBackOneIn = 3
)

// find returns a win in exactly n that is as unique as asked.
func (s *search) find(n int, level puzzle.Level) (puzzle.Position, bool) {
	p, found := s.win(n)
	if !found {
		return p, false
	}
	return s.repair(p, n, level)
}

// win returns a win in exactly n, with any number of keys.
func (s *search) win(n int) (puzzle.Position, bool) {
	if n <= SampledDepth {
		return s.sample(n)
	}
	s.mostTiles += 2
	p, found := s.find(n-1, puzzle.LevelLine)
	s.mostTiles -= 2
	if !found {
		return p, false
	}
	return s.deepen(p, n)
}

// sample plays random games, and asks about the positions near their ends.
func (s *search) sample(n int) (puzzle.Position, bool) {
	for range GamesSampled {
		s.effort++
		p, _ := puzzle.NewPosition(s.request.Variant, puzzle.Blue, nil, s.request.Tiles)
		first, last := s.pliesToAsk()
		pl := player{s.random, 2 + s.random.IntN(8)}
		for ply, going := 1, true; ply <= last && going && s.err == nil; ply++ {
			if p, going = pl.step(p); !going || ply < first {
				continue
			}
			if n == 1 {
				if q, ok := s.mutant(p); ok && s.wins(q, 1) {
					return q, true
				}
			} else if s.admits(p) && s.winsInExactly(p, n) {
				return p, true
			}
		}
	}
	return puzzle.Position{}, false
}

func (s *search) pliesToAsk() (first, last int) {
	if s.phase == Moving {
		first = allTiles + s.random.IntN(4)
		return first, first + 6
	}
	last = s.mostTiles - s.random.IntN(max(1, s.mostTiles-fewestTiles-1))*s.random.IntN(2)
	return max(last-3, fewestTiles), last
}

// deepen turns a win in n-1 into a win in n. It steps back a move, or changes a
// tile; a change that leaves the win as it was is kept, to try again from there.
func (s *search) deepen(p puzzle.Position, n int) (puzzle.Position, bool) {
	for try := 0; try < DeepenTries && s.err == nil; try++ {
		sketch := newSketch(s.random, p)
		if s.random.IntN(StepBackOneIn) == 0 {
			sketch.stepBack()
		} else {
			sketch.mutate()
		}
		q, ok := sketch.position()
		switch {
		case !ok || !s.admits(q) || s.wins(q, n-2):
		case s.wins(q, n-1):
			p = q
		case s.wins(q, n):
			return q, true
		}
	}
	return p, false
}

// mutant returns p with one small change, if that gives a position worth asking about.
func (s *search) mutant(p puzzle.Position) (puzzle.Position, bool) {
	sketch := newSketch(s.random, p)
	sketch.mutate()
	q, ok := sketch.position()
	return q, ok && s.admits(q)
}

func (s *search) winsInExactly(p puzzle.Position, n int) bool {
	return !s.wins(p, n-1) && s.wins(p, n)
}

func (s *search) wins(p puzzle.Position, n int) bool {
	if s.err != nil || n < 1 {
		return false
	}
	s.charge(n)
	var wins bool
	wins, s.err = s.solver.Wins(s.ctx, p, p.ToMove(), n)
	return wins && s.err == nil
}

// charge counts the effort of a question about a win in n. It depends on the
// question alone, never on what the solver did or had in its caches.
func (s *search) charge(n int) { s.effort += effortOf(n, s.phase) }

func effortOf(n int, phase Phase) int64 {
	effort := int64(1)
	for ; n > 2; n-- {
		effort *= 6
		if phase == Moving {
			effort *= 2
		}
	}
	return effort
}

var Tune = map[string]*int{"SD": &SampledDepth, "GS": &GamesSampled, "DT": &DeepenTries, "RT": &RepairTries, "SB": &StepBackOneIn, "MK": &MostKeys}
