package tactics

import (
	"math/bits"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// side is the width of a Table. Cells that far apart share a bit, which can
// mislead a heuristic only on a table far wider than any from a game.
const side = 32

// DirectionCount is the number of ways for a line to run. They are numbered like the bits of puzzle.Strokes.
const DirectionCount = len(puzzle.Directions)

// cellBits has a bit for each cell in each direction, and keeps the cells that lie in a row together.
type cellBits [DirectionCount][side]uint32

// Table holds the tiles of a position. The zero value is empty.
type Table struct {
	taken cellBits
	marks [2]cellBits // the tiles that count for each player
}

// Of returns the table of a position.
func Of(p puzzle.Position) *Table {
	t := new(Table)
	for _, tile := range p.Tiles() {
		t.Put(tile)
	}
	return t
}

func locate(cell puzzle.Cell, direction int) (row, place int) {
	step := puzzle.Directions[direction]
	place = cell.Col * step.Col
	if step.Col == 0 {
		place = cell.Row * step.Row
	}
	return (cell.Col*step.Row - cell.Row*step.Col) & (side - 1), place & (side - 1)
}

// Counts reports whether a tile counts towards a player's lines in a direction.
func Counts(tile puzzle.Tile, player puzzle.Colour, direction int) bool {
	return tile.Strokes>>direction&1 != 0 || tile.Strokes == 0 && tile.Colour == player
}

// Put lays a tile, in place of any that is on its cell.
func (t *Table) Put(tile puzzle.Tile) {
	for direction := range DirectionCount {
		row, place := locate(tile.Cell, direction)
		t.taken[direction][row] |= 1 << place
		for player := range t.marks {
			t.marks[player][direction][row] &^= 1 << place
			if Counts(tile, puzzle.Colour(player), direction) {
				t.marks[player][direction][row] |= 1 << place
			}
		}
	}
}

// Lift empties a cell.
func (t *Table) Lift(cell puzzle.Cell) {
	for direction := range DirectionCount {
		row, place := locate(cell, direction)
		t.taken[direction][row] &^= 1 << place
		for player := range t.marks {
			t.marks[player][direction][row] &^= 1 << place
		}
	}
}

// Taken reports whether a tile lies on a cell.
func (t *Table) Taken(cell puzzle.Cell) bool {
	row, place := locate(cell, 0)
	return t.taken[0][row]>>place&1 != 0
}

// contact counts the tiles that touch a cell.
func (t *Table) contact(cell puzzle.Cell) (tiles int) {
	for row := cell.Row - 1; row <= cell.Row+1; row++ {
		tiles += bits.OnesCount32(bits.RotateLeft32(t.taken[0][-row&(side-1)], 1-cell.Col) & 0b111)
	}
	return tiles
}

// Strip returns the nine cells in a direction that have a cell in their middle, as a player sees them.
func (t *Table) Strip(cell puzzle.Cell, direction int, player puzzle.Colour) Strip {
	row, place := locate(cell, direction)
	marks := uint16(bits.RotateLeft32(t.marks[player&1][direction][row], middle-place)) & wholeStrip
	return Strip{marks, uint16(bits.RotateLeft32(t.taken[direction][row], middle-place)) & wholeStrip &^ marks}
}

// Count returns how many tiles of a window count for a player, and whether the
// window is open: it holds no tile that does not count.
func (t *Table) Count(w Window, player puzzle.Colour) (count int, open bool) {
	strip := t.Strip(w.start, w.direction, player)
	return bits.OnesCount16(strip.marks >> middle), strip.blocks>>middle == 0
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
	for direction := range DirectionCount {
		tally, weight := t.Strip(tile.Cell, direction, player).Tally(), 0
		for count := 1; count <= Length; count++ {
			weight += tally.Of(count) * (1<<(2*count) - 1)
		}
		if Counts(tile, player, direction) {
			extended += weight
		} else {
			blocked += weight
		}
	}
	return extended, blocked
}

// Gain returns what laying a tile on its empty cell would add to the tally of a player's windows.
func (t *Table) Gain(tile puzzle.Tile, player puzzle.Colour) (gain Tally) {
	for direction := range DirectionCount {
		strip := t.Strip(tile.Cell, direction, player)
		gain += strip.With(Counts(tile, player, direction)).Tally() - strip.Tally()
	}
	return gain
}

// AppendHoles appends the fifth cell, empty or not, of each window in which a tile
// would be one of four that count for a player. It appends no cell twice.
func (t *Table) AppendHoles(holes []puzzle.Cell, tile puzzle.Tile, player puzzle.Colour) []puzzle.Cell {
	for direction := range DirectionCount {
		if !Counts(tile, player, direction) {
			continue
		}
		marks := t.Strip(tile.Cell, direction, player).With(true).marks
		for first := 0; first < Length && bits.OnesCount16(marks) >= Length-1; first++ {
			if missing := ^marks >> first & wholeWindow; bits.OnesCount16(missing) == 1 {
				if hole := tile.Cell.Along(direction, first+bits.TrailingZeros16(missing)-middle); !slices.Contains(holes, hole) {
					holes = append(holes, hole)
				}
			}
		}
	}
	return holes
}
