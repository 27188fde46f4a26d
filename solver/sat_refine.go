package solver

import (
	"context"
	"slices"

	"github.com/fivefive-puzzles/fivefive/encode"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/sat"
)

// This file is the loop that makes one formula unsatisfiable: counterexample-guided
// expansion, as in the QBF solver RAReQS. A model is a would-be way for the chooser to
// get through. It is followed to the move that fails, the reply that refutes that move
// joins the tree, and the formula is solved again. Hints choose the replies. They cannot
// make the formula unsatisfiable while some move works.

// prover is the part of a satEngine that works on one core.
type prover struct {
	*satEngine
	hints   engine
	formula sat.Formula
	work    sat.Work
	context string // how the position in hand was reached, for the certificate
}

// hint returns the legal moves that the hints hold to work, without repeats.
func (p *prover) hint(ctx context.Context, q question) (moves []puzzle.Move, _ error) {
	hinted, err := p.hints.Working(ctx, q)
	if err != nil {
		return nil, err
	}
	for _, move := range hinted {
		if _, err := q.Position.Play(move); err != nil {
			return nil, disagreement(q)
		}
		if !slices.Contains(moves, move) && !slices.Contains(q.Except, move) && (q.Limit <= 0 || len(moves) < q.Limit) {
			moves = append(moves, move)
		}
	}
	return moves, nil
}

// reply returns a turn of the opponent that is hinted to refute the move which led from a
// question's position to after, and the question that follows.
func (p *prover) reply(ctx context.Context, q question, after puzzle.Position) (reply []puzzle.Move, next question, _ error) {
	next = question{Position: after, Attacker: q.Attacker, N: leftAfter(q.Position, q.Attacker, q.N)}
	for next.N > 0 && next.Position.ToMove() != q.Position.ToMove() {
		moves := next.Position.WinningMoves()
		if len(moves) == 0 {
			var err error
			if moves, err = p.hint(ctx, question{Position: next.Position, Attacker: q.Attacker, N: next.N, Limit: 1}); err != nil {
				return nil, next, err
			}
		}
		if len(moves) == 0 {
			return nil, next, disagreement(q)
		}
		reply, next.N = append(reply, moves[0]), leftAfter(next.Position, q.Attacker, next.N)
		next.Position, _ = next.Position.Play(moves[0])
		if next.Position.Finished() {
			return reply, next, nil
		}
	}
	if next.N < 1 {
		return nil, next, disagreement(q)
	}
	return reply, next, nil
}

// playTurn plays the opponent's whole turn after a move in a question's position, and
// returns the question that follows. It reports false if that is no legal turn, or ends the game.
func playTurn(q question, after puzzle.Position, reply []puzzle.Move) (next question, legal bool) {
	next = question{Position: after, Attacker: q.Attacker, N: leftAfter(q.Position, q.Attacker, q.N)}
	for _, move := range reply {
		played, err := next.Position.Play(move)
		if err != nil || played.Finished() || next.Position.ToMove() == q.Position.ToMove() {
			return next, false
		}
		next.Position, next.N = played, leftAfter(next.Position, q.Attacker, next.N)
	}
	return next, next.Position.ToMove() == q.Position.ToMove()
}

// refutes reports whether a reply is legal, and is hinted to leave the chooser no move that works.
func (p *prover) refutes(ctx context.Context, q question, after puzzle.Position, reply []puzzle.Move) (next question, _ bool, _ error) {
	next, legal := playTurn(q, after, reply)
	if !legal || next.N < 1 {
		return next, false, nil
	}
	wins, err := p.hints.Wins(ctx, next.Position, q.Attacker, next.N)
	return next, err == nil && wins != (q.Position.ToMove() == q.Attacker), err
}

// refute proves that no move of a class works, starting from the reply that is hinted to
// refute them. With no class, it proves that of all the moves that are not yet covered.
func (p *prover) refute(ctx context.Context, q question, class, reply, covered []puzzle.Move) error {
	tree := encode.NewTree(&p.formula, q.Position, q.Attacker, q.N, class)
	if class == nil {
		tree.Exclude(slices.Concat(q.Except, covered))
	} else {
		tree.Root.AddReply(reply, false)
	}
	for {
		satisfiable, err := p.solve(ctx)
		if err != nil {
			return err
		}
		if !satisfiable {
			return p.record(tree, claimOfNone(q, class, covered))
		}
		if err := p.refine(ctx, q, tree.Root); err != nil {
			return err
		}
	}
}

// proveWinAtOnce proves that each of some moves is legal and completes a line.
func (p *prover) proveWinAtOnce(ctx context.Context, position puzzle.Position, moves []puzzle.Move) error {
	tree := encode.NotAllWin(&p.formula, position, moves)
	if satisfiable, err := p.solve(ctx); err != nil {
		return err
	} else if satisfiable {
		return disagreement(question{Position: position, Attacker: position.ToMove(), N: 1})
	}
	return p.record(tree, claimOfLine(position, moves))
}

func (p *prover) solve(ctx context.Context) (bool, error) {
	if p.effort > 0 && p.work.Clauses > p.effort {
		return false, ErrEffort
	}
	return p.formula.Solve(ctx, &p.work)
}

// refine follows the model from a node at which the chooser is hinted to fail, and adds to
// the tree what the model has overlooked. Each call adds something new, so the loop ends.
func (p *prover) refine(ctx context.Context, q question, node *encode.Node) error {
	progress := func(made bool) error {
		if !made {
			return disagreement(q)
		}
		return nil
	}
	move, chosen := node.Move(q.Position)
	after, illegal := q.Position.Play(move)
	if !chosen || illegal != nil {
		return progress(node.Tighten())
	}
	if after.Finished() {
		return disagreement(q)
	}
	follow := func(known *encode.Reply, next question) error {
		if known.Followed() {
			return p.refine(ctx, next, known.Next)
		}
		return progress(known.Tighten())
	}
	if after.ToMove() == q.Position.ToMove() || !after.CanWinNow() {
		for _, known := range node.Replies {
			if next, refuted, err := p.refutes(ctx, q, after, known.Moves); err != nil {
				return err
			} else if refuted && known.Next != nil {
				return follow(known, next)
			}
		}
	}
	reply, next, err := p.reply(ctx, q, after)
	if err != nil {
		return err
	}
	wins := next.Position.Finished()
	for _, known := range node.Replies {
		if slices.Equal(known.Moves, reply) && wins == (known.Next == nil) {
			return follow(known, next)
		}
	}
	node.AddReply(reply, wins)
	return nil
}
