package solver

import (
	"context"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/search"
)

// exemptDepth is the greatest N at which one key is enough for every level: the
// move that completes the line is exempt from uniqueness.
const exemptDepth = 2

// levelOf returns the level of a win.
func (s *Solver) levelOf(ctx context.Context, p puzzle.Position, win Result) (puzzle.Level, error) {
	if len(win.Keys) > 1 {
		return puzzle.LevelNone, nil
	}
	level, err := s.levelAfter(ctx, p, win.Keys[0], win.WinIn, puzzle.LevelStrict)
	if err != nil {
		return 0, err
	}
	return level, nil
}

// levelAfter returns the level of a win in exactly n whose only key is given. If
// the level is at least enough, it may return enough instead.
func (s *Solver) levelAfter(ctx context.Context, p puzzle.Position, key puzzle.Move, n int, enough puzzle.Level) (puzzle.Level, error) {
	next, err := p.Play(key)
	if err != nil || n <= exemptDepth {
		return puzzle.LevelStrict, err
	}
	hasLine := false
	_, err = s.eachLongestDefence(ctx, next, p.ToMove(), n-1, nil, func(_ []puzzle.Move, defended puzzle.Position) (bool, error) {
		rest, err := s.level(ctx, defended, n-1, enough)
		hasLine = hasLine || rest >= puzzle.LevelLine
		if rest < puzzle.LevelStrict {
			enough = min(enough, puzzle.LevelLine)
		}
		return !hasLine || enough == puzzle.LevelStrict, err
	})
	if !hasLine {
		return puzzle.LevelKey, err
	}
	return max(enough, puzzle.LevelLine), err
}

// level is levelAfter for a win in exactly n whose keys are not yet known.
func (s *Solver) level(ctx context.Context, p puzzle.Position, n int, enough puzzle.Level) (puzzle.Level, error) {
	keys, err := s.keys(ctx, p, n, 2)
	switch {
	case err != nil:
		return 0, err
	case len(keys) == 0:
		return 0, search.ErrContradiction
	case len(keys) > 1:
		return puzzle.LevelNone, nil
	}
	return s.levelAfter(ctx, p, keys[0], n, enough)
}

// duals calls report with each place, on a longest defence, where the attacker has
// several ways on, until report returns false. In p, which the moves before lead
// to, the attacker wins in exactly n with the one key given.
func (s *Solver) duals(ctx context.Context, p puzzle.Position, key puzzle.Move, n int, before []puzzle.Move,
	report func(after, moves []puzzle.Move) bool,
) (more bool, err error) {
	next, err := p.Play(key)
	if err != nil || n <= exemptDepth {
		return err == nil, err
	}
	return s.eachLongestDefence(ctx, next, p.ToMove(), n-1, append(slices.Clip(before), key),
		func(moves []puzzle.Move, defended puzzle.Position) (bool, error) {
			keys, err := s.Keys(ctx, defended, n-1)
			switch {
			case err != nil:
				return false, err
			case len(keys) == 0:
				return false, search.ErrContradiction
			case len(keys) > 1:
				return report(moves, keys), nil
			}
			return s.duals(ctx, defended, keys[0], n-1, moves, report)
		})
}

// eachLongestDefence calls visit with each way for the defender to answer that leaves
// a win in exactly n, most natural first, until visit returns false. In p the
// attacker has just moved, and needs exactly n more moves. The moves given to visit
// are before followed by the defence, which is empty after a double move.
func (s *Solver) eachLongestDefence(ctx context.Context, p puzzle.Position, attacker puzzle.Colour, n int,
	before []puzzle.Move, visit func(moves []puzzle.Move, next puzzle.Position) (bool, error),
) (more bool, err error) {
	if p.ToMove() == attacker {
		return visit(before, p)
	}
	longest, err := s.engine.Working(ctx, question{Position: p, Attacker: attacker, N: n - 1})
	if err != nil {
		return false, err
	}
	for step := range tactics.Natural(p, tactics.Defending) {
		if !slices.Contains(longest, step.Move) {
			continue
		}
		if more, err := s.eachLongestDefence(ctx, step.After, attacker, n, append(slices.Clip(before), step.Move), visit); err != nil || !more {
			return false, err
		}
	}
	return true, nil
}
