package search

// A win in 3 in advanced, while the attacker has three tiles to lay. Nothing is
// lifted or turned, so only a four with an empty gap can be completed. Suppose that the
// defender can lay one tile and still hold a stroke for every direction. Then they
// complete any such four that the attacker leaves, and the attacker wins only if the
// defender must make a four. So there is no win if both replies have a safe cell.
//
// The first reply needs two quiet cells, for the reason given at hasQuietCell. For the
// second, take the quiet cells on which the first reply has no bearing. The attacker's
// two tiles take two of them, and spoil others only in windows that hold both tiles. So
// three that are not in one line are enough.
//
// No tile is moved before the last move, so the reading does not matter. Nothing is
// assumed of the faces.

// defenderKeepsEveryStroke reports whether the rule above excludes a win in 3.
func (s *space) defenderKeepsEveryStroke() bool {
	if !s.advanced || s.handSize(s.chooser) < 3 {
		return false
	}
	defender := s.chooser.Other()
	for first := range s.waysOf(defender).all() {
		left := s.waysAfter(defender, first)
		// A tile can be laid either way round, so two directions stand for all four.
		if left&waysShowing(0) == 0 || left&waysShowing(2) == 0 {
			continue
		}
		replies := s.quietCells(first, s.landings, 2)
		if replies.count() < 2 {
			continue
		}
		one, other := s.cells[replies.first()], s.cells[(replies&(replies-1)).first()]
		for second := range left.all() {
			var apart targets
			for to := range (s.landings &^ replies).all() {
				if (s.cells[to].linesWith(one)|s.cells[to].linesWith(other))&first&second == 0 {
					apart |= target(to)
				}
			}
			if s.outOfLine(s.quietCells(second, apart, 5)) {
				return true
			}
		}
	}
	return false
}
