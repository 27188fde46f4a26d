package puzzle

import (
	"math/bits"
	"slices"
)

const lineLength = 5

// Directions holds the step along each way that a line can run, in the order of the strokes: h, v, d, u.
var Directions = [4]Cell{{1, 0}, {0, 1}, {1, 1}, {1, -1}}

// direction is an index of Directions.
type direction int

const directions direction = 4

func (d direction) step() Cell { return Directions[d] }

// Line returns the cells of a complete line from one end to the other, or nil if
// there is none. A longer run is returned whole.
func (p Position) Line() []Cell {
	for _, tile := range p.tiles[:p.count] {
		for along := range directions {
			if !p.counts(tile, tile.colour, along) {
				continue
			}
			behind := p.run(tile.cell(), tile.colour, along, -1)
			length := behind + 1 + p.run(tile.cell(), tile.colour, along, 1)
			if length < lineLength {
				continue
			}
			cells := make([]Cell, length)
			for i := range cells {
				cells[i] = tile.cell().Add(along.step().times(i - behind))
			}
			return cells
		}
	}
	return nil
}

// counts reports whether a tile counts towards a player's line in a direction.
func (p *Position) counts(tile placed, player Colour, along direction) bool {
	if p.rules.Variant == Advanced {
		return tile.strokes>>along&1 != 0
	}
	return tile.colour == player
}

// run returns how many tiles in a row count towards a line, going from a cell
// forwards (sign 1) or backwards (sign -1). The cell itself is left out.
func (p *Position) run(from Cell, player Colour, along direction, sign int) int {
	for length := 0; ; length++ {
		i := p.find(from.Add(along.step().times(sign * (length + 1))))
		if i < 0 || !p.counts(p.tiles[i], player, along) {
			return length
		}
	}
}

// inLine reports whether a tile on the table is part of a complete line.
func (p *Position) inLine(tile placed) bool {
	for along := range directions {
		if p.counts(tile, tile.colour, along) && p.spans(tile.cell(), tile.colour, along) {
			return true
		}
	}
	return false
}

// spans reports whether a line through a cell would be complete if that cell counted.
func (p *Position) spans(cell Cell, player Colour, along direction) bool {
	return p.run(cell, player, along, -1)+1+p.run(cell, player, along, 1) >= lineLength
}

// gaps returns the cells that would complete a line for the player to move, and that
// are empty or hold a tile that they might turn. It may return other such cells too:
// for speed it wraps the grid round, which can only bring more tiles together.
func (p *Position) gaps() []Cell {
	var gaps []Cell
	for along := range directions {
		var lines [32]uint64
		for _, tile := range p.tiles[:p.count] {
			if !p.counts(tile, p.toMove, along) {
				continue
			}
			place := int(tile.col)
			if along.step().Col == 0 {
				place = int(tile.row)
			}
			line := &lines[(int(tile.row)*along.step().Col-int(tile.col)*along.step().Row)&31]
			*line |= 1 << (place & 63)
			near := bits.RotateLeft64(*line, lineLength-1-place) // the tile is the fifth bit
			for start := 0; start < lineLength && bits.OnesCount64(near) >= lineLength-1; start++ {
				holes := ^near >> start & (1<<lineLength - 1)
				if bits.OnesCount64(holes) > 1 {
					continue
				}
				for i := range lineLength {
					// With no hole, wrapping has hidden the gap, so any cell may be it.
					cell := tile.cell().Add(along.step().times(start + i - (lineLength - 1)))
					if holes&^(1<<i) == 0 && p.mayFill(cell) && !slices.Contains(gaps, cell) {
						gaps = append(gaps, cell)
					}
				}
			}
		}
	}
	return gaps
}

func (p *Position) mayFill(cell Cell) bool {
	i := p.find(cell)
	return i < 0 || p.rules.Variant == Advanced && p.tiles[i].colour == p.toMove
}
