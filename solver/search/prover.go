package search

import (
	"context"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// prover decides forced wins with one formula for each move.
//
// At each position the player to move, the chooser, looks for a move that works: one
// that wins for the attacker, or that escapes for the defender. The moves come from
// a formula.Choice, after a few guesses. Each is checked against the rules, played
// and decided in turn, so "a move works" is exact. The reply that refutes one goes back
// into the formula, to rule out every move that it refutes as well. "No move works" is said
// only when the formula is unsatisfiable, and a formula leaves out no move that could work.
type prover struct {
	number   int // among the provers of its engine
	board    Board
	attacker puzzle.Colour
	nodes    []*node // one for each move of the variation being decided
	depth    int
	killers  [2][puzzle.MaxWinIn + 1]killers // of the defender and of the attacker
	worked   Move                            // the move that last worked

	proofs *proofs
	stored int // proofs stored since start
	effort int64

	ctx   context.Context
	steps int64
	// err, once set, unwinds the recursion. No verdict reached after it is used or stored.
	err error
}

// node holds the buffers for one position of the variation.
type node struct {
	choice  *Choice
	killers []Move // those yet to be tried
	buffer  killers
	guesses int // the ranked guesses that are left
}

func (p *prover) start(ctx context.Context, position puzzle.Position, attacker puzzle.Colour) error {
	p.ctx, p.attacker = ctx, attacker
	p.depth, p.stored = 0, 0
	if p.err = ctx.Err(); p.err == nil {
		p.err = p.board.Load(position)
	}
	return p.err
}

// enter returns the node for the next move of the variation.
func (p *prover) enter() *node {
	if p.depth == len(p.nodes) {
		p.nodes = append(p.nodes, &node{choice: NewChoice(p.number)})
	}
	p.depth++
	return p.nodes[p.depth-1]
}

// wins reports whether the attacker forces a win within n moves.
func (p *prover) wins(n int) bool {
	attacking := p.board.ToMove() == p.attacker
	if p.board.CanWinNow() {
		return attacking
	}
	if attacking && TooFar(&p.board, n) {
		return false
	}
	key := p.board.Key(p.attacker)
	if wins, known := p.proofs.lookup(key, n); known {
		return wins
	}
	at := p.enter()
	// The attacker looks for a shorter win first, as its proof is far cheaper.
	works := p.open(at, n) && (attacking && n > 2 && p.wins(n-1) || p.choose(at, n))
	wins := works == attacking
	p.depth--
	if p.err == nil && (wins || n > 1) {
		p.stored++
		p.proofs.store(key, n, wins, p.stored)
	}
	return wins
}

// The most guesses at one position, before its formula goes to the solver.
const (
	rankedGuesses = 6
	answersTried  = 2 // the attacker's killers that a defender's formula is first refined with
)

// open starts a node's formula, and reports false if it has already folded to false.
func (p *prover) open(at *node, n int) bool {
	at.guesses, at.killers = rankedGuesses, at.buffer[:0]
	if p.board.ToMove() == p.attacker {
		if !at.choice.Attack(&p.board, n) {
			return false
		}
		at.killers = append(at.killers, p.killersOf(true, n)[:]...)
		if n > 2 {
			at.choice.Refine(Move{})
		}
		return true
	}
	at.choice.Defend(&p.board, n)
	if p.board.HasWindow(p.attacker, LineLength-1) {
		at.choice.Refine(Move{})
	}
	if n > 1 {
		for _, answer := range p.killersOf(true, 2)[:answersTried] {
			at.choice.Refine(answer)
		}
	}
	return true
}

// choose reports whether a move of a node's formula works.
func (p *prover) choose(at *node, n int) bool {
	for {
		move, found := p.propose(at, n)
		if !found || p.try(at, move, n) {
			return found
		}
	}
}

// propose returns the next move to try: a few guesses, and then the formula's models.
func (p *prover) propose(at *node, n int) (move Move, found bool) {
	for len(at.killers) > 0 && !found {
		move, at.killers = at.killers[0], at.killers[1:]
		found = at.choice.Allows(move)
	}
	if !found && at.guesses > 0 {
		move, found = at.choice.Likeliest()
		at.guesses--
	}
	if found && p.err == nil {
		at.choice.Exclude(move)
		return move, true
	}
	for {
		if move, found = p.nextModel(at, n); found || p.err != nil || !at.choice.NextPage() {
			return move, found
		}
	}
}

// try reports whether a move works. If not, the formula learns from its refutation.
func (p *prover) try(at *node, move Move, n int) bool {
	p.worked = Move{}
	if p.works(move, n) {
		return true
	}
	at.choice.Refine(p.worked)
	return false
}

func (p *prover) killersOf(attacking bool, n int) *killers {
	if attacking {
		return &p.killers[1][n]
	}
	return &p.killers[0][n]
}

// nextModel returns the next move from a node's formula, checked against the rules.
func (p *prover) nextModel(at *node, n int) (Move, bool) {
	if p.err != nil {
		return Move{}, false
	}
	return at.choice.First()
}

// works plays a legal move, and reports whether the chooser gets what they want.
func (p *prover) works(move Move, n int) bool {
	const stepsBetweenChecks = 64
	if p.steps++; p.steps%stepsBetweenChecks == 0 && p.err == nil {
		p.err = p.ctx.Err()
	}
	if p.effort > 0 && p.steps > p.effort && p.err == nil {
		p.err = ErrEffort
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
		p.killersOf(attacking, n).remember(move)
		p.worked = move
	}
	return works
}
