package explain

import (
	"cmp"
	"context"
	"slices"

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
	// blocks holds wrong moves that act on the opponent's lines and do not lose at once, the
	// most obvious first.
	blocks []tactics.Step
	// obvious is the opponent's win after the first of them, which is tried. Without any, a
	// block of the threat that loses at once is tried.
	tried   tactics.Step
	obvious story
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
	if !found.findBlocks() {
		return found, nil
	}
	line, err := playOut(ctx, s, found.tried.After, opponent, n)
	found.obvious = tell(found.tried.After, line...)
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
		line, err := playOut(ctx, s, start, opponent, f.threats.WinIn-1, step.Move)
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

// onThreat reports whether a move blocks a row of the threat, or takes its cell.
func (f save) onThreat(move puzzle.Move) bool {
	_, blocks := f.blocked(move)
	return blocks || len(f.threat) > 0 && move.To == f.threat[0].Move.To
}

// findBlocks reports whether there is a move to be tried.
func (f *save) findBlocks() bool {
	var survey tactics.Survey
	survey.Load(f.key.Before)
	tempting := survey.TemptingDefences(f.key.Move)
	var blocks, others, breaks, rash []tactics.Step
	for step := range tactics.Natural(f.key.Before, tactics.Defending) {
		_, breaking := f.broken(step)
		switch loses := tactics.LosesAtOnce(step.After, f.key.player()); {
		case step.Move == f.key.Move || step.Double():
		case loses && f.onThreat(step.Move):
			rash = append(rash, step)
		case loses:
		case f.onThreat(step.Move):
			blocks = append(blocks, step)
		case slices.Contains(tempting, step.Move):
			others = append(others, step)
		case breaking:
			breaks = append(breaks, step)
		}
	}
	for _, step := range slices.Concat(blocks, others, breaks) {
		if len(f.blocks) < mostBlocks && !slices.Contains(tactics.Cells(movesOf(f.blocks)), step.Move.To) {
			f.blocks = append(f.blocks, step)
		}
	}
	all := slices.Concat(f.blocks, rash)
	if len(all) > 0 {
		f.tried = all[0]
	}
	return len(all) > 0
}
