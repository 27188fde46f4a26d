package generate

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

// search is one unit's hunt for a puzzle.
type search struct {
	*asker
	style
	random *rand.Rand
	empty  puzzle.Position // the table that games start from
}

// How long a unit keeps at each step.
const (
	gamesSampled = 20
	buildTries   = 100
)

// find returns a puzzle that meets the aim.
func (s *search) find(a aim) (draft, bool) {
	start := s.startWin
	switch {
	case a.goal == Save:
		start = s.startSave
	case a.n > s.sampledDepth:
		start = s.startDeepWin
	}
	d, found := start(a)
	if !found {
		return d, false
	}
	j := &judge{aim: a}
	j.suspect(append(d.cooks, d.key))
	return s.climb(j, d)
}

// startWin returns a win in exactly n, made from a random game.
func (s *search) startWin(a aim) (draft, bool) {
	for game := 0; game < gamesSampled && s.err == nil; game++ {
		if p, found := s.build(s.sample(), a.n); found {
			if d, found := s.draftOf(a, p); found && (!s.fork || s.isFork(d, a.n)) {
				return d, true
			}
		}
	}
	return draft{}, false
}

// startSave returns a position from a random game in which few moves hold. Such
// positions are common, since the players do not look ahead.
func (s *search) startSave(a aim) (draft, bool) {
	for game := 0; game < 5*gamesSampled && s.err == nil; game++ {
		p := s.sample()
		if s.split && !p.Placing() { // a stranded tile must move, so that no other can take its place
			sketch := newSketch(s.random, p)
			sketch.hang(sketch.remove(sketch.anyTile(p.ToMove())), true)
			if stranded, ok := s.finished(sketch); ok {
				p = stranded
			}
		}
		if p == s.empty || !s.inDanger(p, a.n) || a.tooShort(p) {
			continue
		}
		if d, found := s.draftOf(a, p); found {
			return d, true
		}
	}
	return draft{}, false
}

// inDanger is a quick test of whether most moves lose within n: a few random ones do.
func (s *search) inDanger(p puzzle.Position, n int) bool {
	moves := p.Moves()
	for range 3 {
		if next, _ := p.Play(moves[s.random.IntN(len(moves))]); !s.wins(next, p.ToMove().Other(), n) {
			return false
		}
	}
	return true
}

// draftOf takes as the key of p the solution that the objective likes best. The others
// are to be spoilt, and so become tries.
func (s *search) draftOf(a aim, p puzzle.Position) (draft, bool) {
	most := mostCooks + 1
	if a.goal == Save {
		most = 1 // a new start costs less than to mend a save
	}
	moves, few := a.solutions(p, most)
	moves = slices.DeleteFunc(moves, func(key puzzle.Move) bool { return !s.allowsKey(p, key) })
	if !few || len(moves) == 0 {
		return draft{}, false
	}
	a.survey.Load(p)
	slices.SortStableFunc(moves, func(x, y puzzle.Move) int {
		return cmp.Compare(a.lookCost(p, a.survey.Findings(x)), a.lookCost(p, a.survey.Findings(y)))
	})
	i := slices.IndexFunc(moves, func(key puzzle.Move) bool { return a.isKey(p, key, a.n) })
	if i < 0 || a.tooShort(p) {
		return draft{}, false
	}
	return draft{Position: p, key: moves[i], cooks: slices.Concat(moves[i+1:], moves[:i])}, true
}

// isFork reports whether a short win has that theme.
func (s *search) isFork(d draft, n int) bool {
	if !s.afford(proofEffort) {
		return false
	}
	var grade analyze.FullGrading
	grade, s.err = analyze.GradeFully(s.ctx, s.solver, d.Position, solver.Result{Verdict: solver.Win, WinIn: n, Keys: []puzzle.Move{d.key}})
	return slices.Contains(grade.Themes, analyze.Fork)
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
	attacker := p.ToMove()
	if p == s.empty || s.wins(p, attacker, n-1) {
		return p, false
	}
	if s.admits(p) && s.wins(p, attacker, n) {
		return p, true
	}
	best := lineWeight(p)
	for try := 0; try < buildTries && s.err == nil; try++ {
		sketch := newSketch(s.random, p)
		sketch.mutate()
		q, ok := sketch.position()
		if !s.afford(mutantEffort) || !ok {
			continue
		}
		now := lineWeight(q)
		if now < best || !s.admits(q) || s.wins(q, attacker, n-1) {
			continue
		}
		if now > best && s.wins(q, attacker, n) {
			return q, true
		}
		p, best = q, now
	}
	return p, false
}

// finished returns the position of a sketch, if that is worth asking about.
func (s *search) finished(sketch *sketch) (puzzle.Position, bool) {
	p, ok := sketch.position()
	return p, s.afford(mutantEffort) && ok && s.admits(p)
}
