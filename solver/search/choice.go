package search

import "slices"

// choice holds the moves that are left to try for the player to move, the chooser: the
// legal moves, less those that are proved to fail and those that have been tried. So when
// it is empty on its last page, no other move works. Moves that complete a line may be missing.
//
// The board must stand at the same position whenever a choice is used.
type choice struct {
	space
	cases    cases
	hasCases bool
	// These are by sideOf, and are found when they are first needed.
	threes              [2][]window
	fours               [2][]four
	hasThrees, hasFours [2]bool

	attacking bool
	n         int     // the attacker's moves left
	left      moveSet // the moves that are not ruled out
	tried     []boardMove
	replies   []boardMove // those that excludeRefuted has been given

	ranking ranking
	sequel  sequel
	windows []window
	threats []threat
}

// defend starts on the moves with which the defender may escape a win within n.
func (c *choice) defend(b *board, n int) { c.start(b, false, n) }

// attack starts on the moves with which the attacker may win within n,
// from 2 up. It reports false if there is plainly none.
func (c *choice) attack(b *board, n int) bool {
	c.start(b, true, n)
	return !c.isEmpty()
}

func (c *choice) start(b *board, attacking bool, n int) {
	c.attacking, c.n, c.tried = attacking, n, c.tried[:0]
	c.open(b, 0)
}

// nextPage starts on the next page of targets, if there is one.
func (c *choice) nextPage() bool {
	if c.isLastPage() {
		return false
	}
	c.open(c.board, c.page+1)
	for _, move := range c.tried {
		c.left.remove(c.familyOf(move))
	}
	return true
}

func (c *choice) open(b *board, page int) {
	c.reset(b, page)
	c.spend(1, 3)
	c.hasCases, c.hasThrees, c.hasFours, c.ranking.known = false, [2]bool{}, [2]bool{}, false
	c.replies, c.left = c.replies[:0], moveSet{}
	switch {
	case !c.attacking:
		c.left.add(c.every)
	case c.defenderKeepsEveryStroke(c.n):
	case c.n == 2:
		c.requireWinInTwo()
	case !c.requireFork():
		c.left.add(c.every)
	}
	if c.left.pieces == 0 {
		return
	}
	legal := c.legal()
	for piece := range c.left.pieces.all() {
		c.left.remove(family{1 << piece, ^legal.targets[piece]})
	}
	c.excludeLosses()
}

// isEmpty reports whether no move is left on any page.
func (c *choice) isEmpty() bool { return c.left.pieces == 0 && c.isLastPage() }

// allows reports whether a move, perhaps from another position, is left to try.
func (c *choice) allows(move boardMove) bool { return c.left.meets(c.familyOf(move)) }

// exclude rules out a move that is being tried.
func (c *choice) exclude(move boardMove) {
	if !c.isLastPage() {
		c.tried = append(c.tried, move)
	}
	c.left.remove(c.familyOf(move))
}

// excludeRefuted rules out the moves that a reply of the opponent refutes. The reply may come
// from any position: what it does is proved here afresh. The zero move stands for no
// reply, and rules out first halves of double moves.
func (c *choice) excludeRefuted(reply boardMove) {
	if c.left.pieces == 0 || slices.Contains(c.replies, reply) {
		return
	}
	c.replies = append(c.replies, reply)
	if c.attacking && c.n == 2 {
		c.excludeBlocked(reply)
	} else if c.n >= 2 || reply == (boardMove{}) {
		c.excludeAnswered(reply)
	}
	if c.attacking && c.n == 3 {
		c.excludeParried(reply)
	}
}

// next returns any move that is left, and excludes it.
func (c *choice) next() (boardMove, bool) {
	if c.left.pieces == 0 {
		return boardMove{}, false
	}
	piece := c.left.pieces.first()
	to := c.left.targets[piece].first()
	c.left.remove(family{1 << piece, target(to)})
	return c.move(piece, to), true
}

func (c *choice) outcomes() []outcome {
	if !c.hasCases {
		c.cases.cover(&c.space)
		c.hasCases = true
	}
	return c.cases.all
}

// mayMoveTwice reports whether a move that is left starts a double move.
func (c *choice) mayMoveTwice() bool {
	return !c.placing && slices.ContainsFunc(c.outcomes(), func(o outcome) bool { return o.next == c.chooser && c.left.meets(o.family) })
}
