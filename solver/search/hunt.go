package search

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// hunt hands out the moves of one position to searchers whose boards
// stand there, and collects those that work.
type hunt struct {
	sync.Mutex
	root     *searcher
	node     *node
	n, limit int
	keys     []puzzle.Move
	over     bool // no more moves are wanted, or there are none
	open     []*candidate
}

// candidate is a move that is being followed up.
type candidate struct {
	move    boardMove
	helpers []context.CancelFunc
}

func newHunt(root *searcher, q Question, immediate []puzzle.Move) *hunt {
	h := &hunt{root: root, node: root.enter(), n: q.N, limit: q.Limit, keys: immediate}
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
		next, err := h.next()
		if next == nil {
			return err
		}
		works := s.works(next.move, h.n)
		if s.err != nil {
			return s.err
		}
		h.settle(next, works, s.board.exportMove(next.move), s.worked)
	}
	return nil
}

func (h *hunt) next() (*candidate, error) {
	h.Lock()
	defer h.Unlock()
	if !h.over && (h.limit <= 0 || len(h.keys) < h.limit) {
		if move, found := h.root.propose(h.node); found {
			h.open = append(h.open, &candidate{move: move})
			return h.open[len(h.open)-1], nil
		}
	}
	h.over = true
	return nil, h.root.err
}

func (h *hunt) settle(done *candidate, works bool, move puzzle.Move, reply boardMove) {
	h.Lock()
	defer h.Unlock()
	if works {
		h.keys = append(h.keys, move)
	} else {
		h.node.choice.excludeRefuted(reply)
	}
	for _, stop := range done.helpers {
		stop()
	}
	h.open = slices.DeleteFunc(h.open, func(c *candidate) bool { return c == done })
}

// help sets a searcher that has run out of moves to work on those that others still
// have open. It meets the moves below them in another order, and stores its proofs
// where the others will find them. Its own verdicts are not needed.
func (h *hunt) help(s *searcher) error {
	ctx := s.ctx
	h.Lock()
	open := slices.Clone(h.open)
	h.Unlock()
	for _, next := range open {
		var stop context.CancelFunc
		s.ctx, stop = context.WithCancel(ctx)
		if h.enlist(next, stop) {
			s.works(next.move, h.n)
		}
		if stop(); s.err != nil && (ctx.Err() != nil || !errors.Is(s.err, context.Canceled)) {
			return s.err
		}
		s.err = nil
	}
	return nil
}

// enlist arranges for stop to be called when a candidate is settled, unless it has been.
func (h *hunt) enlist(c *candidate, stop context.CancelFunc) bool {
	h.Lock()
	defer h.Unlock()
	c.helpers = append(c.helpers, stop)
	return slices.Contains(h.open, c)
}
