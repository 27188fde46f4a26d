package generate

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// unit is a numbered piece of work: a hunt for a slot's puzzle in n or, with an n of 0,
// one position of the games.
type unit struct {
	slot, n int
	number  int64
}

// outcome is what a unit came to. It depends only on the options and the unit.
type outcome struct {
	find   Graded
	found  bool
	effort int64
	last   bool // the games hold no more
	err    error
}

// newHunt returns the hunt of a unit, and what it aims at. The solver is one that searches.
func (o Options) newHunt(ctx context.Context, s *solver.Solver, u unit) (*hunt, aim) {
	slot := o.slots()[u.slot]
	random := rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Append(nil, o.Seed, o.Shard, u))))
	empty, err := slot.rules().Position(puzzle.Blue, nil)
	h := &hunt{&asker{ctx: ctx, solver: s, budget: slot.patience(u.n), err: err}, drawStyle(random, slot, u.n), slot, random, empty}
	a := aim{asker: h.asker, objective: good, goal: slot.goal(), n: u.n, level: slot.Unique}
	a.eitherReading = !h.doubleMove
	if u.n == 1 { // every shallow player completes a line, and parries one
		a.surprise, a.temptation = 0, 0
	} else if slot.Difficulty.Max <= easiest {
		a.surprise, a.temptation = -a.surprise, 0
	}
	return h, a
}

func (o Options) do(ctx context.Context, s *solver.Solver, u unit) outcome {
	h, a := o.newHunt(ctx, s, u)
	d, found := h.find(a)
	if errors.Is(h.err, errSpent) {
		return outcome{effort: h.effort}
	} else if !found {
		return outcome{effort: max(h.effort, 1), err: h.err}
	}
	find, report, err := filledIn(ctx, s, a.claim(d.Position), solver.CheckOptions{Unique: a.level})
	if err == nil && !report.Sound() {
		err = fmt.Errorf("internal error: %v was found but fails its proof (%v); please report it", d.Position, report.Flaws)
	}
	// The dearest test is spared a save that every slot would refuse for its grade.
	if err == nil && a.goal == Save && slices.ContainsFunc(o.slots(), func(slot Options) bool { return slot.Difficulty.has(find.Difficulty) && slot.SaveIn.has(u.n) }) {
		h.budget = math.MaxInt64
		found = a.reallySaves(d.Position, d.key)
		err = h.err
	}
	return outcome{find: find, found: found, effort: h.effort + proofEffort + 4*question(d.Position, u.n), err: err}
}
