package prover

import (
	"context"
	"fmt"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/engine/board"
	"github.com/fivefive-puzzles/fivefive/internal/engine/formula"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/sat"
)

// prover decides forced wins with one formula for each move.
//
// At each position the player to move, the chooser, looks for a move that works: one
// that wins for the attacker, or that escapes for the defender. The moves come from
// an formula.Choice, after a few guesses. Each is checked against the rules, played
// and decided in turn, so "a move works" is exact. "No move works" is said only when
// the formula is unsatisfiable, and a formula leaves out no move that could work.
type prover struct {
	number   int // among the jobs of its engine
	board    board.Board
	attacker puzzle.Colour
	nodes    []*node // one for each move of the line being decided
	depth    int
	guesses  guesses

	proofs  *proofs
	stored  int // proofs stored since start
	auditor *auditor
	work    sat.Work

	ctx   context.Context
	steps uint
	// err, once set, unwinds the recursion. No verdict reached after it is used or stored.
	err error
}

// node holds the buffers for one position of the line.
type node struct {
	choice  *formula.Choice
	tried   []board.Move // guesses that failed before the formula was built
	answers []board.Move // the attacker's moves that the formula has been refined with
}

func (p *prover) start(ctx context.Context, position puzzle.Position, attacker puzzle.Colour) error {
	p.ctx, p.attacker = ctx, attacker
	p.depth, p.stored = 0, 0
	if p.err = ctx.Err(); p.err == nil {
		p.err = p.board.Load(position)
	}
	return p.err
}

// enter returns the node for the next move of the line.
func (p *prover) enter() *node {
	if p.depth == len(p.nodes) {
		p.nodes = append(p.nodes, &node{choice: formula.NewChoice(p.number)})
	}
	p.depth++
	at := p.nodes[p.depth-1]
	at.tried = at.tried[:0]
	return at
}

// wins reports whether the attacker forces a win within n moves.
func (p *prover) wins(n int) bool {
	attacking := p.board.ToMove() == p.attacker
	if p.board.CanWinNow() {
		return attacking
	}
	if attacking && n == 1 {
		return false
	}
	key := p.board.Key(p.attacker)
	if wins, known := p.proofs.lookup(key, n); known {
		return wins
	}
	at := p.enter()
	var wins bool
	if attacking {
		wins = p.attack(at, n)
	} else {
		wins = !p.defend(at, n)
	}
	p.depth--
	if p.err == nil && (wins || n > 1) {
		p.stored++
		p.proofs.store(key, n, wins, p.stored)
	}
	return wins
}

// attack reports whether the attacker has a move that wins within n.
func (p *prover) attack(at *node, n int) bool {
	if at.choice.Attack(&p.board, n) {
		for _, move := range p.guesses.attacks(n) {
			if p.board.Legal(move) && at.choice.Allows(move) {
				if p.works(move, n) {
					return true
				}
				at.choice.Exclude(move)
			}
		}
	}
	for {
		move, found := p.nextModel(at, n)
		if !found || p.works(move, n) {
			return found
		}
	}
}

// defend reports whether the defender has a move that escapes a win within n.
func (p *prover) defend(at *node, n int) bool {
	for _, move := range p.guesses.defences(&p.board, n) {
		if p.board.Legal(move) && !slices.Contains(at.tried, move) {
			if p.works(move, n) {
				return true
			}
			at.tried = append(at.tried, move)
		}
	}
	at.choice.Defend(&p.board)
	for _, move := range at.tried {
		at.choice.Exclude(move)
	}
	for at.answers = at.answers[:0]; ; {
		if n > 1 {
			p.excludeAnswered(at, n)
		}
		move, found := p.nextModel(at, n)
		if !found || p.works(move, n) {
			return found
		}
	}
}

// excludeAnswered refines the defender's formula with the attacker's latest winning moves.
func (p *prover) excludeAnswered(at *node, n int) {
	for _, answer := range [...]board.Move{p.guesses.latestAttack(n), p.guesses.latestAttack(2)} {
		if !slices.Contains(at.answers, answer) {
			at.answers = append(at.answers, answer)
			at.choice.ExcludeAnswered(answer)
		}
	}
}

// nextModel returns the next move from a node's formula, checked against the rules.
func (p *prover) nextModel(at *node, n int) (board.Move, bool) {
	if p.err != nil {
		return board.Move{}, false
	}
	move, found := at.choice.Next(&p.work)
	if p.auditor != nil {
		p.err = p.auditor.report(p, at.choice, n, found)
	}
	if found && !p.board.Legal(move) {
		p.err = fmt.Errorf("%w: a formula gave the illegal move %v", ErrContradiction, move)
	}
	return move, found && p.err == nil
}

// works plays a legal move, and reports whether the chooser gets what they want.
func (p *prover) works(move board.Move, n int) bool {
	const stepsBetweenChecks = 64
	if p.steps++; p.steps%stepsBetweenChecks == 0 && p.err == nil {
		p.err = p.ctx.Err()
	}
	if p.err != nil {
		return false
	}
	attacking, left := p.board.ToMove() == p.attacker, n
	if attacking {
		left--
	}
	undo := p.board.Play(move)
	works := p.wins(left) == attacking
	p.board.Undo(undo)
	if works {
		p.guesses.remember(move, attacking, n)
	}
	return works
}
