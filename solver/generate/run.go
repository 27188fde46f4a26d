package generate

import (
	"context"
	"iter"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Puzzles returns a pack of puzzles, from easy to hard or in the order of the plan. If it
// gives up with [ErrShort], or the context ends, it returns those found so far with the error.
func Puzzles(ctx context.Context, options Options) ([]puzzle.Puzzle, error) {
	var found []Graded
	err := Run{Options: options, Accept: func(p Graded, _ Checkpoint) error {
		found = append(found, p)
		return nil
	}}.Do(ctx)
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

	// Accept is given each puzzle of the pack once it is proved. Progress, if set, is called
	// at the start and after each unit. Calls come one at a time, and an error ends the run.
	Accept   func(Graded, Checkpoint) error
	Progress func(Progress) error
}

// Progress is how a run is going.
type Progress struct {
	Checkpoint
	Found int
	// Repeating is set while most of the puzzles that are found are like earlier ones.
	Repeating bool
	// Notes holds what is new to tell of an N whose share goes to the others.
	Notes []error
}

// Do finds puzzles until the pack is complete. Its error wraps [ErrShort] if it gave up,
// and is the context's if that ended first.
func (r Run) Do(ctx context.Context) (err error) {
	if r.Options, err = r.Settled(); err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	c := &crew{Run: r, ctx: ctx, pack: newSelection(r), outcomes: map[unit]*outcome{}, ended: make(chan func())}
	defer func() {
		for stop(); c.busy > 0; {
			c.wait()
		}
	}()
	if r.Games != nil {
		var release func()
		c.nextPlayed, release = iter.Pull2(r.played(r.From.Units))
		defer release()
	}
	for c.steps = []*step{{Progress: c.pack.progress()}}; ; c.wait() {
		if err := ctx.Err(); err != nil { // what it cut short is no outcome
			return err
		}
		c.offer()
		if err := c.report(); err != nil {
			return err
		}
		if len(c.steps) == 0 && len(c.pack.sought) == 0 {
			return c.pack.shortfall()
		}
		c.employ()
	}
}

// crew keeps the cores of a run busy. One with nothing to prove does a unit that the pack
// is likely to ask for next, and the outcome waits for its turn. So nothing depends on
// how far ahead the cores are.
type crew struct {
	Run
	ctx        context.Context
	pack       *selection
	nextPlayed func() (puzzle.Puzzle, error, bool)
	outcomes   map[unit]*outcome // nil for a unit that is under way
	steps      []*step           // those that are not yet reported, in order

	busy  int
	idle  []*solver.Solver
	ended chan func()
}

// step is what one unit did to the pack.
type step struct {
	Progress
	find            *Graded // if one joined it
	proving, proved bool
	err             error
}

// unitsAhead is how many units each core may do before their turn.
const unitsAhead = 64

// offer gives the pack the outcomes that it asks for, while they are ready.
func (c *crew) offer() {
	for len(c.pack.sought) > 0 {
		u := c.pack.next()
		o := c.outcomes[u]
		if o == nil {
			return
		}
		delete(c.outcomes, u)
		find := c.pack.offer(u, *o)
		c.steps = append(c.steps, &step{Progress: c.pack.progress(), find: find, err: o.err})
	}
}

// report tells the caller of each step, up to the first whose puzzle is not yet proved.
func (c *crew) report() error {
	for ; len(c.steps) > 0 && (c.steps[0].find == nil || c.steps[0].proved); c.steps = c.steps[1:] {
		s := c.steps[0]
		if s.err == nil && s.find != nil {
			if s.err = c.Accept(*s.find, s.Checkpoint); s.err == nil && c.Found != nil {
				c.Found(s.find.Puzzle)
			}
		}
		if s.err == nil && c.Progress != nil {
			s.err = c.Progress(s.Progress)
		}
		if s.err != nil {
			return s.err
		}
	}
	return nil
}

// employ gives work to the free cores: proofs first, and then units.
func (c *crew) employ() {
	for _, s := range c.steps {
		if s.find != nil && !s.proving && c.busy < c.Jobs {
			s.proving = true
			c.start(func(prover *solver.Solver) { *s.find, s.err = certified(c.ctx, prover, *s.find) }, func() { s.proved = true })
		}
	}
	for u := range c.pack.upcoming(unitsAhead * c.Jobs) {
		if c.busy == c.Jobs {
			return
		}
		if _, started := c.outcomes[u]; !started {
			o := new(outcome)
			c.outcomes[u] = nil
			c.start(c.work(u, o), func() { c.outcomes[u] = o })
		}
	}
}

// work returns the work of a unit. Units of the games start in order.
func (c *crew) work(u unit, o *outcome) func(*solver.Solver) {
	if c.Games == nil {
		return func(s *solver.Solver) { *o = c.do(c.ctx, s.Searching(), u) }
	}
	given, err, more := c.nextPlayed()
	return func(s *solver.Solver) {
		if o.last, o.err = !more, err; more && err == nil {
			*o = c.examine(c.ctx, s.Searching(), given)
		}
	}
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
