package search

import (
	"iter"
	"math/bits"
)

const (
	maxPieces  = 18
	maxTargets = 64
)

// pieces is a set of what the chooser can play: a waySet while placing, and
// a tileMask while moving.
type pieces uint32

// targets is a set of places for a piece, as a bit for each index of space.cells.
type targets uint64

// inPlace is the target of a tile that is turned where it lies.
const inPlace targets = 1

func target(i int) targets { return 1 << (i & 63) }

func (t targets) count() int { return bits.OnesCount64(uint64(t)) }

func (t targets) first() int { return bits.TrailingZeros64(uint64(t)) & 63 }

func (p pieces) first() int { return bits.TrailingZeros32(uint32(p)) }

func (p pieces) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for left := p; left != 0 && yield(left.first()); left &= left - 1 {
		}
	}
}

// family is the moves that take one of some pieces to one of some targets. Every
// condition on a move is a union of families, and two families meet in a family.
type family struct {
	pieces  pieces
	targets targets
}

func (t family) empty() bool { return t.pieces == 0 || t.targets == 0 }

func (t family) and(other family) family {
	return family{t.pieces & other.pieces, t.targets & other.targets}
}

// moveSet is a union of families, kept as the targets of each piece.
type moveSet struct {
	pieces  pieces // those that have a target
	targets [maxPieces]targets
}

func (m *moveSet) add(t family) {
	if t.targets == 0 {
		return
	}
	m.pieces |= t.pieces
	for left := t.pieces; left != 0; left &= left - 1 {
		m.targets[left.first()] |= t.targets
	}
}

func (m *moveSet) remove(t family) {
	for left := t.pieces & m.pieces; left != 0; left &= left - 1 {
		piece := left.first()
		if m.targets[piece] &^= t.targets; m.targets[piece] == 0 {
			m.pieces &^= 1 << piece
		}
	}
}

func (m *moveSet) count() (moves int) {
	for piece := range m.pieces.all() {
		moves += m.targets[piece].count()
	}
	return moves
}

// meets reports whether the set has a move of a family.
func (m *moveSet) meets(t family) bool {
	for piece := range (t.pieces & m.pieces).all() {
		if m.targets[piece]&t.targets != 0 {
			return true
		}
	}
	return false
}
