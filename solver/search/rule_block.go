package search

// Blocked moves: those of an attacker with 2 moves left after which a fixed reply is legal,
// gives the turn back, and leaves no line to complete. A line needs a four, with the piece
// or without it, and a tile that may be played and fills its gap. Every such four is
// counted, within reach or not. That holds under both readings, and for any faces.

func (c *choice) excludeBlocked(reply boardMove) {
	undo, possible := c.supposeReply(reply)
	if !possible {
		return
	}
	s := &c.sequel
	s.otherWindows = c.appendWindows(s.otherWindows[:0], c.chooser, lineLength-2)
	c.excludeSequels(s.blockedMoves)
	c.takeBackReply(undo)
}

func (s *sequel) blockedMoves(outcomes []outcome) (lost targets) {
	for i := range outcomes {
		if o := &outcomes[i]; o.next == s.chooser {
			lost |= o.targets &^ s.completes(o)
		}
	}
	return lost
}
