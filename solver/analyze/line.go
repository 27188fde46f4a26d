package analyze

import (
	"context"
	"errors"

	"github.com/fivefive-puzzles/fivefive/internal/game/ply"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

var errNotAWin = errors.New("the keys given do not win in exactly the number of moves given")

// mainLine returns a main line of a win in exactly n, with one way on at each turn
// if there is such a line. Where a side has a choice it leaves the table whole if
// it can, so that a split in the line is one that the puzzle needs.
func mainLine(ctx context.Context, s *solver.Solver, p puzzle.Position, keys []puzzle.Move, n int) ([]ply.Step, error) {
	for _, unique := range []bool{true, false} {
		line, err := lineFinder{s, p.ToMove(), unique}.attack(ctx, p, keys, n)
		if err != nil || line != nil {
			return line, err
		}
	}
	return nil, errNotAWin
}

// lineFinder's methods return the rest of a line, or nil if every one has a dual.
type lineFinder struct {
	solver   *solver.Solver
	attacker puzzle.Colour
	unique   bool // whether to pass over defences that leave a dual
}

// attack goes on with one of the keys of a win in exactly n.
func (f lineFinder) attack(ctx context.Context, p puzzle.Position, keys []puzzle.Move, n int) ([]ply.Step, error) {
	step, err := ply.Plainest(p, keys)
	switch {
	case err != nil:
		return nil, err
	case len(keys) == 0 || ply.Finished(step.After) != (n == 1):
		return nil, errNotAWin
	case n == 1:
		return []ply.Step{step}, nil
	}
	return f.after(ctx, step, n-1)
}

// after goes on from a step after which the attacker needs exactly n moves.
func (f lineFinder) after(ctx context.Context, step ply.Step, n int) (line []ply.Step, err error) {
	if step.After.ToMove() == f.attacker {
		line, err = f.answer(ctx, step.After, n)
	} else {
		line, err = f.defend(ctx, step.After, n)
	}
	if line == nil {
		return nil, err
	}
	return append([]ply.Step{step}, line...), nil
}

func (f lineFinder) answer(ctx context.Context, p puzzle.Position, n int) ([]ply.Step, error) {
	if f.unique && n > 1 {
		if count, err := f.solver.CountKeys(ctx, p, n, 2); err != nil || count > 1 {
			return nil, err
		}
	}
	keys, err := f.solver.Keys(ctx, p, n)
	if err != nil {
		return nil, err
	}
	return f.attack(ctx, p, keys, n)
}

func (f lineFinder) defend(ctx context.Context, p puzzle.Position, n int) ([]ply.Step, error) {
	natural, _, err := f.solver.Defend(ctx, p, n-1)
	if err != nil {
		return nil, err
	}
	for step := range ply.Defences(p, natural) {
		sooner, err := f.solver.Wins(ctx, step.After, f.attacker, n-1)
		if err != nil {
			return nil, err
		}
		if sooner {
			continue
		}
		if line, err := f.after(ctx, step, n); err != nil || line != nil {
			return line, err
		}
	}
	return nil, nil
}
