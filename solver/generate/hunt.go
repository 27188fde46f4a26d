package generate

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

// unit is a numbered piece of work: a hunt for a slot's puzzle in n or, with an n of 0,
// one position of the games.
type unit struct {
	slot, n int
	number  int64
}

// outcome is what a unit came to. It depends only on the options and the unit.
type outcome struct {
	find   *Graded
	effort int64
	last   bool // the games hold no more
	err    error
}

// hunt is one attempt at a puzzle.
type hunt struct {
	judge
	style
	options Options
	random  *rand.Rand
}

// How long a hunt keeps at each step.
const (
	gamesSampled  = 100
	safeMoveTries = 12
	armTries      = 100 // changes tried since fewer defences last held; a composer's table gets twice as many
	mostEscapes   = 30  // more defences to a key are not counted
)

// newHunt returns the hunt of a unit. The solver is one that searches.
func (o Options) newHunt(ctx context.Context, s *solver.Solver, u unit) *hunt {
	slot := o.slots()[u.slot]
	random := rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Append(nil, o.Seed, o.Shard, u))))
	a := &asker{Inquiry: s.Ask(ctx), budget: slot.patience(u.n)}
	h := &hunt{judge{asker: a, objective: good, goal: slot.goal(), n: u.n, level: slot.Unique}, drawStyle(random, slot, u.n), slot, random}
	h.eitherReading = !h.doubleMove
	if u.n == 1 { // every shallow player completes a line, and parries one
		h.surprise, h.temptation = 0, 0
	} else if slot.Difficulty.Max <= analyze.HardestObvious {
		h.surprise, h.temptation = -h.surprise, 0
	}
	return h
}

// do hunts for a unit's puzzle, and grades it.
func (o Options) do(ctx context.Context, s *solver.Solver, u unit) outcome {
	h := o.newHunt(ctx, s, u)
	d, found := h.find()
	if !found {
		return outcome{effort: max(h.effort, 1), err: h.failure()}
	}
	find, report, err := filledIn(ctx, s, h.claim(d.Position), solver.CheckOptions{Unique: h.level})
	if err != nil || !report.Sound() {
		return outcome{err: cmp.Or(err, unproved(d.Position, report))}
	}
	// The dearest test is spared a save that every slot would refuse for its grade.
	wanted := func(slot Options) bool { return slot.SaveIn.Has(u.n) && slot.Difficulty.Has(find.Difficulty) }
	if h.budget = math.MaxInt64; slices.ContainsFunc(o.slots(), wanted) && !h.isReal(d.Position, d.key) {
		return outcome{effort: h.effort, err: h.Err}
	}
	return outcome{find: &find, effort: h.effort + proofEffort + 4*question(d.Position, u.n)}
}

// find returns a puzzle of the hunt's style.
func (h *hunt) find() (draft, bool) {
	sample, arm := h.sample, h.arm
	switch {
	case h.options.Around != nil:
		return h.fillIn()
	case h.goal == Save:
		arm = h.endangered
	case h.n > h.sampledDepth:
		return h.deepen()
	case h.n == 2 && !h.openThree && h.phase == Placing:
		sample = h.layFork
	}
	for game := 0; game < gamesSampled && h.afford(gameEffort); game++ {
		if p, ok := sample(); ok {
			if start, armed := arm(p); armed {
				return h.climb(start)
			}
		}
	}
	return draft{}, false
}

// sample returns the table of a random game. Each move is the best of a few by what it
// builds and blocks, and none lets the opponent win at once.
func (h *hunt) sample() (puzzle.Position, bool) {
	tiles := allTiles
	if h.phase == Placing {
		spread := max(h.mostTiles-fewestTiles, 1)
		if h.options.Variant == puzzle.Advanced {
			spread = min(spread, 3) // a full hand answers every threat
		}
		tiles = h.mostTiles - h.random.IntN(spread)*h.random.IntN(2)
	}
	p, choices := h.options.empty(), 2+h.random.IntN(8)
	s := newScratch(h.random, p)
	for try := 0; len(s.tiles) < tiles && try < safeMoveTries; try++ {
		tile := s.bestCell(s.anyOf(p.ToMove(), p.Hand(p.ToMove())), choices, s.worth)
		if next, err := p.Play(puzzle.Lay(tile.Cell, tile.Strokes)); err == nil && !next.CanWinNow() {
			s.put(tile)
			p, try = next, 0
		}
	}
	return p, len(s.tiles) >= min(tiles, fewestTiles) && PhaseOf(p) == h.phase
}

// layFork returns a win in 2 by laying tiles with no open three, which is a fork. Those are
// rare in games, so the attacker's tiles are laid out for one, and the defender's at random.
func (h *hunt) layFork() (puzzle.Position, bool) {
	key := puzzle.Cell{}
	windows := slices.Collect(tactics.Through(key))
	for try := 0; try < armTries && h.Err == nil; try++ {
		s := newScratch(h.random, h.options.empty())
		for range 2 {
			gap := s.IntN(tactics.Length)
			for i, cell := range oneOf(s.Rand, windows).Cells() {
				if i != gap && cell != key && !s.table.Taken(cell) {
					s.put(puzzle.Tile{Cell: cell, Colour: s.mover})
				}
			}
		}
		for range len(s.tiles) + s.IntN(2) {
			s.drop(puzzle.Tile{Colour: s.mover.Other()})
		}
		if p, ok := h.finished(s); ok && !p.CanWinNow() && h.wins(p, s.mover, h.n) {
			return p, true
		}
	}
	return puzzle.Position{}, false
}

// endangered returns the draft of a table in which only one move holds. Those are common in
// random games, and far likelier to be real saves than a table that was armed.
func (h *hunt) endangered(p puzzle.Position) (draft, bool) {
	if h.split && !p.Placing() { // a stranded tile must move, so that no other can take its place
		s := newScratch(h.random, p)
		s.hang(s.remove(s.anyTile(p.ToMove())), true)
		if stranded, ok := h.finished(s); ok {
			p = stranded
		}
	}
	if !h.admits(p) || !h.promising(p, true) || h.tooShort(p) {
		return draft{}, false
	}
	return h.draftOf(p)
}

// arm changes a table, tile by tile, in the attacker's favour until it has a solution. It follows
// the weight of their lines or, once few defences hold against a given key, the number of those.
func (h *hunt) arm(p puzzle.Position) (draft, bool) {
	attacker, weight, escapes := p.ToMove(), -1, mostEscapes
	if h.goal == Save {
		attacker = attacker.Other()
	}
	tries, slack := armTries, 0
	if h.free {
		tries, slack = 2*armTries, 1
	}
	for try := 0; try < tries && h.Err == nil; try++ {
		q, ok := p, try == 0 && h.admits(p)
		if !ok {
			q, ok = h.mutant(p, (*scratch).mutate)
		}
		if ok && weight < 0 { // no table has passed yet, so any change will do
			p = q
		}
		after, err := q.Play(h.keys...)
		if !ok || err != nil || h.keys != nil && tactics.LosesAtOnce(after, q.ToMove()) {
			continue
		}
		if h.goal == Save {
			after = q // what counts is the danger before the key
		}
		now := lineWeight(after, attacker)
		if now+slack < weight && escapes == mostEscapes || h.tooShort(q) {
			continue
		}
		if h.goal == Win && h.n > 1 && tactics.ToPlay(after, attacker.Other()) {
			holding := min(len(h.holding(after, h.n-1, escapes+1)), mostEscapes)
			if holding > escapes {
				continue
			} else if holding < escapes {
				try, escapes = 0, holding
			}
		}
		if h.promising(q, now > weight) {
			if d, ok := h.draftOf(q); ok || h.goal == Win && h.keys == nil { // more changes would bring more cooks
				return d, ok
			}
		}
		p, weight = q, now
	}
	return draft{}, false
}

// promising makes the cheap tests of whether a table has a few solutions. To refute every
// first move of a win is dear, so that is asked only of a table that has gained.
func (h *hunt) promising(p puzzle.Position, gained bool) bool {
	for i := 0; i < 3 && h.goal == Save; i++ { // most moves must lose
		if h.solves(p, oneOf(h.random, p.Moves()), h.n) {
			return false
		}
	}
	if h.keys != nil {
		return h.isKey(p, h.keys[0], h.n)
	}
	return h.goal == Save || gained && h.wins(p, p.ToMove(), h.n)
}

// draftOf takes as the key of p the solution that the objective likes best. The others
// are to be spoilt, and so become tries.
func (h *hunt) draftOf(p puzzle.Position) (draft, bool) {
	most := mostCooks + 1
	if h.goal == Save && !h.free {
		most = 1 // a new start costs less than to mend a save
	}
	moves, few := h.solutions(p, most)
	moves = slices.DeleteFunc(moves, func(key puzzle.Move) bool { return !h.allowsKey(p, key) })
	if !few || len(moves) == 0 {
		return draft{}, false
	}
	h.survey.Load(p)
	slices.SortStableFunc(moves, func(x, y puzzle.Move) int {
		return h.lookCost(p, h.survey.Findings(x)) - h.lookCost(p, h.survey.Findings(y))
	})
	return draft{Position: p, key: moves[0], cooks: moves[1:]}, true
}

// lineWeight weighs the open lines of a player.
func lineWeight(p puzzle.Position, player puzzle.Colour) (total int) {
	table := tactics.Of(p)
	for _, tile := range p.Tiles() {
		for direction := range tactics.DirectionCount {
			tally := table.Strip(tile.Cell, direction, player).Tally()
			total += tally.Of(2) + 3*(tally.Of(3)+tally.Of(4))
		}
	}
	return total
}
