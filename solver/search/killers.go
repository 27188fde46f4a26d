package search

import (
	"slices"
)

// killers holds the moves that last worked for one side with some number of moves
// left, the latest first. A killer need not be legal, and a wrong one costs only time.
type killers [3]boardMove

func (k *killers) remember(move boardMove) {
	last := slices.Index(k[:len(k)-1], move)
	if last < 0 {
		last = len(k) - 1
	}
	copy(k[1:last+1], k[:last])
	k[0] = move
}
