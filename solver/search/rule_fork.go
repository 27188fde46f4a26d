package search

import (
	"slices"
)

// Deeper wins in simple, while the defender has a tile in hand for every reply. The
// defender then lifts nothing, so only open windows count: those with no tile of
// theirs. And they can block any one gap, since it touches a mark. So the attacker
// wins only through a fork: two fours with different gaps.
//
// The table stays whole until the last move, so the reading does not matter.

// requireFork adds every move with which the attacker may win within n, from 3 up.
// It returns false if the rule does not apply.
func (c *choice) requireFork() bool {
	const deepest = 4
	n := c.n
	if c.advanced || n > deepest || c.handSize(c.chooser.Other()) < n-1 {
		return false
	}
	c.windows = slices.DeleteFunc(c.appendWindows(c.windows[:0], c.chooser, lineLength-n),
		func(w window) bool { return w.blockers != 0 })
	if n == 3 {
		c.requireForkInThree()
		return true
	}
	// The line needs a window that lacks no more marks than there are moves.
	var wanted targets
	for i := range c.windows {
		w := &c.windows[i]
		if int(w.holeCount) < n {
			return false
		}
		for _, hole := range w.holes[:w.holeCount] {
			wanted = wanted | c.at(hole)
		}
	}
	c.left.add(family{c.every.pieces, wanted})
	return true
}

// requireForkInThree requires two different sets of three or more marks in open windows
// after the move.
//
// With no such set, the second move makes no four. With one set of three, the
// defender lays a tile between its marks or, if they are side by side, next to them.
// That leaves one open window round them at most, so again there is no fork. A move
// that makes a four is always kept: the three marks that it adds to count as one set.
func (c *choice) requireForkInThree() {
	const unused = 0
	var standing [2]tileMask // different sets that have three marks already
	for i := range c.windows {
		switch w := &c.windows[i]; {
		case w.holeCount > 2:
		case w.holeCount == 1:
			standing = [2]tileMask{w.marks, w.marks} // a four, which may be open at both ends
		case standing[0] == unused || standing[0] == w.marks:
			standing[0] = w.marks
		default:
			standing[1] = w.marks
		}
	}
	if standing[1] != unused {
		c.left.add(c.every)
		return
	}
	// A move on a hole of a window makes a new set, which the window's marks name.
	var once, twice targets
	var first [maxTargets]tileMask
	for i := range c.windows {
		w := &c.windows[i]
		for _, hole := range w.holes[:w.holeCount] {
			if to := c.at(hole).first(); to > 0 && first[to] == unused {
				first[to], once = w.marks, once|target(to)
			} else if to > 0 && first[to] != w.marks {
				twice = twice | target(to)
			}
		}
	}
	if standing[0] != unused {
		twice = once
	}
	c.left.add(family{c.every.pieces, twice})
}
