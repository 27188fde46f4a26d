package search

import (
	"iter"
	"math/bits"
)

const (
	maxPieces  = 18
	maxTargets = 64
)

// pieces is a set of what the chooser can play: board.Ways while placing, and
// board.Tiles while moving.
type pieces uint32

// targets is a set of places for a piece, as a bit for each index of space.cells.
type targets uint64

// inPlace is the target of a tile that is turned where it lies.
const inPlace targets = 1

func target(i int) targets { return 1 << (i & 63) }

func (t targets) count() int { return bits.OnesCount64(uint64(t)) }

func (t targets) first() int { return bits.TrailingZeros64(uint64(t)) & 63 }

func (t targets) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for left := t; left != 0 && yield(left.first()); left &= left - 1 {
		}
	}
}

func (p pieces) count() int { return bits.OnesCount32(uint32(p)) }

func (p pieces) first() int { return bits.TrailingZeros32(uint32(p)) }

func (p pieces) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for left := p; left != 0 && yield(left.first()); left &= left - 1 {
		}
	}
}

// term is the gate "one of these pieces goes to one of these targets". Every
// condition on a move is built as an OR of terms. The AND of two terms is a term,
// so it is folded at once, and an empty term is the constant false.
type term struct {
	pieces  pieces
	targets targets
}

func (t term) empty() bool { return t.pieces == 0 || t.targets == 0 }

func (t term) and(other term) term { return term{t.pieces & other.pieces, t.targets & other.targets} }

// moveSet is an OR of terms, kept as the targets of each piece.
type moveSet struct {
	pieces  pieces // those that have a target
	targets [maxPieces]targets
}

func (m *moveSet) add(t term) {
	if t.targets == 0 {
		return
	}
	m.pieces |= t.pieces
	for left := t.pieces; left != 0; left &= left - 1 {
		m.targets[left.first()] |= t.targets
	}
}

func (m *moveSet) remove(t term) {
	for left := t.pieces & m.pieces; left != 0; left &= left - 1 {
		piece := left.first()
		if m.targets[piece] &^= t.targets; m.targets[piece] == 0 {
			m.pieces &^= 1 << piece
		}
	}
}

// meets reports whether the set has a move of a term.
func (m *moveSet) meets(t term) bool {
	for piece := range (t.pieces & m.pieces).all() {
		if m.targets[piece]&t.targets != 0 {
			return true
		}
	}
	return false
}

// terms yields the set as terms that share no piece.
func (m *moveSet) terms() iter.Seq[term] {
	return func(yield func(term) bool) {
		for left := m.pieces; left != 0; {
			moves := term{targets: m.targets[left.first()]}
			for piece := range left.all() {
				if m.targets[piece] == moves.targets {
					moves.pieces |= 1 << piece
				}
			}
			if left &^= moves.pieces; !yield(moves) {
				return
			}
		}
	}
}
