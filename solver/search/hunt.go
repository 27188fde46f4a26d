package search

import (
	"slices"
	"sync"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// hunt hands out the moves of one position to searchers whose boards stand there, and
// collects those that work.
type hunt struct {
	sync.Mutex
	root     *searcher
	node     *node
	n, limit int
	working  []puzzle.Move
	over     bool // no more moves are wanted, or there are none
}

func newHunt(root *searcher, q Question, immediate []puzzle.Move) *hunt {
	h := &hunt{root: root, node: root.enter(), n: q.N, limit: q.Limit, working: immediate}
	if root.open(h.node, q.N); q.Limit <= 0 { // every move is wanted, so guessing gains nothing
		h.node.killers, h.node.guesses = nil, 0
	}
	for _, move := range slices.Concat(immediate, q.Except) {
		h.node.choice.exclude(root.board.importMove(move))
	}
	return h
}

// run follows up moves until there are no more, or it is told to stop.
func (h *hunt) run(s *searcher, goOn func() bool) error {
	for goOn() {
		move, found := h.next()
		if !found {
			break
		}
		works := s.works(move, h.n)
		if s.err != nil {
			return s.err
		}
		h.settle(move, works, s.worked)
	}
	return nil
}

func (h *hunt) next() (move boardMove, found bool) {
	h.Lock()
	defer h.Unlock()
	if !h.over && (h.limit <= 0 || len(h.working) < h.limit) {
		move, found = h.root.propose(h.node)
	}
	h.over = !found
	return move, found
}

func (h *hunt) settle(move boardMove, works bool, reply boardMove) {
	h.Lock()
	defer h.Unlock()
	if works {
		h.working = append(h.working, h.root.board.exportMove(move))
	} else {
		h.node.choice.excludeRefuted(reply)
	}
}
