package solver

import (
	"context"
	"errors"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

var errNotAWin = errors.New("the keys given do not win in exactly the number of moves given")

// MainLine returns the one main line of a win in exactly n, from a key. From the first key,
// it is the Line of [Solver.Solve] and [Solver.Check].
//
// If the win may be unique, the line keeps to defences that leave one way on, where there
// is such a line. Where a side has a choice it leaves the table whole if it can, so that a
// split in the line is one that the puzzle needs. The other choices do not depend on how the
// table is turned or coloured.
func (q *Inquiry) MainLine(p puzzle.Position, key puzzle.Move, n int, mayBeUnique bool) []puzzle.Move {
	view := p.Canonical()
	image, keys := view.Position(p), []puzzle.Move{view.Move(key)}
	finder := mainLineFinder{&Inquiry{q.Ctx, &Solver{engine: viewed{q.Solver.search, view}}, q.Err}, image.ToMove(), mayBeUnique}
	line := finder.attack(image, keys, n)
	if line == nil && finder.unique {
		finder.unique = false
		line = finder.attack(image, keys, n)
	}
	if q.Keep(finder.Err); q.Err != nil || line == nil {
		q.Keep(errNotAWin)
		return nil
	}
	line = view.Inverse().Moves(line)
	if q.Solver.Engine() == SAT && q.solutionFault(p, line, n, puzzle.LevelNone) != nil { // the search has only proposed it
		q.Keep(disagreement(question{Position: p, Attacker: p.ToMove(), N: n}))
	}
	return line
}

// viewed answers questions about images by asking about the positions themselves,
// for which the engine already has proofs.
type viewed struct {
	engine
	view puzzle.Symmetry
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
	*Inquiry
	attacker puzzle.Colour
	unique   bool // whether to pass over defences that leave a dual
}

// attack goes on with one of the keys of a win in exactly n.
func (f mainLineFinder) attack(p puzzle.Position, keys []puzzle.Move, n int) []puzzle.Move {
	step, illegal := tactics.Plainest(p, keys)
	switch {
	case illegal != nil || len(keys) == 0 || step.After.Finished() != (n == 1):
		f.Keep(errNotAWin)
		return nil
	case n == 1:
		return []puzzle.Move{step.Move}
	}
	return f.after(step, n-1)
}

// after goes on from a step after which the attacker needs exactly n moves.
func (f mainLineFinder) after(step tactics.Step, n int) []puzzle.Move {
	next := f.defend
	if step.After.ToMove() == f.attacker {
		next = f.answer
	}
	if line := next(step.After, n); line != nil {
		return slices.Insert(line, 0, step.Move)
	}
	return nil
}

func (f mainLineFinder) answer(p puzzle.Position, n int) []puzzle.Move {
	if !f.unique || n == 1 {
		return f.attack(p, f.Keys(p, n), n)
	}
	if keys := f.SomeKeys(p, n, 2); len(keys) < 2 {
		return f.attack(p, keys, n)
	}
	return nil
}

func (f mainLineFinder) defend(p puzzle.Position, n int) []puzzle.Move {
	for step := range tactics.Natural(p, tactics.Defending) {
		if f.Wins(step.After, f.attacker, n-1) {
			continue
		}
		if line := f.after(step, n); line != nil || f.Err != nil {
			return line
		}
	}
	return nil
}
