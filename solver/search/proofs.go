package search

import (
	"sync/atomic"
)

// proofs remembers what has been proved about positions, for any number of
// goroutines. A new proof may push out an old one, so its size is bounded. It grows
// only as far as the hardest single question needs.
type proofs struct {
	table atomic.Pointer[[]proof]
}

// proof holds 120 bits of a position's key, and in the low byte of the second word
// two bounds: the least n known to win, or 0, and the greatest n known not to. The
// bounds share a word with half the key, so a read that overlaps a write matches
// no position, or gives true bounds.
type proof [2]atomic.Uint64

const (
	boundsMask    = 0xff
	fewestProofs  = 1 << 12
	mostProofs    = 1 << 21 // 32 MB
	growthOfTable = 8
)

func newProofs() *proofs {
	table := make([]proof, fewestProofs)
	p := new(proofs)
	p.table.Store(&table)
	return p
}

func slot(table []proof, key hashKey) *proof { return &table[key[0]&uint64(len(table)-1)] }

// bounds returns what the proof says about a position, or zeros.
func (p *proof) bounds(key hashKey) (winsIn, failsIn int) {
	second := p[1].Load()
	if p[0].Load() != key[0] || (second^key[1])&^boundsMask != 0 {
		return 0, 0
	}
	return int(second >> 4 & 0xf), int(second & 0xf)
}

func (p *proofs) lookup(key hashKey, n int) (wins, known bool) {
	winsIn, failsIn := slot(*p.table.Load(), key).bounds(key)
	wins = winsIn != 0 && winsIn <= n
	return wins, wins || n <= failsIn
}

// store records a verdict, which is the count-th of the present question.
func (p *proofs) store(key hashKey, n int, wins bool, count int) {
	table := *p.table.Load()
	if count == len(table) && len(table) < mostProofs {
		table = p.grow(table)
	}
	entry := slot(table, key)
	winsIn, failsIn := entry.bounds(key)
	if !wins {
		failsIn = max(failsIn, n)
	} else if winsIn == 0 || n < winsIn {
		winsIn = n
	}
	entry[0].Store(key[0])
	entry[1].Store(key[1]&^boundsMask | uint64(winsIn)<<4 | uint64(failsIn))
}

func (p *proofs) grow(old []proof) []proof {
	table := make([]proof, len(old)*growthOfTable)
	for i := range old {
		if key := (hashKey{old[i][0].Load(), old[i][1].Load()}); key != (hashKey{}) {
			entry := slot(table, key)
			entry[0].Store(key[0])
			entry[1].Store(key[1])
		}
	}
	p.table.Store(&table)
	return table
}
