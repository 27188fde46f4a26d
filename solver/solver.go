package solver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/search"
)

// Engine decides forced wins. Keys, main lines, uniqueness and checking are all
// built on this one question, so no answer depends on the engine.
type Engine interface {
	// Wins reports whether the attacker forces a win within n moves of their own,
	// whoever is to move in p. It returns an error if it could not decide.
	Wins(ctx context.Context, p puzzle.Position, attacker puzzle.Colour, n int) (bool, error)
}

// EngineName says where verdicts come from.
type EngineName string

const (
	// Auto proves by SAT what Solve, Check and FindSave report: always up to N = 3, and
	// deeper as far as a counted effort reaches. It searches for the rest.
	Auto EngineName = ""
	// SAT takes every verdict from formulas, whatever that costs. Search only gives hints.
	SAT EngineName = "sat"
	// Search calls no SAT solver.
	Search EngineName = "search"
)

// ErrEffort means that a solver has spent its Options.Effort.
var ErrEffort = search.ErrEffort

// ErrDisagree means that the two engines gave different answers, so that one is wrong.
var ErrDisagree = errors.New("internal error: the SAT and the search engine disagree; please report this position")

// Options configure a [Solver]. The zero value is the engine [Auto] on one core.
type Options struct {
	Engine EngineName
	// NewEngine, if set, makes an engine in place of the search. It decides everything, on
	// one core, unless Engine is SAT, whose hints it then gives.
	NewEngine func() Engine
	// Effort, if positive, is how many steps the search may take in the solver's life.
	// It then keeps to one core, so that the same questions stop at the same point.
	Effort int64
	// Jobs is how many cores may work on one position. Answers do not depend on it.
	Jobs int
	// JobsNow, if set, stands in for Jobs where the cores are shared with other work.
	// The engines ask it during a long question, and take on the cores that come free.
	JobsNow func() int
	// Progress, if set, is told each depth as Solve, Check, FindSave or Analyze starts on it.
	Progress func(depth int)
	// Certify, if set, is given each formula that the SAT engine has refuted. Together
	// their claims are its verdicts. Calls come one at a time, and an error stops the solver.
	Certify func(Proof) error
}

// Stats is what a [Solver] has done. It is for information: the figures vary
// between runs and releases.
type Stats struct {
	// SATCalls is the number of times that the SAT solver was run.
	SATCalls int64
	// Steps counts the work of the search: some 200,000 take a second.
	Steps int64
}

// Solver answers questions about positions, in bounded memory. It is for one
// goroutine at a time.
type Solver struct {
	engine  engine // answers every question, but for the verdicts of Auto
	search  engine
	sat     *satEngine
	options Options
}

// engine is an Engine that can also list moves.
type engine interface {
	Engine
	// Working returns the moves that answer a question, in any order. With an error
	// it returns those that it had proved.
	Working(ctx context.Context, q question) ([]puzzle.Move, error)
	Steps() int64
}

type question = search.Question

// New returns a solver.
func New(options Options) *Solver {
	jobs := options.JobsNow
	if jobs == nil {
		jobs = func() int { return options.Jobs }
	}
	s := &Solver{options: options, search: &search.Engine{Jobs: jobs, Effort: options.Effort}}
	newHints := func() engine { return new(search.Engine) }
	if options.NewEngine != nil {
		newHints = func() engine { return moveByMove{options.NewEngine()} }
		if s.search = newHints(); options.Engine == Auto {
			s.options.Engine = Search
		}
	}
	s.sat = &satEngine{jobs: jobs, newHints: newHints, certify: options.Certify}
	s.sat.provers = []*prover{{satEngine: s.sat, hints: s.search}}
	if s.engine = s.search; options.Engine == SAT {
		s.engine = s.sat
	}
	return s
}

// Stats returns the totals since the solver was made.
func (s *Solver) Stats() Stats { return Stats{s.sat.work().Calls, s.search.Steps()} }

// Searching returns a solver that shares what this one has found, and calls no SAT solver.
func (s *Solver) Searching() *Solver {
	if s.options.Engine == Search {
		return s
	}
	searching := *s
	searching.engine, searching.options.Engine = s.search, Search
	return &searching
}

// Engine names the engine behind every answer but a [Result], which names its own.
func (s *Solver) Engine() EngineName { return cmp.Or(s.options.Engine, Search) }

// Wins reports whether the attacker forces a win within n moves of their own,
// whoever is to move in p. In a finished game it reports whether they have won.
func (s *Solver) Wins(ctx context.Context, p puzzle.Position, attacker puzzle.Colour, n int) (bool, error) {
	if winner, finished := p.Winner(); finished || n < 1 {
		return finished && winner == attacker, nil
	}
	if err := checkDepth(n); err != nil {
		return false, err
	}
	return s.engine.Wins(ctx, p, attacker, n)
}

// Keys returns every move with which the player to move forces a win within n
// moves, sorted by notation.
func (s *Solver) Keys(ctx context.Context, p puzzle.Position, n int) ([]puzzle.Move, error) {
	q := s.Ask(ctx)
	return Settled(q, q.Keys(p, n))
}

func checkProblem(p puzzle.Position, n int) error {
	if p.Finished() {
		return puzzle.ErrFinished
	}
	return checkDepth(n)
}

func checkDepth(n int) error {
	if n < 1 || n > puzzle.MaxWinIn {
		return fmt.Errorf("a win in %d cannot be asked for: N runs from 1 to %d", n, puzzle.MaxWinIn)
	}
	return nil
}

// moveByMove lists moves with a plain Engine, by asking it about each legal one.
type moveByMove struct{ Engine }

func (moveByMove) Steps() int64 { return 0 }

func (m moveByMove) Working(ctx context.Context, asked question) (found []puzzle.Move, _ error) {
	p, q := asked.Position, (&Solver{engine: m}).Ask(ctx)
	attacking, left := p.ToMove() == asked.Attacker, leftAfter(p, asked.Attacker, asked.N)
	for move, next := range p.Successors() {
		if !slices.Contains(asked.Except, move) && q.Wins(next, asked.Attacker, left) == attacking && q.Err == nil {
			if found = append(found, move); len(found) == asked.Limit {
				break
			}
		}
	}
	return found, cmp.Or(q.Err, ctx.Err())
}
