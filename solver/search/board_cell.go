package search

import "github.com/fivefive-puzzles/fivefive/puzzle"

// side is the number of columns and of rows. load keeps play clear of the edges.
const side = 256

// cellID is a cell of the board: its row times 256, plus its column. Cell 0 is never
// in play, and stands for none.
type cellID uint16

// direction is a way for a line to run, numbered like the bits of puzzle.Strokes.
type direction uint8

// directions is the number of directions.
const directions = 4

// Steps wrap round, so adding 1<<16 - n goes n back.
const back = 1 << 16

var (
	steps  = [directions]cellID{1, side, side + 1, back - side + 1}
	around = [8]cellID{back - side - 1, back - side, back - side + 1, back - 1, 1, side - 1, side, side + 1}
)

// step returns what to add to a cell to go one along the direction.
func (d direction) step() cellID { return steps[d&3] }

// turned returns the direction after a quarter turn.
func (d direction) turned() direction { return d ^ 1 }

// linesWith returns the strokes along which two cells lie in one row, column or diagonal.
func (c cellID) linesWith(other cellID) (strokes puzzle.Strokes) {
	theirs := other.places()
	for along, place := range c.places() {
		if place/side == theirs[along]/side {
			strokes |= 1 << along
		}
	}
	return strokes
}

// places returns the cell's place in the lineBits of each direction.
func (c cellID) places() [directions]uint16 {
	col, row := uint16(c%side), uint16(c/side)
	return [directions]uint16{uint16(c), col*side + row, (col-row)*side + col, (col+row)*side + col}
}

// lineBits has a bit for each cell, in an order that keeps each line of one
// direction together.
type lineBits [side*side/32 + 1]uint32

func (l *lineBits) flip(place uint16) { l[place/32] ^= 1 << (place % 32) }

// near returns the nine bits that have a place in their middle.
func (l *lineBits) near(place uint16) uint {
	first := place - (lineLength - 1)
	return uint((uint64(l[first/32])|uint64(l[first/32+1])<<32)>>(first%32)) & (1<<(2*lineLength-1) - 1)
}
