package explain

import (
	"cmp"
	"context"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// mostBlocks is how many of a save's losing defences are kept.
const mostBlocks = 4

// save is the facts of a save in n.
type save struct {
	n       int
	key     beat
	threats *Threat
	threat  story // one of them, carried out against the best defence
	answer  turn  // what meets that threat after the key, if it can still be played
	tempo   story // if the key only makes a direct threat: it, the parry, and a move that then holds out longest
	// blocks holds wrong moves that act on the opponent's lines and do not lose at once,
	// the most obvious first, and obvious is the opponent's win after the first.
	blocks   []tactics.Step
	obvious  story
	onThreat bool // whether that one acts on the threat itself
}

func findSave(ctx context.Context, s *solver.Solver, p puzzle.Position, key puzzle.Move, n int) (_ save, err error) {
	found, opponent := save{n: n, key: tell(p, key)[0]}, p.ToMove().Other()
	if found.threats, err = findThreat(ctx, s, p, n); err != nil {
		return found, err
	}
	if found.threats != nil {
		if err := cmp.Or(found.followThreat(ctx, s), found.followCounter(ctx, s)); err != nil {
			return found, err
		}
	}
	if found.findBlocks(); len(found.blocks) == 0 {
		return found, nil
	}
	line, err := play.PlayOut(ctx, s, found.blocks[0].After, opponent, n)
	found.obvious = tell(found.blocks[0].After, line...)
	return found, err
}

// followThreat plays out the threat after a pass or, while nobody can pass, after the
// idlest move that allows it. It then tries the threat against the key.
func (f *save) followThreat(ctx context.Context, s *solver.Solver) error {
	p, opponent := f.key.Before, f.key.player().Other()
	var starts []puzzle.Position
	if passed, ok := tactics.Pass(p); ok {
		starts = append(starts, passed)
	} else {
		for step := range tactics.Natural(p, tactics.Idling) {
			starts = append(starts, step.After)
		}
	}
	for _, start := range starts {
		step, illegal := tactics.Plainest(start, f.threats.Moves)
		if illegal != nil || !tactics.ToPlay(start, opponent) {
			continue
		}
		if wins, err := s.Wins(ctx, step.After, opponent, f.threats.WinIn-1); err != nil {
			return err
		} else if !wins {
			continue
		}
		line, err := play.PlayOut(ctx, s, start, opponent, f.threats.WinIn-1, step.Move)
		if err != nil {
			return err
		}
		f.threat = tell(start, line...)
		if step, illegal = tactics.Play(f.key.After, step.Move); illegal != nil || f.key.Double() {
			return nil
		}
		answer, _, err := s.DefendTurn(ctx, step.After, opponent, f.n-1)
		f.answer, _ = tactics.Along(step.After, answer) // it is legal
		return err
	}
	return nil
}

// followCounter finds how play goes on after a key that leaves the threat's rows alone, and makes a direct threat.
func (f *save) followCounter(ctx context.Context, s *solver.Solver) error {
	_, blocks := f.blocked(f.key.Move)
	if _, breaks := f.broken(f.key.Step); blocks || breaks || len(f.key.fours) == 0 {
		return nil
	}
	parry, after, err := s.DefendTurn(ctx, f.key.After, f.key.player(), 1)
	if err != nil || after.CanWinNow() {
		return err
	}
	next, _, err := s.Defend(ctx, after, f.n)
	if err == nil {
		f.tempo = tell(f.key.Before, slices.Concat([]puzzle.Move{f.key.Move}, parry, []puzzle.Move{next})...)
	}
	return err
}

// blocked returns a row of the threat on whose empty cell a move puts a tile that does not count for it.
func (f save) blocked(move puzzle.Move) (row, bool) {
	p := f.key.Before
	return first(f.threat.rows(), func(r row) bool {
		return slices.Contains(slices.Concat(r.tiles, r.holes), move.To) && !taken(p, move.To) && strokesOf(p, move)&r.stroke() == 0
	})
}

// broken returns a row of the threat that a move takes a stroke out of.
func (f save) broken(step tactics.Step) (row, bool) {
	was, _ := step.Before.At(step.Move.From)
	now, _ := step.After.At(step.Move.From)
	return first(f.threat.rows(), func(r row) bool {
		return slices.Contains(r.tiles, step.Move.From) && was.Strokes&^now.Strokes&r.stroke() != 0
	})
}

func (f *save) findBlocks() {
	var survey tactics.Survey
	survey.Load(f.key.Before)
	tempting := survey.TemptingDefences(f.key.Move)
	var onThreat, others []tactics.Step
	for step := range tactics.Natural(f.key.Before, tactics.Defending) {
		_, blocks := f.blocked(step.Move)
		_, breaks := f.broken(step)
		switch {
		case step.Move == f.key.Move || step.Double() || tactics.LosesAtOnce(step.After, f.key.player()):
		case blocks || breaks && tactics.TurnsTile(step.Before, step.Move):
			onThreat = append(onThreat, step)
		case slices.Contains(tempting, step.Move):
			others = append(others, step)
		}
	}
	f.onThreat = len(onThreat) > 0
	for _, step := range append(onThreat, others...) {
		if len(f.blocks) < mostBlocks && !slices.Contains(tactics.Cells(movesOf(f.blocks)), step.Move.To) {
			f.blocks = append(f.blocks, step)
		}
	}
}
