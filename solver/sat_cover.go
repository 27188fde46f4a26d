package solver

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/search"
)

// This file divides a claim among formulas. The moves that one reply refutes are a class,
// with a formula of their own. A last formula shows that the classes cover every legal
// move that does not lose at once.

// variableMoves is the number of attacker's moves left up to which every move of the
// chooser is a variable. Above it, each first move is played out.
const variableMoves = 3

// worthClasses reports whether several formulas are quicker than one. They are not where
// the chooser has one more move, if that needs no variables.
func worthClasses(q question) bool {
	if q.Position.ToMove() != q.Attacker && q.N == 2 {
		return q.Position.InHand() < 3 // this move, the reply and that one
	}
	return leftAfter(q.Position, q.Attacker, q.N) >= 2
}

// proveWorks proves that a legal move works: it leaves the opponent no move that does.
func (p *prover) proveWorks(ctx context.Context, q question, move puzzle.Move) error {
	next, _ := q.Position.Play(move)
	if next.Finished() {
		return p.proveWinAtOnce(ctx, q.Position, []puzzle.Move{move})
	}
	after := question{Position: next, Attacker: q.Attacker, N: leftAfter(q.Position, q.Attacker, q.N)}
	if after.N < 1 {
		return disagreement(q)
	}
	defer p.follow(q, move)()
	if next.ToMove() != q.Position.ToMove() {
		return p.proveNoOther(ctx, after, p.runAlone)
	}
	after.Limit = 1 // a double move
	second, err := p.hint(ctx, after)
	if err != nil {
		return err
	}
	if len(second) == 0 {
		return disagreement(q)
	}
	return p.proveWorks(ctx, after, second[0])
}

// leftAfter returns how many moves the attacker has left after a move in p.
func leftAfter(p puzzle.Position, attacker puzzle.Colour, n int) int {
	if p.ToMove() == attacker {
		return n - 1
	}
	return n
}

func (p *prover) runAlone(ctx context.Context, tasks iter.Seq[task]) error {
	for do := range tasks {
		if err := do(ctx, p); err != nil {
			return err
		}
	}
	return nil
}

// proveNoOther proves that no move works, apart from those that the question excepts.
func (p *prover) proveNoOther(ctx context.Context, q question, run func(context.Context, iter.Seq[task]) error) error {
	fact := stuck{q.Position, q.Attacker, q.N}
	if p.isSettled(fact) {
		return nil
	}
	var covered []puzzle.Move
	var err error
	switch {
	case q.N > variableMoves:
		err = run(ctx, playedOut(q, &covered))
	case worthClasses(q):
		var tasks []task
		if tasks, err = p.classes(ctx, q, &covered); err == nil {
			err = run(ctx, slices.Values(tasks))
		}
	}
	if err == nil {
		err = p.refute(ctx, q, nil, nil, covered)
	}
	if err == nil && len(q.Except) == 0 {
		p.settle(fact)
	}
	return err
}

// opening is a first move, and the position after it.
type opening struct {
	move  puzzle.Move
	after puzzle.Position
}

// openings returns the moves in question that do not end the game, nor let the opponent end it.
func openings(q question) (all []opening) {
	for move, after := range q.Position.Successors() {
		if !after.Finished() && !slices.Contains(q.Except, move) &&
			(after.ToMove() == q.Position.ToMove() || !after.CanWinNow()) {
			all = append(all, opening{move, after})
		}
	}
	return all
}

// playedOut yields a task for each opening, which plays it and a reply, and proves that
// nothing works then. It lists the moves that it has dealt with.
func playedOut(q question, covered *[]puzzle.Move) iter.Seq[task] {
	return func(yield func(task) bool) {
		for _, o := range openings(q) {
			*covered = append(*covered, o.move)
			if !yield(func(ctx context.Context, p *prover) error {
				reply, next, err := p.reply(ctx, q, o.after)
				if err != nil || next.Position.Finished() {
					return err
				}
				defer p.follow(q, append([]puzzle.Move{o.move}, reply...)...)()
				return p.proveNoOther(ctx, next, p.runAlone)
			}) {
				return
			}
		}
	}
}

// classifier is a source of hints that can divide moves into classes.
type classifier interface {
	Classes(ctx context.Context, q question) ([]search.Class, error)
}

// classes yields a task for each class that the hints propose, and lists the moves that it has dealt with.
func (p *prover) classes(ctx context.Context, q question, covered *[]puzzle.Move) (tasks []task, _ error) {
	hints, plans := p.hints.(classifier)
	if !plans {
		return nil, nil
	}
	classes, err := hints.Classes(ctx, q)
	for _, class := range classes {
		if !fits(q, class) {
			return nil, disagreement(q)
		}
		*covered = append(*covered, class.Moves...)
		tasks = append(tasks, func(ctx context.Context, p *prover) error { return p.refute(ctx, q, class.Moves, class.Reply, nil) })
	}
	return tasks, err
}

// fits reports whether a class can be stated. Its formula judges the rest.
func fits(q question, class search.Class) bool {
	if len(class.Moves) == 0 {
		return false
	}
	after, err := q.Position.Play(class.Moves[0])
	next, goesOn := playTurn(q, after, class.Reply)
	return err == nil && goesOn && next.N > 0 && (q.Position.Placing() || !slices.ContainsFunc(class.Moves, func(move puzzle.Move) bool {
		tile, found := q.Position.At(move.From)
		return !found || tile.Colour != q.Position.ToMove()
	}))
}

// follow notes, for the certificate, that what is proved next comes after some moves. It
// returns the function that ends that.
func (p *prover) follow(q question, moves ...puzzle.Move) func() {
	before := p.context
	if p.certify != nil {
		if before == "" {
			p.context = fmt.Sprint("in ", q.Position, ", after")
		}
		p.context += " " + names(moves)
	}
	return func() { p.context = before }
}
