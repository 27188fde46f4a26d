// Package formula states, as clauses, which moves of one position may work. Each rule
// that rules moves out has a file, rule_*.go, which opens with why it is sound.
package search

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/sat"
)

// Choice is the formula for one move of the player to move, the chooser: a piece and
// a target. Its models are the legal moves, less some that are proved to fail and
// those that it has already given. So when it is unsatisfiable on its last page, no
// move that is left works. Moves that complete a line may be missing.
//
// The board must stand at the same position whenever a Choice is used.
type Choice struct {
	space
	clauses
	cases    cases
	hasCases bool
	// These are by board.SideOf, and are found when they are first needed.
	threes              [2][]Window
	fours               [2][]four
	hasThrees, hasFours [2]bool

	attacking bool
	n         int     // the attacker's moves left
	left      moveSet // the moves that no clause rules out
	tried     []Move
	replies   []Move // those that the formula has been refined with

	ranking ranking
	sequel  sequel
	windows []Window
	threats []threat
}

// NewChoice returns a Choice. Choices of different orders give the same models in
// different sequences.
func NewChoice(order int) *Choice { return &Choice{clauses: clauses{order: order}} }

// Defend starts the formula for a move with which the defender may escape a win within n.
func (c *Choice) Defend(b *Board, n int) { c.start(b, false, n) }

// Attack starts the formula for a move with which the attacker may win within n,
// from 2 up. It reports false if the formula has already folded to false.
func (c *Choice) Attack(b *Board, n int) bool {
	c.start(b, true, n)
	return !c.Folded()
}

func (c *Choice) start(b *Board, attacking bool, n int) {
	c.attacking, c.n, c.tried = attacking, n, c.tried[:0]
	c.open(b, 0)
}

// NextPage starts the formula for the next page of targets, if there is one.
func (c *Choice) NextPage() bool {
	if c.isLastPage() {
		return false
	}
	c.open(c.Board, c.page+1)
	for _, move := range c.tried {
		c.exclude(c.term(move))
	}
	return true
}

func (c *Choice) open(b *Board, page int) {
	c.reset(b, page)
	c.clear()
	c.hasCases, c.hasThrees, c.hasFours, c.ranking.known = false, [2]bool{}, [2]bool{}, false
	c.replies, c.left = c.replies[:0], moveSet{}
	switch {
	case !c.attacking:
		c.left.add(c.every)
	case c.n == 2:
		c.requireWinInTwo()
	case c.n == 3 && c.defenderKeepsEveryStroke():
	case !c.requireFork():
		c.left.add(c.every)
	}
	if c.left.pieces == 0 {
		return
	}
	legal := c.legal()
	for piece := range c.left.pieces.all() {
		c.left.remove(term{1 << piece, ^legal.targets[piece]})
	}
	c.excludeLosses()
}

// Folded reports whether the formula is false on every page, as is plain without solving.
func (c *Choice) Folded() bool { return c.left.pieces == 0 && c.isLastPage() }

// Allows reports whether a move, perhaps from another position, is one that no clause rules out.
func (c *Choice) Allows(move Move) bool { return c.left.meets(c.term(move)) }

// Exclude rules out a legal move that is being tried.
func (c *Choice) Exclude(move Move) {
	if !c.isLastPage() {
		c.tried = append(c.tried, move)
	}
	c.exclude(c.term(move))
}

// Refine rules out the moves that a reply of the opponent refutes. The reply may come
// from any position: what it does is proved here afresh. The zero move stands for no
// reply, and rules out first halves of double moves.
func (c *Choice) Refine(reply Move) {
	if c.left.pieces == 0 || slices.Contains(c.replies, reply) {
		return
	}
	c.replies = append(c.replies, reply)
	if c.attacking && c.n == 2 {
		c.excludeBlocked(reply)
	} else if c.n >= 2 || reply == (Move{}) {
		c.excludeAnswered(reply)
	}
	if c.attacking && c.n == 3 {
		c.excludeParried(reply)
	}
}

// Next solves the formula, and returns the move of its model, if it has one. That move
// is then excluded.
func (c *Choice) Next(work *sat.Work) (Move, bool) {
	piece, to, found := c.solve(&c.left, work)
	if !found {
		return Move{}, false
	}
	c.given = term{1 << piece, target(to)}
	c.left.remove(c.given)
	return c.move(piece, to), true
}

// First is Next with no solver: it takes the first move that no clause rules out. It is
// for measuring what the solver costs.
func (c *Choice) First() (Move, bool) {
	if c.left.pieces == 0 {
		return Move{}, false
	}
	piece := c.left.pieces.first()
	to := c.left.targets[piece].first()
	c.left.remove(term{1 << piece, target(to)})
	return c.move(piece, to), true
}

func (c *Choice) outcomes() []outcome {
	if !c.hasCases {
		c.cases.cover(&c.space)
		c.hasCases = true
	}
	return c.cases.all
}

// mayMoveTwice reports whether a move that is left starts a double move.
func (c *Choice) mayMoveTwice() bool {
	return !c.placing && slices.ContainsFunc(c.outcomes(), func(o outcome) bool { return o.next == c.chooser && c.left.meets(o.term) })
}

func (c *Choice) exclude(moves term) {
	c.left.remove(moves)
	c.forbid(moves)
}
