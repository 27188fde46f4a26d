package search

import (
	"context"
	"sync"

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
	*desk    // only during a question
	attacker puzzle.Colour
	depth    int

	attacks, defences [puzzle.MaxWinIn + 1]hunches // by the attacker's moves left
	answers           [1 << 10]boardMove           // what last worked after a move, by answerTo
	worked            boardMove                    // the move that last worked
	parry             boardMove                    // the reply that ruled out most at the last attack with 3 moves left

	proofs *proofs
	stored int // proofs stored since start

	ctx      context.Context
	work     int64 // done for earlier questions
	mostWork int64 // if positive, the work at which to stop
	tries    uint
	// err, once set, unwinds the recursion. No verdict reached after it is used or stored.
	err error
}

// desk is the memory that a question needs, and that no later one learns from. It is large,
// so engines share desks: that keeps a new engine cheap.
type desk struct {
	nodes []*node // one for each move of the variation being decided
	board board
}

var desks = sync.Pool{New: func() any { return new(desk) }}

// node holds the buffers for one position of the variation.
type node struct {
	choice  choice
	killers []boardMove // those yet to be tried
	buffer  [3]boardMove
	guesses int // the ranked guesses that are left
	parried int // the most moves that one reply has ruled out
}

// start begins a question, which finish must end.
func (s *searcher) start(ctx context.Context, position puzzle.Position, attacker puzzle.Colour) error {
	if s.desk == nil {
		s.desk = desks.Get().(*desk)
	}
	s.ctx, s.attacker = ctx, attacker
	s.depth, s.stored = 0, 0
	if s.err = ctx.Err(); s.err == nil {
		s.err = s.board.load(position)
	}
	return s.err
}

func (s *searcher) finish() {
	if s.desk != nil {
		s.work, s.board.work = s.work+s.board.work, 0
		desks.Put(s.desk)
		s.desk = nil
	}
}

// enter returns the node for the next move of the variation.
func (s *searcher) enter() *node {
	if s.depth == len(s.nodes) {
		s.nodes = append(s.nodes, new(node))
	}
	s.depth++
	return s.nodes[s.depth-1]
}

func (s *searcher) attacking() bool { return s.board.toMove == s.attacker }

// hunches returns those of the player to move.
func (s *searcher) hunches(n int) *hunches {
	if s.attacking() {
		return &s.attacks[n]
	}
	return &s.defences[n]
}

// wins reports whether the attacker forces a win within n moves. The last move, if it is
// known, only helps to guess.
func (s *searcher) wins(n int, last boardMove) bool {
	attacking := s.attacking()
	switch {
	case s.board.canWinNow():
		return attacking
	case attacking && tooFar(&s.board, n):
		return false
	case n == 1: // that is quicker to prove than to look up
		return !s.hasWorkingMove(n, last)
	}
	key := s.board.keyFor(s.attacker)
	wins, known := s.proofs.lookup(key, n)
	if known {
		return wins
	}
	if wins = s.hasWorkingMove(n, last) == attacking; s.err == nil {
		s.stored++
		s.proofs.store(key, n, wins, s.stored)
	}
	return wins
}

// hasWorkingMove reports whether the chooser has a move that works. Near the end of a
// variation it first replays what worked after the same move, or else last time, as that
// costs less than to work out the choice. Further from the end, a move that is picked for
// the position has a smaller proof.
func (s *searcher) hasWorkingMove(n int, last boardMove) (works bool) {
	h := s.hunches(n)
	answer := s.answerTo(last, n)
	var replayed boardMove
	if !h.failed && (n < 3 || n == 3 && s.attacking()) {
		if replayed = *answer; !s.board.isLegal(replayed) {
			replayed = h.killers[0]
		}
		works = s.board.isLegal(replayed) && s.works(replayed, n)
	}
	if !works {
		at := s.enter()
		if s.open(at, n) {
			at.choice.exclude(replayed)
			// The attacker looks for a shorter win first, as its proof is far cheaper.
			works = s.attacking() && n > 3 && s.wins(n-1, last) || s.choose(at, n)
		}
		s.depth--
	}
	if h.failed = !works; works {
		*answer = s.worked
	}
	return works
}

const (
	rankedGuesses = 6 // at one position, before the other moves are taken as they come
	answersTried  = 2 // the attacker's killers that a defender's moves are first held against
)

// open starts a node's choice, and reports false if it is plainly empty.
func (s *searcher) open(at *node, n int) bool {
	at.guesses, at.killers, at.parried = rankedGuesses, nil, 0
	if s.attacking() {
		if !at.choice.attack(&s.board, n) {
			return false
		}
		at.killers = append(at.buffer[:0], s.attacks[n].killers[:]...)
		if n > 2 {
			at.choice.excludeRefuted(boardMove{})
		}
		if n == 3 && s.attacks[n].failed {
			s.learn(at, s.parry)
		}
		return true
	}
	at.choice.defend(&s.board, n)
	if s.board.hasWindow(s.attacker, lineLength-1) {
		at.choice.excludeRefuted(boardMove{})
	}
	if n > 1 {
		for _, answer := range s.attacks[2].killers[:answersTried] {
			at.choice.excludeRefuted(answer)
		}
	}
	return true
}

// choose reports whether a move of a node's choice works.
func (s *searcher) choose(at *node, n int) bool {
	for {
		move, found := s.propose(at)
		if !found || s.works(move, n) {
			return found
		}
		s.learn(at, s.worked)
	}
}

// learn rules out the moves that a reply refutes.
func (s *searcher) learn(at *node, reply boardMove) {
	c := &at.choice
	if !c.attacking || c.n != 3 {
		c.excludeRefuted(reply)
		return
	}
	before := c.left.count()
	c.excludeRefuted(reply)
	if parried := before - c.left.count(); parried > at.parried {
		at.parried, s.parry = parried, reply
	}
}

// propose returns the next move to try: the killers, a few guesses, and then the rest.
func (s *searcher) propose(at *node) (move boardMove, found bool) {
	if s.err != nil {
		return move, false
	}
	for len(at.killers) > 0 && !found {
		move, at.killers = at.killers[0], at.killers[1:]
		found = at.choice.allows(move)
	}
	if !found && at.guesses > 0 {
		move, found = at.choice.likeliest()
		at.guesses--
	}
	if found {
		at.choice.exclude(move)
		return move, true
	}
	for {
		if move, found = at.choice.next(); found || !at.choice.nextPage() {
			return move, found
		}
	}
}

// works plays a legal move, and reports whether the chooser gets what they want. If not,
// s.worked is the reply that refutes it, where that is known.
func (s *searcher) works(move boardMove, n int) bool {
	const triesBetweenChecks = 64
	if s.tries++; s.tries%triesBetweenChecks == 0 && s.err == nil {
		s.err = s.ctx.Err()
	}
	if s.mostWork > 0 && s.work+s.board.work > s.mostWork && s.err == nil {
		s.err = ErrEffort
	}
	if s.worked = (boardMove{}); s.err != nil {
		return false
	}
	attacking, left := s.attacking(), n
	if attacking {
		left--
	}
	undo := s.board.play(move)
	works := s.wins(left, move) == attacking
	s.board.takeBack(undo)
	if works {
		s.hunches(n).remember(move)
		s.worked = move
	}
	return works
}
