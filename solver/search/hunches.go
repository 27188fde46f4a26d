package search

import "slices"

// hunches remembers what has worked for one side with some number of moves left. A hunch
// need not be legal, and a wrong one costs only time.
type hunches struct {
	killers [3]boardMove // the moves that last worked, the latest first
	failed  bool         // no move worked at the last position
}

// answerTo returns the place for what worked after a move, with n moves left.
func (s *searcher) answerTo(move boardMove, n int) *boardMove {
	hash := scramble(uint64(n)<<48 | uint64(s.board.toMove)<<40 | uint64(move.From)<<24 | uint64(move.To)<<8 | uint64(move.Strokes))
	return &s.answers[hash%uint64(len(s.answers))]
}

func (h *hunches) remember(move boardMove) {
	last := slices.Index(h.killers[:len(h.killers)-1], move)
	if last < 0 {
		last = len(h.killers) - 1
	}
	copy(h.killers[1:last+1], h.killers[:last])
	h.killers[0] = move
}
