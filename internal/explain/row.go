package explain

import (
	"cmp"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// row is tiles that count for a player along one direction: an open three, a four that
// a move would complete, or a complete line.
type row struct {
	direction int
	tiles     []puzzle.Cell // in order
	// holes are the cells on which the row can grow. Those of a four complete it, and
	// it has two only if it is open at both ends.
	holes []puzzle.Cell
	// byTurning is set if the hole of a four holds a tile that only needs a quarter turn.
	byTurning bool
}

func (r row) stroke() puzzle.Strokes { return 1 << r.direction }

func (r row) open() bool { return len(r.holes) > 1 }

// span returns the cells from one end of the row to the other, a single hole included.
func (r row) span() Line {
	ends := slices.Clone(r.tiles)
	if !r.open() {
		ends = append(ends, r.holes...)
	}
	cells := Line{slices.MinFunc(ends, compareCells)}
	for last := slices.MaxFunc(ends, compareCells); cells[len(cells)-1] != last; {
		cells = append(cells, cells[len(cells)-1].Along(r.direction, 1))
	}
	return cells
}

// compareCells orders cells as they come along any direction.
func compareCells(a, b puzzle.Cell) int { return cmp.Or(a.Col-b.Col, a.Row-b.Row) }

// counting returns those of so many cells, from a first, whose tiles count for a player, and the others.
func counting(p puzzle.Position, player puzzle.Colour, first puzzle.Cell, direction, length int) (tiles, others []puzzle.Cell) {
	for i := range length {
		cell := first.Along(direction, i)
		if tile, found := p.At(cell); found && tactics.Counts(tile, player, direction) {
			tiles = append(tiles, cell)
		} else {
			others = append(others, cell)
		}
	}
	return tiles, others
}

func taken(p puzzle.Position, cells ...puzzle.Cell) bool {
	return slices.ContainsFunc(cells, func(cell puzzle.Cell) bool {
		_, found := p.At(cell)
		return found
	})
}

// fours returns the rows that some moves of a player would complete, whoever is to move in p.
func fours(p puzzle.Position, player puzzle.Colour, wins []puzzle.Move) (rows []row) {
	for _, win := range wins {
		for direction := range puzzle.Directions {
			if p.Completes(player, win)>>direction&1 == 0 || slices.ContainsFunc(rows, func(r row) bool {
				return r.direction == direction && slices.Contains(r.holes, win.To)
			}) {
				continue
			}
			four := fourAt(p, player, win, direction)
			other := slices.IndexFunc(rows, func(r row) bool { return slices.Equal(r.tiles, four.tiles) && !r.byTurning })
			if other >= 0 && !four.byTurning {
				rows[other].holes = append(rows[other].holes, win.To)
			} else {
				rows = append(rows, four)
			}
		}
	}
	return rows
}

// fourAt returns a four that a move is known to complete in a direction.
func fourAt(p puzzle.Position, player puzzle.Colour, win puzzle.Move, direction int) row {
	for behind := range tactics.Length {
		tiles, _ := counting(p, player, win.To.Along(direction, -behind), direction, tactics.Length)
		if len(tiles) == tactics.Length-1 && !slices.Contains(tiles, win.From) {
			return row{direction, tiles, []puzzle.Cell{win.To}, taken(p, win.To)}
		}
	}
	panic("explain: a winning move completes no four")
}

// openThrees returns the rows through a cell in which three of four cells count for a
// player, while the fourth and the cell at each end are empty.
func openThrees(p puzzle.Position, player puzzle.Colour, cell puzzle.Cell) (rows []row) {
	for direction := range puzzle.Directions {
		three := row{direction: direction}
		for behind := range 4 {
			tiles, holes := counting(p, player, cell.Along(direction, -behind), direction, 4)
			holes = append(holes, cell.Along(direction, -behind-1), cell.Along(direction, 4-behind))
			if len(tiles) == 3 && slices.Contains(tiles, cell) && !taken(p, holes...) && (three.tiles == nil || slices.Equal(tiles, three.tiles)) {
				three.tiles, three.holes = tiles, append(three.holes, holes...)
			}
		}
		if three.tiles != nil {
			rows = append(rows, three)
		}
	}
	return rows
}

// rowsOn returns those of some rows that have, or need, a tile on a cell.
func rowsOn(rows []row, cell puzzle.Cell) []row {
	return those(rows, func(r row) bool { return slices.Contains(r.tiles, cell) || slices.Contains(r.holes, cell) })
}

// shown returns the strokes on a cell, if any.
func shown(p puzzle.Position, cell puzzle.Cell) puzzle.Strokes {
	tile, _ := p.At(cell)
	return tile.Strokes
}

func first[T any](all []T, wanted func(T) bool) (found T, ok bool) {
	if i := slices.IndexFunc(all, wanted); i >= 0 {
		return all[i], true
	}
	return found, false
}

func those[T any](all []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(each T) bool { return !wanted(each) })
}

func without[T comparable](all, unwanted []T) []T {
	return those(all, func(each T) bool { return !slices.Contains(unwanted, each) })
}
