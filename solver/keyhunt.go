package solver

import (
	"sync"

	"github.com/fivefive-puzzles/fivefive/internal/board"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// keyHunt hands out the models of one attacker's formula, and collects the keys.
type keyHunt struct {
	sync.Mutex
	root     *prover
	node     *node
	n, limit int
	keys     []puzzle.Move
	over     bool
}

func newKeyHunt(root *prover, n, limit int, immediate []puzzle.Move) *keyHunt {
	hunt := &keyHunt{root: root, node: root.enter(), n: n, limit: limit, keys: immediate}
	hunt.node.choice.Attack(&root.board, n)
	for _, move := range immediate {
		hunt.node.choice.Exclude(root.board.Import(move))
	}
	return hunt
}

// run follows up models with a prover whose board stands at the position, until none are wanted.
func (h *keyHunt) run(p *prover) error {
	for {
		move, found, err := h.next()
		if !found {
			return err
		}
		works := p.works(move, h.n)
		if p.err != nil {
			return p.err
		}
		if works {
			h.Lock()
			h.keys = append(h.keys, p.board.Export(move))
			h.Unlock()
		}
	}
}

func (h *keyHunt) next() (move board.Move, found bool, err error) {
	h.Lock()
	defer h.Unlock()
	if !h.over && (h.limit <= 0 || len(h.keys) < h.limit) {
		move, found = h.root.nextModel(h.node, h.n)
	}
	h.over = !found
	return move, found, h.root.err
}
