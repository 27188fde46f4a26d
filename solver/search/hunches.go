package search

import "slices"

// hunches remembers what has worked for one side with some number of moves left. A hunch
// need not be legal, and a wrong one costs only time.
type hunches struct {
	killers [3]boardMove // the moves that last worked, the latest first
	failed  bool         // no move worked at the last position
	// answers holds the move that last worked after each move, by a hash of that move.
	answers [256]boardMove
}

func (h *hunches) answerTo(move boardMove) *boardMove {
	return &h.answers[uint8(scramble(uint64(move.From)<<24|uint64(move.To)<<8|uint64(move.Strokes)))]
}

func (h *hunches) remember(move boardMove) {
	last := slices.Index(h.killers[:len(h.killers)-1], move)
	if last < 0 {
		last = len(h.killers) - 1
	}
	copy(h.killers[1:last+1], h.killers[:last])
	h.killers[0] = move
}
