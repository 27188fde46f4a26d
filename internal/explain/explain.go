package explain

import (
	"context"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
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
	// Idea and Hints are in English, whatever the language of the text.
	Idea string `json:"idea"`
	Marks
	Hints []string `json:"hints"`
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
	winIn    int
	keys     []puzzle.Move
	story    story // of a win's main line
	duals    []dual
	save     save
	keyWins  int // in how many moves the key of a save is found to win
	// keyed is the table after the attacker's first turn, which takes played moves.
	keyed  puzzle.Position
	played int

	report  solver.Report
	reasons []analyze.Reason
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
	s = s.Searching()
	graded, err := analyze.Grade(ctx, s, p, report.Result)
	if err != nil {
		return nil, err
	}
	if len(line) == 0 {
		line = report.Line
	}
	a, err := outline(ctx, s, puzzle.Puzzle{Position: p, WinIn: report.WinIn, SaveIn: report.SaveIn, Solution: line})
	if err == nil {
		err = a.analyse(ctx, s, 0)
	}
	if err != nil {
		return nil, err
	}
	brief := a.brief(locale.English())
	a.Idea, a.Marks, a.Hints = brief.Idea, brief.Marks, brief.Hints
	a.Difficulty, a.Themes, a.report, a.reasons = graded.Difficulty, graded.Themes, report, graded.Reasons
	return a, nil
}

// outline finds the facts that the idea and the hints need.
func outline(ctx context.Context, s *solver.Solver, proved puzzle.Puzzle) (_ *Analysis, err error) {
	a := &Analysis{Key: proved.Solution[0], Line: proved.Solution, Defences: []Variation{}, Tries: []Try{}, position: proved.Position}
	if proved.SaveIn > 0 {
		a.save, err = findSave(ctx, s, a.position, a.Key, proved.SaveIn)
		a.Kind, a.Threat = KeySaves, a.save.threats
		return a, err
	}
	a.story = tell(a.position, a.Line...)
	a.winIn, a.played = len(a.story), 1
	if a.story[0].Double() {
		a.SecondMove, a.played = &a.Line[1], 2
	}
	a.keyed = a.story[a.played-1].After
	if key := &a.story[0]; len(key.fours) == 0 && a.played == 1 && !a.keyed.Placing() {
		threatens, err := solver.Threatens(ctx, s, a.keyed, a.left())
		if err != nil || threatens {
			return a, err
		}
		key.waits = a.left()
	}
	return a, nil
}

// analyse finds the rest. It passes the limit on to [Analysis.findTries].
func (a *Analysis) analyse(ctx context.Context, s *solver.Solver, limit int) (err error) {
	if a.Kind == KeySaves {
		for _, block := range a.save.blocks {
			if err := a.addTry(ctx, s, Try{Move: block.Move}, a.save.n); err != nil {
				return err
			}
		}
		value, err := s.MoveValue(ctx, a.position, a.Key, a.save.n+1)
		if value.Outcome == solver.OutcomeWin {
			a.keyWins = value.In
		}
		return err
	}
	// A puzzle that is proved only to play may have cooks, whatever it claims.
	if a.keys, err = s.Keys(ctx, a.position, a.winIn); err != nil {
		return err
	}
	if a.duals, err = findDuals(ctx, s, a.story[1:], 2); err != nil {
		return err
	}
	if err := a.followKey(ctx, s); err != nil {
		return err
	}
	return a.findTries(ctx, s, limit)
}

// followKey fills in the threat and the defences.
func (a *Analysis) followKey(ctx context.Context, s *solver.Solver) (err error) {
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
	return a.findVariations(ctx, s)
}

// left is how many moves the attacker needs after their first turn.
func (a *Analysis) left() int { return a.winIn - a.played }

// player is who has the task: the attacker of a win, or the defender of a save.
func (a *Analysis) player() puzzle.Colour { return a.position.ToMove() }
