package generate

import (
	"context"
	"iter"
	"math"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Puzzles returns a pack of puzzles, from easy to hard or in the order of the plan. If it
// gives up with [ErrShort], or the context ends, it returns those found so far with the error.
func Puzzles(ctx context.Context, options Options) ([]puzzle.Puzzle, error) {
	var found []Graded
	err := Run{Options: options}.Do(ctx, func(s Step) error {
		if s.Find != nil {
			found = append(found, *s.Find)
		}
		return nil
	})
	Order(found, Graded.Place)
	puzzles := make([]puzzle.Puzzle, len(found))
	for i, p := range found {
		puzzles[i] = p.Puzzle
	}
	return puzzles, err
}

// Run is [Puzzles] for a caller that keeps the puzzles as they come, and may resume.
type Run struct {
	Options

	// Kept and From resume a run: they are the puzzles that it had accepted, and the
	// last checkpoint that it gave.
	Kept []Graded
	From Checkpoint
}

// Step is how a run stands, at its start or after a unit.
type Step struct {
	Checkpoint
	// Find is the proved puzzle that the unit has added to the pack, if any, and Found counts those.
	Find  *Graded
	Found int
	// Repeating is set while most of the puzzles that are found are like earlier ones.
	Repeating bool
	// Notes holds what is new to tell of an N whose share goes to the others.
	Notes []error

	proving, proved bool
	err             error
}

// Do finds puzzles until the pack is complete, and gives each step to take, whose error ends the
// run. Its own error wraps [ErrShort] if it gave up, and is the context's if that ended first.
func (r Run) Do(ctx context.Context, take func(Step) error) (err error) {
	if r.Options, err = r.Settled(); err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	c := &crew{Run: r, ctx: ctx, pack: newSelection(r), outcomes: map[unit]*outcome{}, ended: make(chan func())}
	var release func()
	c.nextPlayed, release = iter.Pull(r.played(r.From.Units))
	defer func() {
		for stop(); c.busy > 0; {
			c.wait()
		}
		release()
	}()
	// What the context has cut short is no outcome, so nothing is taken once it has ended.
	for c.steps = []*Step{c.pack.step(nil)}; ctx.Err() == nil; c.wait() {
		for c.offer(); len(c.steps) > 0 && (c.steps[0].Find == nil || c.steps[0].proved); c.steps = c.steps[1:] {
			if err = c.steps[0].err; err == nil {
				err = take(*c.steps[0])
			}
			if err != nil {
				return err
			}
		}
		if len(c.steps) == 0 && len(c.pack.sought) == 0 {
			return c.pack.shortfall()
		}
		c.employ()
	}
	return ctx.Err()
}

// crew keeps the cores of a run busy. One with nothing to prove does a unit that the pack
// is likely to ask for next, and the outcome waits for its turn. So nothing depends on
// how far ahead the cores are.
type crew struct {
	Run
	ctx        context.Context
	pack       *selection
	nextPlayed func() (puzzle.Puzzle, bool)
	outcomes   map[unit]*outcome // nil for a unit that is under way
	steps      []*Step           // those that are not yet taken, in order

	busy  int
	idle  []*solver.Solver
	ended chan func()
}

// unitsAhead is how many units each core may do before their turn.
const unitsAhead = 64

// offer gives the pack the outcomes that it asks for, while they are ready.
func (c *crew) offer() {
	for len(c.pack.sought) > 0 && c.outcomes[c.pack.sought[0]] != nil {
		u := c.pack.sought[0]
		s := c.pack.step(c.pack.offer(u, *c.outcomes[u]))
		c.steps, s.err = append(c.steps, s), c.outcomes[u].err
		delete(c.outcomes, u)
	}
}

// employ gives work to the free cores: proofs first, and then units, in the order that
// they will be asked for if the needs stay as they are.
func (c *crew) employ() {
	for _, s := range c.steps {
		if s.Find != nil && !s.proving && c.busy < c.Jobs {
			s.proving = true
			c.start(func(prover *solver.Solver) { *s.Find, s.err = certified(c.ctx, prover, *s.Find) }, func() { s.proved = true })
		}
	}
	units := slices.Clone(c.pack.sought)
	for i := 0; i < unitsAhead*c.Jobs && len(units) > 0 && c.busy < c.Jobs; i++ {
		if _, started := c.outcomes[units[0]]; !started {
			c.startUnit(units[0])
		}
		units[0].number++
		slices.SortFunc(units, earlier)
	}
}

// startUnit starts a hunt, or else on the next position of the games.
func (c *crew) startUnit(u unit) {
	var o outcome
	work := func(s *solver.Solver) { o = c.do(c.ctx, s.Searching(), u) }
	if c.Games != nil {
		given, more := c.nextPlayed()
		work = func(s *solver.Solver) {
			if o.last = !more; more {
				o = c.examine(c.ctx, s.Searching(), given)
			}
		}
	}
	c.outcomes[u] = nil
	c.start(work, func() { c.outcomes[u] = &o })
}

// start does some work on a free core. Once it has ended, wait calls then.
func (c *crew) start(work func(*solver.Solver), then func()) {
	if len(c.idle) == 0 {
		c.idle = append(c.idle, solver.New(solver.Options{Engine: c.Engine}))
	}
	s := c.idle[0]
	c.idle, c.busy = c.idle[1:], c.busy+1
	go func() {
		work(s)
		c.ended <- func() {
			c.idle, c.busy = append(c.idle, s), c.busy-1
			then()
		}
	}()
}

func (c *crew) wait() { (<-c.ended)() }

// played yields each position of the shard's games that could be a puzzle, with the game
// that reaches it, after passing over some.
func (o Options) played(skip int64) iter.Seq[puzzle.Puzzle] {
	const margins = 4 // of a written table
	return func(yield func(puzzle.Puzzle) bool) {
		games := 0
		for game := range o.Games {
			if games++; (games-o.Shard.Index)%o.Shard.Of != 0 {
				continue
			}
			steps, _ := tactics.Along(o.empty(), game) // it is legal
			for i, step := range steps {
				if p := step.After; !p.Finished() && o.allows(p) && span(p)+margins <= puzzle.MaxSpan {
					if skip--; skip < 0 && !yield(puzzle.Puzzle{Position: p, Game: game[:i+1]}) {
						return
					}
				}
			}
		}
	}
}

// examine grades a position from someone's game, as it stands, if it is a puzzle of the kind asked for.
func (o Options) examine(ctx context.Context, s *solver.Solver, given puzzle.Puzzle) outcome {
	j, p := judge{asker: &asker{Inquiry: s.Ask(ctx), budget: math.MaxInt64}, goal: o.goal()}, given.Position
	for j.n = o.depths().Min; j.n <= o.depths().Max && !j.tooShort(p); j.n++ {
		if keys, few := j.solutions(p, 1); few && len(keys) == 1 && j.isReal(p, keys[0]) {
			claim := j.claim(p)
			claim.Game = given.Game
			find, report, err := filledIn(ctx, s, claim, solver.CheckOptions{Unique: o.Unique})
			if j.Err = err; report.Sound() {
				return outcome{find: &find, err: err}
			}
		}
	}
	return outcome{err: j.Err}
}
