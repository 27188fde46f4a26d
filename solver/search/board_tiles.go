package search

import (
	"iter"
	"math/bits"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Tile is a tile's number: Blue's are 0 to 8, and Green's 9 to 17.
type Tile uint8

// Tiles is a set of tiles, as a bit for each.
type Tiles uint32

const (
	allTiles        = 2 * puzzle.TilesEach
	everyTile Tiles = 1<<allTiles - 1
)

// Owned returns a player's nine tiles, whether on the table or in hand.
func Owned(colour puzzle.Colour) Tiles {
	return (1<<puzzle.TilesEach - 1) << (puzzle.TilesEach * (colour & 1))
}

// Colour returns the tile's owner.
func (t Tile) Colour() puzzle.Colour {
	if t >= puzzle.TilesEach {
		return puzzle.Green
	}
	return puzzle.Blue
}

// Set returns the set that holds only this tile.
func (t Tile) Set() Tiles { return 1 << (t & 31) }

// Count returns the number of tiles in the set.
func (t Tiles) Count() int { return bits.OnesCount32(uint32(t)) }

// Several reports whether the set holds more than one tile.
func (t Tiles) Several() bool { return t&(t-1) != 0 }

// First returns the lowest tile of a set that is not empty.
func (t Tiles) First() Tile { return Tile(bits.TrailingZeros32(uint32(t))) }

// All yields each tile of the set.
func (t Tiles) All() iter.Seq[Tile] {
	return func(yield func(Tile) bool) {
		for left := t; left != 0; left &= left - 1 {
			if !yield(left.First()) {
				return
			}
		}
	}
}

// Ways is a set of ways to lay a tile, as a bit for each value of puzzle.Strokes.
// Under the simple rule the one way is to show every stroke.
type Ways uint32

// WaysShowing returns the ways to lay a tile that show a direction's stroke.
func WaysShowing(along Direction) Ways {
	return [Directions]Ways{0xaaaa, 0xcccc, 0xf0f0, 0xff00}[along&3]
}

// All yields the strokes of each way in the set.
func (w Ways) All() iter.Seq[puzzle.Strokes] {
	return func(yield func(puzzle.Strokes) bool) {
		for left := w; left != 0; left &= left - 1 {
			if !yield(puzzle.Strokes(bits.TrailingZeros32(uint32(left)))) {
				return
			}
		}
	}
}
