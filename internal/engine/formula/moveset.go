package formula

import (
	"iter"
	"math/bits"
)

// pieces is a set of what the chooser can play: board.Ways while placing, and
// board.Tiles while moving.
type pieces uint32

// targets is a set of places for a piece, as a bit for each index of space.cells.
// Eighteen tiles touch at most 144 cells.
type targets struct{ low, middle, high uint64 }

// inPlace is the target of a tile that is turned where it lies.
const inPlace = 0

func target(i int) targets {
	return targets{1 << uint(i), 1 << uint(i-64), 1 << uint(i-128)}
}

// firstTargets returns the targets below count.
func firstTargets(count int) targets {
	below := func(n int) uint64 { return 1<<uint(max(n, 0)) - 1 }
	return targets{below(count), below(count - 64), below(count - 128)}
}

func (t targets) empty() bool { return t.low|t.middle|t.high == 0 }

func (t targets) count() int {
	return bits.OnesCount64(t.low) + bits.OnesCount64(t.middle) + bits.OnesCount64(t.high)
}

func (t targets) and(other targets) targets {
	return targets{t.low & other.low, t.middle & other.middle, t.high & other.high}
}

func (t targets) or(other targets) targets {
	return targets{t.low | other.low, t.middle | other.middle, t.high | other.high}
}

func (t targets) without(other targets) targets {
	return targets{t.low &^ other.low, t.middle &^ other.middle, t.high &^ other.high}
}

func (t targets) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range [...]uint64{t.low, t.middle, t.high} {
			for ; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

func (p pieces) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for left := p; left != 0; left &= left - 1 {
			if !yield(bits.TrailingZeros32(uint32(left))) {
				return
			}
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

func (t term) empty() bool { return t.pieces == 0 || t.targets.empty() }

func (t term) and(other term) term {
	return term{t.pieces & other.pieces, t.targets.and(other.targets)}
}

func (t term) covers(other term) bool {
	return other.pieces&^t.pieces == 0 && other.targets.without(t.targets).empty()
}

// anyOf is an OR of terms.
type anyOf []term

// add adds a term, merging it with one that has the same pieces or the same targets.
func (a *anyOf) add(t term) {
	if t.empty() {
		return
	}
	for i := range *a {
		switch known := &(*a)[i]; {
		case known.covers(t):
			return
		case known.pieces == t.pieces:
			known.targets = known.targets.or(t.targets)
			return
		case known.targets == t.targets:
			known.pieces |= t.pieces
			return
		}
	}
	*a = append(*a, t)
}

// span returns the least term that holds those moves of the OR which lie within a term.
func (a anyOf) span(within term) term {
	var all term
	for _, t := range a {
		if t = t.and(within); !t.empty() {
			all = term{all.pieces | t.pieces, all.targets.or(t.targets)}
		}
	}
	return all
}

func (a anyOf) covers(t term) bool {
	for _, known := range a {
		if known.covers(t) {
			return true
		}
	}
	return false
}

// only returns the target of a set that has just one.
func (t targets) only() (to int, only bool) {
	for to = range t.all() {
		break
	}
	return to, t == target(to)
}
