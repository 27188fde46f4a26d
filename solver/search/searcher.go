package search

import (
	"context"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// searcher decides forced wins, depth first.
//
// At each position the player to move, the chooser, looks for a move that works: one
// that wins for the attacker, or that escapes for the defender. Each move is played and
// decided in turn, so "a move works" is exact. The reply that refutes one is used to rule
// out every move that it refutes as well. "No move works" is said only when the choice
// is empty, and a choice leaves out no move that could work.
type searcher struct {
	board    board
	attacker puzzle.Colour
	nodes    []*node // one for each move of the variation being decided
	depth    int
	killers  [2][puzzle.MaxWinIn + 1]killers // of the defender and of the attacker
	worked   boardMove                       // the move that last worked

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
	choice  choice
	killers []boardMove // those yet to be tried
	buffer  killers
	guesses int // the ranked guesses that are left
}

func (p *searcher) start(ctx context.Context, position puzzle.Position, attacker puzzle.Colour) error {
	p.ctx, p.attacker = ctx, attacker
	p.depth, p.stored = 0, 0
	if p.err = ctx.Err(); p.err == nil {
		p.err = p.board.load(position)
	}
	return p.err
}

// enter returns the node for the next move of the variation.
func (p *searcher) enter() *node {
	if p.depth == len(p.nodes) {
		p.nodes = append(p.nodes, &node{})
	}
	p.depth++
	return p.nodes[p.depth-1]
}

// wins reports whether the attacker forces a win within n moves.
func (p *searcher) wins(n int) bool {
	attacking := p.board.toMove == p.attacker
	if p.board.canWinNow() {
		return attacking
	}
	if attacking && tooFar(&p.board, n) {
		return false
	}
	key := p.board.keyFor(p.attacker)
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

// The most guesses at one position, before the rest are taken as they come.
const (
	rankedGuesses = 6
	answersTried  = 2 // the attacker's killers that a defender's moves are first held against
)

// open starts a node's choice, and reports false if it is plainly empty.
func (p *searcher) open(at *node, n int) bool {
	at.guesses, at.killers = rankedGuesses, at.buffer[:0]
	if p.board.toMove == p.attacker {
		if !at.choice.attack(&p.board, n) {
			return false
		}
		at.killers = append(at.killers, p.killersOf(true, n)[:]...)
		if n > 2 {
			at.choice.excludeRefuted(boardMove{})
		}
		return true
	}
	at.choice.defend(&p.board, n)
	if p.board.hasWindow(p.attacker, lineLength-1) {
		at.choice.excludeRefuted(boardMove{})
	}
	if n > 1 {
		for _, answer := range p.killersOf(true, 2)[:answersTried] {
			at.choice.excludeRefuted(answer)
		}
	}
	return true
}

// choose reports whether a move of a node's choice works.
func (p *searcher) choose(at *node, n int) bool {
	for {
		move, found := p.propose(at, n)
		if !found || p.try(at, move, n) {
			return found
		}
	}
}

// propose returns the next move to try: a few guesses, and then the rest.
func (p *searcher) propose(at *node, n int) (move boardMove, found bool) {
	for len(at.killers) > 0 && !found {
		move, at.killers = at.killers[0], at.killers[1:]
		found = at.choice.allows(move)
	}
	if !found && at.guesses > 0 {
		move, found = at.choice.likeliest()
		at.guesses--
	}
	if found && p.err == nil {
		at.choice.exclude(move)
		return move, true
	}
	for {
		if move, found = at.choice.next(); found || !at.choice.nextPage() {
			return move, found && p.err == nil
		}
	}
}

// try reports whether a move works. If not, its refutation rules out what it can.
func (p *searcher) try(at *node, move boardMove, n int) bool {
	p.worked = boardMove{}
	if p.works(move, n) {
		return true
	}
	at.choice.excludeRefuted(p.worked)
	return false
}

func (p *searcher) killersOf(attacking bool, n int) *killers {
	if attacking {
		return &p.killers[1][n]
	}
	return &p.killers[0][n]
}

// works plays a legal move, and reports whether the chooser gets what they want.
func (p *searcher) works(move boardMove, n int) bool {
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
	attacking, left := p.board.toMove == p.attacker, n
	if attacking {
		left--
	}
	undo := p.board.play(move)
	works := p.wins(left) == attacking
	p.board.takeBack(undo)
	if works {
		p.killersOf(attacking, n).remember(move)
		p.worked = move
	}
	return works
}
