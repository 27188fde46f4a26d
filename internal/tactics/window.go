package tactics

import (
	"iter"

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
