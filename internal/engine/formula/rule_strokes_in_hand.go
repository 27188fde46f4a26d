package formula

import (
	"github.com/fivefive-puzzles/fivefive/internal/engine/board"
)

// A win in 3 in advanced, while the attacker has three tiles to lay. Nothing is
// lifted or turned, so only a four with an empty gap can be completed. Suppose that the
// defender can lay one tile and still hold a stroke for every direction. Then they
// complete any such four that the attacker leaves, and the attacker wins only if the
// defender must make a four. So there is no win if both replies have a safe cell.
//
// The first reply needs two quiet cells, for the reason given at hasQuietCell. For the
// second, count the quiet cells on which the first reply has no bearing. The attacker's
// two tiles take two of them, and spoil others only in windows that hold both tiles
// and have three marks. Those windows overlap, and the outer two cover the rest, so
// they have four holes at most. Seven cells are therefore enough.

// defenderKeepsEveryStroke reports whether the rule above excludes a win in 3.
func (s *space) defenderKeepsEveryStroke() bool {
	if !s.Advanced() || s.InHand(s.chooser) < 3 {
		return false
	}
	defender := s.chooser.Other()
	for first := range s.Ways(defender).All() {
		left := s.WaysAfter(defender, first)
		// A tile can be laid either way round, so two directions stand for all four.
		if left&board.WaysShowing(0) == 0 || left&board.WaysShowing(2) == 0 {
			continue
		}
		var replies [2]board.Cell
		if !s.findQuietCells(replies[:], first, func(board.Cell) bool { return true }) {
			continue
		}
		for second := range left.All() {
			var cells [7]board.Cell
			apart := func(cell board.Cell) bool {
				return !cell.SharesWindow(replies[0], first&second) && !cell.SharesWindow(replies[1], first&second)
			}
			if s.findQuietCells(cells[:], second, apart) {
				return true
			}
		}
	}
	return false
}
