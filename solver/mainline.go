package solver

import (
	"context"
	"errors"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

var errNotAWin = errors.New("the keys given do not win in exactly the number of moves given")

// MainLine returns the one main line of a win in exactly n, given its keys. It is the
// Line of [Solver.Solve] and [Solver.Check].
//
// The line starts with the first key. If that is the only key, it keeps to defences
// that leave one way on, where there is such a line. Where a side has a choice it
// leaves the table whole if it can, so that a split in the line is one that the puzzle
// needs. The other choices do not depend on how the table is turned or coloured.
func (s *Solver) MainLine(ctx context.Context, p puzzle.Position, keys []puzzle.Move, n int) ([]puzzle.Move, error) {
	if len(keys) == 0 {
		return nil, errNotAWin
	}
	return s.mainLine(ctx, p, keys[0], n, len(keys) == 1)
}

// mainLine looks first for a line with no dual, if there may be one.
func (s *Solver) mainLine(ctx context.Context, p puzzle.Position, key puzzle.Move, n int, mayBeUnique bool) ([]puzzle.Move, error) {
	if _, err := p.Play(key); err != nil {
		return nil, err
	}
	view := tactics.CanonicalView(p)
	image, keys := view.Position(p), view.Moves([]puzzle.Move{key})
	finder := mainLineFinder{&Solver{engine: viewed{s.search, view}}, image.ToMove(), mayBeUnique}
	line, err := finder.attack(ctx, image, keys, n)
	if err == nil && line == nil && finder.unique {
		finder.unique = false
		line, err = finder.attack(ctx, image, keys, n)
	}
	if err == nil && line == nil {
		err = errNotAWin
	}
	if err != nil {
		return nil, err
	}
	line = view.Inverse().Moves(line)
	if s.Engine() == SAT { // the search has only proposed it
		if fault, err := s.solutionFault(ctx, puzzle.Puzzle{Position: p, Solution: line}, n, puzzle.LevelNone); err != nil {
			return nil, err
		} else if fault != nil {
			return nil, disagreement(question{Position: p, Attacker: p.ToMove(), N: n})
		}
	}
	return line, nil
}

// viewed answers questions about images by asking about the positions themselves,
// for which the engine already has proofs.
type viewed struct {
	engine
	view tactics.View
}

func (v viewed) Wins(ctx context.Context, image puzzle.Position, attacker puzzle.Colour, n int) (bool, error) {
	back := v.view.Inverse()
	return v.engine.Wins(ctx, back.Position(image), back.Colour(attacker), n)
}

func (v viewed) Working(ctx context.Context, q question) ([]puzzle.Move, error) {
	back := v.view.Inverse()
	q.Position, q.Attacker, q.Except = back.Position(q.Position), back.Colour(q.Attacker), back.Moves(q.Except)
	moves, err := v.engine.Working(ctx, q)
	return v.view.Moves(moves), err
}

// mainLineFinder's methods return the rest of a main line, or nil if every one has a dual.
type mainLineFinder struct {
	solver   *Solver
	attacker puzzle.Colour
	unique   bool // whether to pass over defences that leave a dual
}

// attack goes on with one of the keys of a win in exactly n.
func (f mainLineFinder) attack(ctx context.Context, p puzzle.Position, keys []puzzle.Move, n int) ([]puzzle.Move, error) {
	step, err := tactics.Plainest(p, keys)
	switch {
	case err != nil:
		return nil, err
	case len(keys) == 0 || tactics.Finished(step.After) != (n == 1):
		return nil, errNotAWin
	case n == 1:
		return []puzzle.Move{step.Move}, nil
	}
	return f.after(ctx, step, n-1)
}

// after goes on from a step after which the attacker needs exactly n moves.
func (f mainLineFinder) after(ctx context.Context, step tactics.Step, n int) (line []puzzle.Move, err error) {
	if step.After.ToMove() == f.attacker {
		line, err = f.answer(ctx, step.After, n)
	} else {
		line, err = f.defend(ctx, step.After, n)
	}
	if line == nil {
		return nil, err
	}
	return slices.Insert(line, 0, step.Move), nil
}

func (f mainLineFinder) answer(ctx context.Context, p puzzle.Position, n int) ([]puzzle.Move, error) {
	limit := 0
	if f.unique && n > 1 {
		limit = 2
	}
	keys, err := f.solver.keys(ctx, p, n, limit)
	if err != nil || limit > 0 && len(keys) > 1 {
		return nil, err
	}
	puzzle.SortMoves(keys)
	return f.attack(ctx, p, keys, n)
}

func (f mainLineFinder) defend(ctx context.Context, p puzzle.Position, n int) ([]puzzle.Move, error) {
	for step := range tactics.Natural(p, tactics.Defending) {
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
