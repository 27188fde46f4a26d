package solver

import (
	"context"
	"errors"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/search"
)

// This file chooses the engine for the verdicts of Solve, Check and FindSave.

// alwaysProved is the depth up to which Auto proves a verdict by SAT, whatever that costs.
const alwaysProved = 3

// A deeper verdict is tried if the search takes no more steps than these, which foretells a
// proof of about two seconds. It is given up after provingEffort, in the unit of sat.Work.Clauses.
var stepsWorthProving = [...]int64{puzzle.Simple: 10_000, puzzle.Advanced: 4_500}

const provingEffort = 10_000_000

// reporter works out a report with one engine.
type reporter func(*Solver) (Report, error)

// decide reports on a position with the engine that the options ask for. A save
// in N looks N+1 moves ahead, so it counts as that deep unless it is to be stored.
func (s *Solver) decide(p puzzle.Position, toStore bool, ask reporter) (Report, error) {
	first := s
	if s.options.Engine == Auto {
		first = s.Searching()
	}
	report, err := ask(first)
	if report.Engine = s.Engine(); s.options.Engine != Auto || err != nil {
		return report, err
	}
	var proved Report
	depth := max(report.WinIn, report.SaveIn, report.NoWinWithin)
	if depth < alwaysProved || depth == alwaysProved && (report.Verdict != Save || toStore) {
		proved, err = ask(&Solver{engine: s.sat, search: s.search, options: Options{Engine: SAT}})
	} else if proved, err = s.tryProving(p, ask); errors.Is(err, ErrEffort) || errors.Is(err, context.DeadlineExceeded) {
		return report, nil
	}
	proved.Engine = SAT
	if err == nil && (!sameVerdict(report, proved) || len(report.Flaws) != len(proved.Flaws)) {
		return Report{}, disagreement(question{Position: p, Attacker: p.ToMove(), N: depth})
	}
	return proved, err
}

// tryProving reports by SAT, within a counted effort. Its engines are fresh and keep
// to one core, so that the count depends on nothing but the question.
func (s *Solver) tryProving(p puzzle.Position, ask reporter) (Report, error) {
	hints := &search.Engine{Effort: stepsWorthProving[p.Variant()]}
	if _, err := ask(&Solver{engine: hints, search: hints, options: Options{Engine: Search}}); err != nil {
		return Report{}, err
	}
	hints = new(search.Engine)
	formulas := &satEngine{jobs: func() int { return 1 }, newHints: func() engine { return hints }, effort: provingEffort}
	defer func() { s.sat.prover(0).work.Add(formulas.work()) }()
	return ask(&Solver{engine: formulas, search: hints, options: Options{Engine: SAT}})
}

func sameVerdict(a, b Report) bool {
	return a.Verdict == b.Verdict && a.WinIn == b.WinIn && a.SaveIn == b.SaveIn && a.Holds == b.Holds && a.Unique == b.Unique && slices.Equal(a.Keys, b.Keys)
}
