package tactics

import (
	"iter"
	"math/bits"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Length is the number of cells in a line.
const Length = 5

// Window is five cells in a row.
type Window struct {
	start     puzzle.Cell
	direction int
}

// Through yields the twenty windows that hold a cell.
func Through(cell puzzle.Cell) iter.Seq[Window] {
	return func(yield func(Window) bool) {
		for direction := range puzzle.Directions {
			for behind := range Length {
				if !yield(Window{cell.Along(direction, -behind), direction}) {
					return
				}
			}
		}
	}
}

// Cells returns the window's cells from one end to the other.
func (w Window) Cells() (cells [Length]puzzle.Cell) {
	for i := range cells {
		cells[i] = w.start.Along(w.direction, i)
	}
	return cells
}

// Next returns the window one cell further along.
func (w Window) Next() Window { return Window{w.start.Along(w.direction, 1), w.direction} }

const (
	middle      = Length - 1
	wholeStrip  = 1<<(2*Length-1) - 1
	wholeWindow = 1<<Length - 1
)

// Strip is nine cells in a row, as one player sees them: the five windows through its middle cell.
type Strip struct {
	marks  uint16 // the tiles that count for the player
	blocks uint16 // the other tiles
}

// With returns the strip with a tile in its middle, which counts or else blocks.
func (s Strip) With(counts bool) Strip {
	if counts {
		return Strip{s.marks | 1<<middle, s.blocks &^ (1 << middle)}
	}
	return Strip{s.marks &^ (1 << middle), s.blocks | 1<<middle}
}

// Tally counts the strip's open windows.
func (s Strip) Tally() (tally Tally) {
	for first := range Length {
		if s.blocks>>first&wholeWindow == 0 {
			tally += units[s.marks>>first&wholeWindow]
		}
	}
	return tally
}

// Open reports whether the middle cell is one of four that hold so many tiles that
// count and no other, with an empty cell at each end: an open three, or an open four.
func (s Strip) Open(tiles int) bool {
	const inner, ends = 0b011110, 0b100001
	for first := range Length - 1 {
		marks := s.marks >> first
		if s.blocks>>first&(inner|ends) == 0 && marks&ends == 0 && bits.OnesCount16(marks&inner) == tiles {
			return true
		}
	}
	return false
}

// Between reports whether the cells on both sides of the middle hold tiles that count.
func (s Strip) Between() bool { return s.marks>>(middle-1)&0b101 == 0b101 }

// Tally is the number of open windows that hold one tile, two, and so on up to five.
// Tallies add and subtract. Of two, the greater has more fives, or else more fours, and so on.
type Tally int64

const tallyBits = 12

// units holds the tally of an open window, for each pattern of tiles in it.
var units = func() (units [wholeWindow + 1]Tally) {
	for marks := 1; marks <= wholeWindow; marks++ {
		units[marks] = 1 << (tallyBits * (bits.OnesCount(uint(marks)) - 1))
	}
	return units
}()

// Of returns the number of windows that hold so many tiles, from 1 to 5. In a difference it may be negative.
func (t Tally) Of(tiles int) int { return int(t.From(tiles) - t.From(tiles+1)<<tallyBits) }

// From returns a number that orders tallies by their windows of at least so many tiles.
func (t Tally) From(tiles int) int64 {
	shift := tallyBits * (tiles - 1)
	return (int64(t) + 1<<shift>>1) >> shift
}
