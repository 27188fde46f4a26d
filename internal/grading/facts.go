package grading

import (
	"context"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/difficulty"
	"github.com/fivefive-puzzles/fivefive/internal/game/ply"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// facts is what difficulty and themes are read from.
type facts struct {
	line     []ply.Step // the main line
	attack   []ply.Step // the attacker's moves in it, from the key to the win
	defence  []ply.Step // the defender's
	choices  int        // first moves that do not lose at once
	tries    int        // cells on which one of those, not a key, makes a direct threat
	threes   int        // cells on which one makes a three, from a win in 3 up
	defences int        // cells of the longest defences that need another answer than the main line's
	zugzwang bool       // whether a move of the attacker wins with no threat
}

func gather(ctx context.Context, s *solver.Solver, line []ply.Step, keys []puzzle.Move) (f facts, err error) {
	f.line = line
	for _, step := range line {
		if step.Before.ToMove() == f.attacker() {
			f.attack = append(f.attack, step)
		} else {
			f.defence = append(f.defence, step)
		}
	}
	f.countFirstMoves(keys)
	if f.defences, err = f.countDefences(ctx, s); err != nil {
		return f, err
	}
	f.zugzwang, err = f.findZugzwang(ctx, s)
	return f, err
}

func (f *facts) key() ply.Step           { return f.line[0] }
func (f *facts) win() ply.Step           { return f.line[len(f.line)-1] }
func (f *facts) attacker() puzzle.Colour { return f.key().Before.ToMove() }

// buildUp returns the attacker's moves before the one that wins.
func (f *facts) buildUp() []ply.Step { return f.attack[:len(f.attack)-1] }

// countFirstMoves stops counting tries at difficulty.MostTries, and threes at difficulty.MostThrees.
func (f *facts) countFirstMoves(keys []puzzle.Move) {
	tries, threes := map[puzzle.Cell]bool{}, map[puzzle.Cell]bool{}
	for move, next := range f.key().Before.Successors() {
		if ply.LosesAtOnce(next, f.attacker()) {
			continue
		}
		f.choices++
		if slices.Contains(keys, move) {
			continue
		}
		step := ply.Step{Before: f.key().Before, Move: move, After: next}
		if len(tries) < difficulty.MostTries && !tries[move.To] && isForcing(step) {
			tries[move.To] = true
		}
		if len(f.attack) >= difficulty.CountedFrom && len(threes) < difficulty.MostThrees && !threes[move.To] && ply.MakesThree(step) {
			threes[move.To] = true
		}
	}
	f.tries, f.threes = len(tries), len(threes)
}

// countDefences stops at difficulty.MostDefences. In a win in 2 the answer to a defence is
// plain to see, so none counts.
func (f *facts) countDefences(ctx context.Context, s *solver.Solver) (int, error) {
	if len(f.attack) < difficulty.CountedFrom || f.key().Double() {
		return 0, nil
	}
	cells := map[puzzle.Cell]bool{}
	for move, next := range f.key().After.Successors() {
		if cells[move.To] || !ply.ToPlay(next, f.attacker()) {
			continue
		}
		answered, err := f.answered(ctx, s, next)
		if err != nil {
			return 0, err
		}
		if !answered {
			cells[move.To] = true
		}
		if len(cells) == difficulty.MostDefences {
			break
		}
	}
	return len(cells), nil
}

// answered reports whether a defence to the key, which leads to p, loses sooner
// than it must, or to the main line's second move.
func (f *facts) answered(ctx context.Context, s *solver.Solver, p puzzle.Position) (bool, error) {
	n := len(f.attack) - 2
	if sooner, err := s.Wins(ctx, p, f.attacker(), n); err != nil || sooner {
		return sooner, err
	}
	if next, illegal := p.Play(f.attack[1].Move); illegal == nil {
		return s.Wins(ctx, next, f.attacker(), n)
	}
	return false, nil
}

func (f *facts) findZugzwang(ctx context.Context, s *solver.Solver) (bool, error) {
	for i, step := range f.buildUp() {
		if step.Double() {
			continue
		}
		if threatens, err := tactics.Threatens(ctx, s, step.After, len(f.attack)-1-i); err != nil || !threatens {
			return err == nil, err
		}
	}
	return false, nil
}
