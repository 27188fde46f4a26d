// Package explain analyses a position as a problemist would: a forced win, a save, the
// dangers of a position with no win, or one move. It finds the facts with the solver,
// and puts them into the words of any language.
package explain

import (
	"context"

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
	KeySaves   KeyKind = "save"    // it is the one move that does not lose
)

// Analysis is a forced win or a save, explained. Its JSON is part of the output of explain.
type Analysis struct {
	Difficulty int      `json:"difficulty"`
	Themes     []string `json:"themes"`
	// Key is the key that is analysed: the only one, unless the puzzle is cooked.
	Key puzzle.Move `json:"key"`
	// SecondMove is the rest of the attacker's turn, if the key starts a double move.
	SecondMove *puzzle.Move `json:"second_move,omitempty"`
	Kind       KeyKind      `json:"key_kind"`
	// Threat is what the key of a win threatens, or what that of a save meets.
	Threat   *Threat     `json:"threat,omitempty"`
	Defences []Variation `json:"defences"`
	// Ignoring counts the defender's other replies, after which the threat is carried out.
	Ignoring int           `json:"other_defences"`
	Tries    []Try         `json:"tries"`
	Line     []puzzle.Move `json:"line"`

	position puzzle.Position
	report   solver.Report
	reasons  []analyze.Reason
	// keyed is the table after the attacker's first turn, which takes played moves.
	keyed  puzzle.Position
	played int
	// unanswered counts the defences that a brief analysis passed over.
	unanswered int
}

// Threat is what one player would do if the other passed.
type Threat struct {
	// Moves holds every move that would win within WinIn, counting itself.
	Moves []puzzle.Move `json:"moves"`
	WinIn int           `json:"win_in"`
}

// findThreat returns the quickest threat, within n, of the player who is not to move, or nil.
func findThreat(ctx context.Context, s *solver.Solver, p puzzle.Position, n int) (*Threat, error) {
	moves, winIn, err := solver.Threats(ctx, s, p, n)
	if err != nil || len(moves) == 0 {
		return nil, err
	}
	return &Threat{moves, winIn}, nil
}

// standing counts the cells on which the threat can still be carried out in p.
func (t *Threat) standing(ctx context.Context, s *solver.Solver, p puzzle.Position) (int, error) {
	cells := map[puzzle.Cell]bool{}
	for _, move := range t.Moves {
		if cells[move.To] {
			continue
		}
		next, illegal := p.Play(move)
		if illegal != nil {
			continue
		}
		wins, err := s.Wins(ctx, next, p.ToMove(), t.WinIn-1)
		if err != nil {
			return 0, err
		}
		if wins {
			cells[move.To] = true
		}
	}
	return len(cells), nil
}

// Analyse explains, in full, a position that a report from solver.Check proves to be
// a win or a save. It follows the given main line, or the report's if that is empty.
func Analyse(ctx context.Context, s *solver.Solver, p puzzle.Position, report solver.Report, line []puzzle.Move) (*Analysis, error) {
	graded, err := analyze.GradeFully(ctx, s, p, report.Result)
	if err != nil {
		return nil, err
	}
	if len(line) == 0 {
		line = report.Line
	}
	a := &Analysis{Difficulty: graded.Difficulty, Themes: graded.Themes, Line: line, position: p, report: report, reasons: graded.Reasons}
	if err := a.analyse(ctx, s, false); err != nil {
		return nil, err
	}
	return a, nil
}

// analyse follows the main line. If brief is set, it finds only what a [Lesson] shows.
func (a *Analysis) analyse(ctx context.Context, s *solver.Solver, brief bool) (err error) {
	a.Key, a.Defences, a.Tries, a.keyed = a.Line[0], []Variation{}, []Try{}, a.position
	if a.report.SaveIn > 0 {
		return a.analyseSave(ctx, s)
	}
	for ; tactics.ToPlay(a.keyed, a.player()); a.played++ {
		if a.keyed, err = a.keyed.Play(a.Line[a.played]); err != nil {
			return err
		}
	}
	if a.played > 1 {
		a.SecondMove = &a.Line[1]
	}
	if err := a.followKey(ctx, s, brief); err != nil {
		return err
	}
	return a.findTries(ctx, s, brief)
}

// followKey fills in the threat and the defences.
func (a *Analysis) followKey(ctx context.Context, s *solver.Solver, brief bool) (err error) {
	if tactics.Finished(a.keyed) {
		a.Kind = KeyWins
		return nil
	}
	if a.Threat, err = findThreat(ctx, s, a.keyed, a.left()); err != nil {
		return err
	}
	if a.Kind = KeyThreat; a.Threat == nil {
		a.Kind = KeyWaiting
	}
	return a.findVariations(ctx, s, brief)
}

// left is how many moves the attacker needs after their first turn.
func (a *Analysis) left() int { return a.report.WinIn - a.played }

// player is who has the task: the attacker of a win, or the defender of a save.
func (a *Analysis) player() puzzle.Colour { return a.position.ToMove() }
