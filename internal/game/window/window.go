// Package window counts how near each five cells in a row are to being a line. It
// serves heuristics, and decides no verdict.
package window

import (
	"iter"

	"github.com/fivefive-puzzles/fivefive/internal/base/grid"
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
		for direction := range grid.Steps {
			for behind := range Length {
				if !yield(Window{along(cell, direction, -behind), direction}) {
					return
				}
			}
		}
	}
}

// Cells returns the window's cells from one end to the other.
func (w Window) Cells() (cells [Length]puzzle.Cell) {
	for i := range cells {
		cells[i] = along(w.start, w.direction, i)
	}
	return cells
}

// Next returns the window one cell further along.
func (w Window) Next() Window { return Window{along(w.start, w.direction, 1), w.direction} }

func along(cell puzzle.Cell, direction, n int) puzzle.Cell {
	return puzzle.Cell{Col: cell.Col + n*grid.Steps[direction].Col, Row: cell.Row + n*grid.Steps[direction].Row}
}

// side is the width of a Table. Cells that far apart share a slot, which can
// mislead a heuristic only on a table far wider than any from a game.
const side = 32

// Table holds, for each cell, the directions in which its tile counts: for Blue in
// the low four bits and for Green in the high four. The zero value is empty.
type Table [side * side]uint8

// Of returns the table of a position.
func Of(p puzzle.Position) *Table {
	t := new(Table)
	for _, tile := range p.Tiles() {
		t.Put(tile)
	}
	return t
}

func slot(cell puzzle.Cell) int { return cell.Row&(side-1)*side + cell.Col&(side-1) }

func marks(tile puzzle.Tile) uint8 {
	if tile.Strokes != 0 {
		return uint8(tile.Strokes) * 0x11
	}
	return 0xf << (4 * tile.Colour)
}

// Put lays a tile.
func (t *Table) Put(tile puzzle.Tile) { t[slot(tile.Cell)] = marks(tile) }

// Lift empties a cell.
func (t *Table) Lift(cell puzzle.Cell) { t[slot(cell)] = 0 }

// Taken reports whether a tile lies on a cell.
func (t *Table) Taken(cell puzzle.Cell) bool { return t[slot(cell)] != 0 }

// Count returns how many tiles of a window count for a player, and whether the
// window is open: it holds no tile that does not count.
func (t *Table) Count(w Window, player puzzle.Colour) (count int, open bool) {
	bit := uint8(1) << (w.direction + 4*int(player))
	for i := range Length {
		switch there := t[slot(along(w.start, w.direction, i))]; {
		case there&bit != 0:
			count++
		case there != 0:
			return count, false
		}
	}
	return count, true
}

// Holds reports whether a window is open, with exactly this many tiles that count for a player.
func (t *Table) Holds(w Window, player puzzle.Colour, tiles int) bool {
	count, open := t.Count(w, player)
	return open && count == tiles
}

// Weigh weighs the open windows of a player through an empty cell, each tile in a
// window making it four times as heavy. It returns the weight of those that a tile
// on the cell would extend, and of those that it would block.
func (t *Table) Weigh(tile puzzle.Tile, player puzzle.Colour) (extended, blocked int) {
	for window := range Through(tile.Cell) {
		count, open := t.Count(window, player)
		if !open {
			continue
		}
		if weight := 1<<(2*count) - 1; marks(tile)>>(window.direction+4*int(player))&1 != 0 {
			extended += weight
		} else {
			blocked += weight
		}
	}
	return extended, blocked
}
