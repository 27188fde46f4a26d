package explain

import (
	"context"
	"slices"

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

	position  puzzle.Position
	level     puzzle.Level // how unique the win is proved to be, if at all
	winIn     int
	keys      []puzzle.Move
	blocked   story           // for a win in 3 whose main line does not block the key: the key, a block, and the win after it
	story     story           // of a win's main line
	duals     [][]puzzle.Move // for each move of the story after the key, the others that win as quickly
	neighbour *Try            // a move like the key, or else one that tempts, which is not among the tries
	save      *save
	keyWins   int // in how many moves the key of a save is found to win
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

	// sure holds those of them that do not depend on which tile the other player lays instead of passing.
	sure []puzzle.Move
}

// findThreat returns the quickest threat, within n, of the player who is not to move, or nil.
func findThreat(q *solver.Inquiry, p puzzle.Position, n int) *Threat {
	moves, winIn := q.Threats(p, n)
	if len(moves) == 0 {
		return nil
	}
	threat, tried := &Threat{moves, winIn, moves}, map[puzzle.Strokes]bool{}
	if winIn == 1 || !p.Placing() || p.Variant() == puzzle.Simple {
		return threat
	}
	for idle := range tactics.Natural(p, tactics.Idling) {
		if face := idle.Move.Strokes; !tried[face] {
			tried[face], threat.sure = true, those(threat.sure, func(move puzzle.Move) bool { return q.IsKey(idle.After, p.ToMove().Other(), move, winIn) })
		}
	}
	return threat
}

// standing counts the cells on which the threat can still be carried out in p.
func (t *Threat) standing(q *solver.Inquiry, p puzzle.Position) int {
	cells := map[puzzle.Cell]bool{}
	for _, move := range t.Moves {
		if !cells[move.To] && q.IsKey(p, p.ToMove(), move, t.WinIn) {
			cells[move.To] = true
		}
	}
	return len(cells)
}

// Analyse explains, in full, a position that a report from solver.Check proves to be
// a win or a save. It follows the given main line, or the report's if that is empty.
func Analyse(ctx context.Context, s *solver.Solver, p puzzle.Position, report solver.Report, line []puzzle.Move) (*Analysis, error) {
	if len(line) == 0 {
		line = report.Line
	}
	q := s.Searching().Ask(ctx)
	graded, err := analyze.Grade(ctx, q.Solver, p, report.Result)
	q.Keep(err)
	a := outline(q, puzzle.Puzzle{Position: p, SaveIn: report.SaveIn, Unique: report.Unique, Solution: line})
	if a.analyse(q, 0); q.Err != nil {
		return nil, q.Err
	}
	brief := a.brief(locale.English())
	a.Idea, a.Marks, a.Hints = brief.Idea, brief.Marks, brief.Hints
	a.Difficulty, a.Themes, a.report, a.reasons = graded.Difficulty, graded.Themes, report, graded.Reasons
	return a, nil
}

// outline finds the facts that the idea and the hints need.
func outline(q *solver.Inquiry, proved puzzle.Puzzle) *Analysis {
	a := &Analysis{Key: proved.Solution[0], Line: proved.Solution, Defences: []Variation{}, Tries: []Try{}, position: proved.Position, level: proved.Unique}
	if proved.SaveIn > 0 {
		a.save = findSave(q, a.position, a.Key, proved.SaveIn)
		a.Kind, a.Threat = KeySaves, a.save.threats
		return a
	}
	a.story = tell(a.position, a.Line...)
	a.winIn, a.played = len(a.story), 1
	if a.story[0].Double() {
		a.SecondMove, a.played = &a.Line[1], 2
	}
	a.keyed, a.story[0].stops = a.story[a.played-1].After, stoppedThrees(a.story[0].Step)
	if a.winIn == 3 && a.played == 1 && len(a.story[0].fours) == 0 {
		a.followBlock(q)
	}
	if key := &a.story[0]; len(key.fours) == 0 && a.played == 1 && !a.keyed.Placing() && !q.Threatens(a.keyed, a.left()) {
		key.waits = a.left()
	}
	return a
}

// followBlock finds the win after the obvious block of a key that makes no four, unless the main line shows one.
func (a *Analysis) followBlock(q *solver.Inquiry) {
	blocks := func(step tactics.Step) bool {
		return !step.Double() && len(hindered(step, blocking, a.story[0].rows())) > 0
	}
	if slices.ContainsFunc(a.story[0].reply, blocks) {
		return
	}
	if block, found := first(slices.Collect(tactics.Natural(a.keyed, tactics.Defending)), blocks); found {
		a.blocked = tell(a.position, q.PlayOut(a.position, a.player(), a.left(), a.Key, block.Move)...)
	}
}

// analyse finds the rest. It passes the limit on to [Analysis.findTries].
func (a *Analysis) analyse(q *solver.Inquiry, limit int) {
	if a.Kind == KeySaves {
		for _, block := range a.save.blocks {
			a.Tries = append(a.Tries, a.try(q, block, a.save.n))
		}
		if value := q.Value(a.position, a.Key, a.save.n+1); value.Outcome == solver.OutcomeWin {
			a.keyWins = value.In
		}
		return
	}
	if a.keys = a.Line[:1]; a.level < puzzle.LevelKey {
		a.keys = q.Keys(a.position, a.winIn)
	}
	a.duals = make([][]puzzle.Move, a.winIn)
	for i := 1; i < a.winIn-1 && a.level < puzzle.LevelStrict; i++ { // the move that completes the line is exempt
		a.duals[i] = without(q.Keys(a.story[i].Before, a.winIn-i), []puzzle.Move{a.story[i].Move})
	}
	if a.Kind = KeyWins; !a.keyed.Finished() {
		if a.Kind, a.Threat = KeyThreat, findThreat(q, a.keyed, a.left()); a.Threat == nil {
			a.Kind = KeyWaiting
		}
		a.findVariations(q)
	}
	a.findTries(q, limit)
}

// left is how many moves the attacker needs after their first turn.
func (a *Analysis) left() int { return a.winIn - a.played }

// player is who has the task: the attacker of a win, or the defender of a save.
func (a *Analysis) player() puzzle.Colour { return a.position.ToMove() }
