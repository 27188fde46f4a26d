package mine

import (
	"math/bits"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Under the simple rule all tiles are alike, so once they are all down a move is unique
// only if the other spare tiles may not make it. A deep win where that holds move after
// move is too rare to come upon, so it is put together: the combination is found in the
// placing phase, where solving is cheap, and the table is then filled round it. The key's
// tile starts stranded, and each later move's is stranded by the defence before it.

const (
	seedTries = 30  // hunts for a combination
	fillTries = 12  // fillings that the solver sees
	fillSteps = 400 // changes that make each of them
)

// startFilled returns a win in exactly n in the moving phase, made from one in the placing phase.
func (s *search) startFilled(a aim) (draft, bool) {
	placing, own := a, s.style
	placing.Economy = false
	s.phase, s.mostTiles, s.base, s.filled = Placing, allTiles-2*a.n+1, true, false
	// Given a free move, the defender prepares a double move, which blocks both ends of an open four.
	s.forcing = s.forcing || a.n == 3
	base, found := s.find(placing)
	for try := 1; !found && try < seedTries; try++ {
		base, found = s.find(placing)
	}
	s.style = own
	for try := 0; found && try < fillTries && s.afford(fillSteps); try++ {
		sketch := newSketch(s.random, base.Position)
		key := puzzle.Move{From: sketch.fill(base.key.To, a.n-2), To: base.key.To}
		hasDual := func(p puzzle.Position) bool { return a.dualOf(p, key, a.n).extra > 0 }
		if p, ok := s.finished(sketch); ok && !s.tooObvious(a, a.sees(p, key)) && !a.tooShort(p) &&
			a.isKey(p, key, a.n) && !slices.ContainsFunc(a.readings(p), hasDual) {
			return draft{Position: p, key: key}, s.err == nil
		}
	}
	return draft{}, false
}

// fill lays all the tiles that are in hand where they upset least what a key on the given
// cell starts. The last is the mover's, and is stranded; fill returns its cell.
func (s *sketch) fill(key puzzle.Cell, strandings int) puzzle.Cell {
	s.put(puzzle.Tile{Cell: key, Colour: s.mover})
	needed := len(s.tiles)
	for range len(s.from.Hand(s.mover)) - 1 {
		s.drop(puzzle.Tile{Colour: s.mover})
	}
	for range s.from.Hand(s.mover.Other()) {
		s.drop(puzzle.Tile{Colour: s.mover.Other()})
	}
	least := s.weakness(needed, strandings)
	for range fillSteps {
		tile := s.remove(needed + s.IntN(allTiles-needed))
		s.drop(tile)
		if now := s.weakness(needed, strandings); now <= least {
			least = now
			continue
		}
		s.remove(allTiles - 1)
		s.put(tile)
	}
	return s.hang(s.remove(needed-1), true)
}

// weakness guesses how far a filling is from keeping the win, and its line unique. The
// first tiles are the needed ones, and the last of those is the key's.
func (s *sketch) weakness(needed, strandings int) (total int) {
	const fault, contact = 60, 3 // against the weights of lines
	var touching [allTiles]uint32
	var movers uint32
	for i, tile := range s.tiles {
		for j, other := range s.tiles[:i] {
			if tile.Cell.Touches(other.Cell) {
				touching[i], touching[j] = touching[i]|1<<j, touching[j]|1<<i
				total -= contact
			}
		}
		if tile.Colour == s.mover {
			movers |= 1 << i
		}
		if i < needed {
			continue
		}
		extended, blocked := s.weigh(i, s.mover)
		own, _ := s.weigh(i, s.mover.Other())
		if total += extended + blocked + own/2; !s.fits(tile.Cell) {
			total += 2 * fault
		}
	}
	if strandedWithout(&touching, needed-1) != 0 {
		total += 4 * fault
	}
	for i := range allTiles {
		if movers>>i&1 != 0 {
			continue
		}
		switch stranded := strandedWithout(&touching, i); {
		case stranded&movers&(1<<needed-1) != 0: // a tile that the win needs would have to move
			total += 2 * fault
		case bits.OnesCount32(stranded) != 1:
		case stranded&movers == 0: // the defender would move twice
			total += 2 * fault
		default:
			strandings--
		}
	}
	return total + fault*max(strandings, 0)
}

// strandedWithout returns the tiles, as bits, that lie outside the largest group once one is lifted.
func strandedWithout(touching *[allTiles]uint32, lifted int) uint32 {
	all := uint32(1)<<allTiles - 1 - 1<<lifted
	var main uint32
	for left := all; left != 0; {
		var group uint32
		for edge := left & -left; edge != 0; edge &= left &^ group {
			i := bits.TrailingZeros32(edge)
			group, edge = group|1<<i, edge|touching[i]
		}
		if left &^= group; bits.OnesCount32(group) > bits.OnesCount32(main) {
			main = group
		}
	}
	return all &^ main
}
