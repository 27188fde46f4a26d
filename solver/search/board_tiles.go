package search

import (
	"iter"
	"math/bits"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// tileID is a tile's number: Blue's are 0 to 8, and Green's 9 to 17.
type tileID uint8

// tileMask is a set of tiles, as a bit for each.
type tileMask uint32

const (
	allTiles           = 2 * puzzle.TilesEach
	everyTile tileMask = 1<<allTiles - 1
)

// owned returns a player's nine tiles, whether on the table or in hand.
func owned(colour puzzle.Colour) tileMask {
	return (1<<puzzle.TilesEach - 1) << (puzzle.TilesEach * (colour & 1))
}

// colour returns the tile's owner.
func (t tileID) colour() puzzle.Colour {
	if t >= puzzle.TilesEach {
		return puzzle.Green
	}
	return puzzle.Blue
}

// mask returns the set that holds only this tile.
func (t tileID) mask() tileMask { return 1 << (t & 31) }

// count returns the number of tiles in the set.
func (t tileMask) count() int { return bits.OnesCount32(uint32(t)) }

// several reports whether the set holds more than one tile.
func (t tileMask) several() bool { return t&(t-1) != 0 }

// first returns the lowest tile of a set that is not empty.
func (t tileMask) first() tileID { return tileID(bits.TrailingZeros32(uint32(t))) }

// all yields each tile of the set.
func (t tileMask) all() iter.Seq[tileID] {
	return func(yield func(tileID) bool) {
		for left := t; left != 0; left &= left - 1 {
			if !yield(left.first()) {
				return
			}
		}
	}
}

// waySet is a set of ways to lay a tile, as a bit for each value of puzzle.Strokes.
// Under the simple rule the one way is to show every stroke.
type waySet uint32

// waysShowing returns the ways to lay a tile that show a direction's stroke.
func waysShowing(along direction) waySet {
	return [directions]waySet{0xaaaa, 0xcccc, 0xf0f0, 0xff00}[along&3]
}

// all yields the strokes of each way in the set.
func (w waySet) all() iter.Seq[puzzle.Strokes] {
	return func(yield func(puzzle.Strokes) bool) {
		for left := w; left != 0; left &= left - 1 {
			if !yield(puzzle.Strokes(bits.TrailingZeros32(uint32(left)))) {
				return
			}
		}
	}
}
