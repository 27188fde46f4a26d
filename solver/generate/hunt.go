package generate

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

// hunt is one unit's attempt at a puzzle.
type hunt struct {
	*asker
	style
	options Options
	random  *rand.Rand
	empty   puzzle.Position // the table that games start from
}

// How long a unit keeps at each step.
const (
	gamesSampled = 20
	buildTries   = 100
)

// find returns a puzzle that meets the aim.
func (h *hunt) find(a aim) (best draft, found bool) {
	fails := func(start draft) bool {
		j := &judge{aim: a}
		j.suspect(append(start.cooks, start.key))
		best, found = h.climb(j, start)
		return !found
	}
	start := h.startWin
	switch {
	case h.options.Around != nil:
		return h.around(a)
	case a.goal == Save:
		start = h.startSave
	case a.n > h.sampledDepth:
		h.deepWins(a, fails)
		return best, found
	}
	if d, started := start(a); started {
		fails(d)
	}
	return best, found
}

// startWin returns the draft of a short win.
func (h *hunt) startWin(a aim) (draft, bool) {
	for game := 0; game < gamesSampled && h.err == nil; game++ {
		if p, found := h.shortWin(a.n); found {
			if d, found := h.draftOf(a, p); found && (!h.fork || h.isFork(d, a.n)) {
				return d, true
			}
		}
	}
	return draft{}, false
}

// shortWin returns a table on which the attacker wins in exactly n. Without an open three, a
// win in 2 by laying tiles is a fork. Those are rare in games, so the attacker's tiles are
// laid out for one, and the defender's at random.
func (h *hunt) shortWin(n int) (puzzle.Position, bool) {
	if n != 2 || h.openThree || h.phase != Placing {
		return h.build(h.sample(), n)
	}
	key := puzzle.Cell{}
	windows := slices.Collect(tactics.Through(key))
	for try := 0; try < buildTries && h.err == nil; try++ {
		s := newScratch(h.random, h.empty)
		for range 2 {
			gap := s.IntN(tactics.Length)
			for i, cell := range windows[s.IntN(len(windows))].Cells() {
				if i != gap && cell != key && !s.table.Taken(cell) {
					s.put(puzzle.Tile{Cell: cell, Colour: s.mover})
				}
			}
		}
		for range len(s.tiles) + s.IntN(2) {
			s.drop(puzzle.Tile{Colour: s.mover.Other()})
		}
		if p, ok := h.finished(s); ok && !p.CanWinNow() && h.wins(p, s.mover, n) {
			return p, true
		}
	}
	return h.empty, false
}

// startSave returns a position from a random game in which few moves hold. Such
// positions are common, since the players do not look ahead.
func (h *hunt) startSave(a aim) (draft, bool) {
	for game := 0; game < 5*gamesSampled && h.err == nil; game++ {
		p := h.sample()
		if h.split && !p.Placing() { // a stranded tile must move, so that no other can take its place
			scratch := newScratch(h.random, p)
			scratch.hang(scratch.remove(scratch.anyTile(p.ToMove())), true)
			if stranded, ok := h.finished(scratch); ok {
				p = stranded
			}
		}
		if p == h.empty || !h.inDanger(h.random, p, a.n) || a.tooShort(p) {
			continue
		}
		if d, found := h.draftOf(a, p); found {
			return d, true
		}
	}
	return draft{}, false
}

// inDanger is a quick test of whether most moves lose within n: a few random ones do.
func (a *asker) inDanger(random *rand.Rand, p puzzle.Position, n int) bool {
	moves := p.Moves()
	for range 3 {
		if next, _ := p.Play(moves[random.IntN(len(moves))]); !a.wins(next, p.ToMove().Other(), n) {
			return false
		}
	}
	return true
}

// draftOf takes as the key of p the solution that the objective likes best. The others
// are to be spoilt, and so become tries.
func (h *hunt) draftOf(a aim, p puzzle.Position) (draft, bool) {
	most := mostCooks + 1
	if a.goal == Save {
		most = 1 // a new start costs less than to mend a save
	}
	moves, few := a.solutions(p, most)
	moves = slices.DeleteFunc(moves, func(key puzzle.Move) bool { return !h.allowsKey(p, key) })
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
func (h *hunt) isFork(d draft, n int) bool {
	if !h.afford(proofEffort) {
		return false
	}
	var grade analyze.Grading
	grade, h.err = analyze.Grade(h.ctx, h.solver, d.Position, solver.Result{Verdict: solver.Win, WinIn: n, Keys: []puzzle.Move{d.key}})
	return slices.Contains(grade.Themes, analyze.Fork)
}

// sample plays a random game, and returns the last position in it that the style
// admits, or else the empty table.
func (h *hunt) sample() puzzle.Position {
	h.afford(gameEffort)
	plies := allTiles + h.random.IntN(6)
	if h.phase == Placing {
		plies = h.mostTiles
		spread := max(plies-fewestTiles, 1)
		if h.empty.Variant() == puzzle.Advanced {
			spread = min(spread, 3) // a full hand answers every threat
		}
		plies -= h.random.IntN(spread) * h.random.IntN(2)
	}
	pl := player{h.random, 2 + h.random.IntN(8)}
	p, last, kind := h.empty, h.empty, h.style
	kind.mustBlock = false // a careful game seldom ends so; build brings it about
	for ply, going := 1, true; ply <= plies && going; ply++ {
		if p, going = pl.step(p); going && ply > plies-4 && kind.admits(p) {
			last = p
		}
	}
	return last
}

// build changes a table, tile by tile, in the attacker's favour until it is a win in exactly n.
func (h *hunt) build(p puzzle.Position, n int) (puzzle.Position, bool) {
	attacker := p.ToMove()
	if p == h.empty || h.wins(p, attacker, n-1) {
		return p, false
	}
	if h.admits(p) && h.wins(p, attacker, n) {
		return p, true
	}
	best := lineWeight(p, attacker)
	for try := 0; try < buildTries && h.err == nil; try++ {
		scratch := newScratch(h.random, p)
		scratch.mutate()
		now := openLines(scratch.table, scratch.tiles, attacker)
		if !h.afford(mutantEffort) || now < best {
			continue
		}
		q, ok := scratch.position()
		if !ok || !h.admits(q) || h.wins(q, attacker, n-1) {
			continue
		}
		if now > best && h.wins(q, attacker, n) {
			return q, true
		}
		p, best = q, now
	}
	return p, false
}

// finished returns the position of a scratch, if that is worth asking about.
func (h *hunt) finished(scratch *scratch) (puzzle.Position, bool) {
	p, ok := scratch.position()
	return p, h.afford(mutantEffort) && ok && h.admits(p)
}
