// Package explain analyses a forced win as a problemist would, and judges single moves.
package explain

import (
	"context"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/game/ply"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

// KeyKind is a fixed word for how a key works.
type KeyKind string

// The kinds of key. After a double move, the kind is that of its second half.
const (
	KeyWins    KeyKind = "win"     // it completes the line
	KeyThreat  KeyKind = "threat"  // it threatens to win
	KeyWaiting KeyKind = "waiting" // it threatens nothing, but every reply loses
)

// Analysis is a forced win, explained. Its JSON is part of the output of explain.
type Analysis struct {
	Difficulty int      `json:"difficulty"`
	Themes     []string `json:"themes"`
	// Key is the key that is analysed: the only one, unless the puzzle is cooked.
	Key puzzle.Move `json:"key"`
	// SecondMove is the rest of the attacker's turn, if the key starts a double move.
	SecondMove *puzzle.Move `json:"second_move,omitempty"`
	Kind       KeyKind      `json:"key_kind"`
	Threat     *Threat      `json:"threat,omitempty"`
	Defences   []Variation  `json:"defences"`
	// Ignoring counts the defender's other replies, after which the threat is carried out.
	Ignoring int           `json:"other_defences"`
	Tries    []Try         `json:"tries"`
	Line     []puzzle.Move `json:"line"`

	position puzzle.Position
	report   solver.Report
	// keyed is the table after the attacker's first turn, which takes played moves.
	keyed  puzzle.Position
	played int
}

// Threat is what the attacker would do if the defender passed.
type Threat struct {
	// Moves holds every move that would win within WinIn, counting itself.
	Moves []puzzle.Move `json:"moves"`
	WinIn int           `json:"win_in"`
}

// Analyse explains a position that a report from solver.Check proves to be a win.
// The main line is the puzzle's solution unless the report faults it.
func Analyse(ctx context.Context, s *solver.Solver, given puzzle.Puzzle, report solver.Report) (*Analysis, error) {
	p := given.Position
	grading, err := analyze.Grade(ctx, s, p, report.Result)
	if err != nil {
		return nil, err
	}
	a := &Analysis{
		Difficulty: grading.Difficulty, Themes: grading.Themes, Line: grading.Solution,
		Defences: []Variation{}, position: p, report: report, keyed: p,
	}
	faulted := slices.ContainsFunc(report.Flaws, func(flaw solver.Flaw) bool { return flaw.Kind == solver.FlawWrongSolution })
	if len(given.Solution) > 0 && !faulted {
		a.Line = given.Solution
	}
	for ; ply.ToPlay(a.keyed, p.ToMove()); a.played++ {
		if a.keyed, err = a.keyed.Play(a.Line[a.played]); err != nil {
			return nil, err
		}
	}
	if a.Key = a.Line[0]; a.played > 1 {
		a.SecondMove = &a.Line[1]
	}
	if err := a.followKey(ctx, s); err != nil {
		return nil, err
	}
	if a.Tries, err = findTries(ctx, s, p, report.Keys, report.WinIn); err != nil {
		return nil, err
	}
	return a, nil
}

// followKey fills in the threat and the defences.
func (a *Analysis) followKey(ctx context.Context, s *solver.Solver) error {
	if ply.Finished(a.keyed) {
		a.Kind = KeyWins
		return nil
	}
	threats, winIn, err := tactics.Threats(ctx, s, a.keyed, a.left())
	if err != nil {
		return err
	}
	if a.Kind = KeyWaiting; len(threats) > 0 {
		a.Kind, a.Threat = KeyThreat, &Threat{threats, winIn}
	}
	return a.findVariations(ctx, s)
}

// left is how many moves the attacker needs after their first turn.
func (a *Analysis) left() int { return a.report.WinIn - a.played }

func (a *Analysis) attacker() puzzle.Colour { return a.position.ToMove() }
