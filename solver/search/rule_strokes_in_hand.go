package search

import (
	"math/bits"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Wins in advanced, while the attacker has a tile to lay for every move. Nothing is lifted
// or turned, so only a four with an empty gap can be completed. A defender who holds a
// stroke for every direction completes any such four first. So there is no win if they
// can keep those strokes up to their last reply, and each reply has a safe cell: one
// where it makes no four.
//
// A light tile always has a safe cell, so it is enough to count them.
//
//   - A tile with one stroke is light. Say that it is h: the row above the table is empty.
//   - A tile with two is light if a player's faces have at most ten straight strokes and
//     ten diagonal ones, as the standard set has. Say that it shows h and s. The table lacks
//     this tile, so the tile can be laid in a way for which at most nine tiles show s. To
//     spoil the three cells above a top tile takes all nine, on the three lines of s through
//     those cells. Then that tile is alone in its row, the outer lines have a tile in the next
//     row, and one of these touches a safe cell of the top row, on a fourth line. For du,
//     rows are lines of d, and the safe cell is next to the top tile in its row.
//
// The first reply may also be a heavy tile that has a quiet cell. No tile is moved, so the
// reading does not matter.

const (
	straight = puzzle.Horizontal | puzzle.Vertical
	diagonal = puzzle.Down | puzzle.Up
	// A tile can be laid either way round, so a stroke of each kind stands for all four.
	withStraight, withDiagonal waySet = 0xeeee, 0xfff0
)

func strokeCount(strokes puzzle.Strokes) int { return bits.OnesCount8(uint8(strokes)) }

// lightWays returns the ways to lay the light tiles among some faces.
func lightWays(faces []puzzle.Strokes) waySet {
	const oneStroke, twoStrokes, most = 0x0116, 0x1668, 10
	straights, diagonals := 0, 0
	for _, face := range faces {
		straights, diagonals = straights+strokeCount(face&straight), diagonals+strokeCount(face&diagonal)
	}
	if straights > most || diagonals > most {
		return oneStroke
	}
	return oneStroke | twoStrokes
}

// lightTilesLacking returns how many more light tiles the defender needs, to have one for
// each of some replies.
func (b *board) lightTilesLacking(defender puzzle.Colour, replies int) int {
	for way := range (b.waysOf(defender) & b.light).all() {
		if way <= way.Turned() {
			replies -= int(b.inHand[defender][way])
		}
	}
	return replies
}

// defenderKeepsEveryStroke reports whether the rule above excludes a win within n.
func (s *space) defenderKeepsEveryStroke(n int) bool {
	if !s.advanced || s.handSize(s.chooser) < n {
		return false
	}
	defender := s.chooser.Other()
	ways, lacking := s.waysOf(defender), s.lightTilesLacking(defender, n-1)
	switch {
	case lacking < 0: // two tiles are left for the last reply
		return ways&withStraight != 0 && ways&withDiagonal != 0
	case lacking == 0:
		return ways&withStraight&withDiagonal != 0
	case lacking == 1:
		for first := range (ways &^ s.light).all() {
			if s.waysAfter(defender, first)&withStraight&withDiagonal != 0 && s.hasQuietCell(first, s.down, 0) {
				return true
			}
		}
	}
	return false
}
