package puzzle

import (
	"math/bits"
	"slices"
)

const lineLength = 5

// Directions holds the step along each way that a line can run, in the order of the strokes: h, v, d, u.
var Directions = [4]Cell{{1, 0}, {0, 1}, {1, 1}, {1, -1}}

// Line returns the cells of a complete line from one end to the other, or nil if
// there is none. A longer run is returned whole.
func (p Position) Line() (cells []Cell) {
	for _, tile := range p.tiles[:p.count] {
		if first, step, length := p.lineThrough(tile); length > 0 {
			for i := range length {
				cells = append(cells, first.Add(step.times(i)))
			}
			break
		}
	}
	return cells
}

// Completes returns the directions in which a move that a player could make would complete a
// line, whoever is to move, as the strokes that run along them.
func (p Position) Completes(player Colour, move Move) (directions Strokes) {
	p.toMove = player
	p.apply(move)
	tile := p.tiles[p.find(move.To)]
	for along, step := range Directions {
		if p.counts(tile, player, along) && p.run(tile, along, step.times(-1))+1+p.run(tile, along, step) >= lineLength {
			directions |= 1 << along
		}
	}
	return directions
}

// lineThrough returns a complete line that a tile on the table is part of, or else a length of 0.
func (p *Position) lineThrough(tile placed) (first, step Cell, length int) {
	for along, step := range Directions {
		if !p.counts(tile, tile.colour, along) {
			continue
		}
		behind := p.run(tile, along, step.times(-1))
		if length = behind + 1 + p.run(tile, along, step); length >= lineLength {
			return tile.cell().Add(step.times(-behind)), step, length
		}
	}
	return first, step, 0
}

// counts reports whether a tile counts towards a player's line along one of the Directions.
func (p *Position) counts(tile placed, player Colour, along int) bool {
	if p.rules.Variant == Advanced {
		return tile.strokes>>along&1 != 0
	}
	return tile.colour == player
}

// run returns how many tiles in a row beyond a tile count towards its line.
func (p *Position) run(from placed, along int, step Cell) int {
	for length := 0; ; length++ {
		i := p.find(from.cell().Add(step.times(length + 1)))
		if i < 0 || !p.counts(p.tiles[i], from.colour, along) {
			return length
		}
	}
}

// gaps returns the cells that would complete a line for the player to move, and that
// are empty or hold a tile that they might turn. It may return other such cells too:
// for speed it wraps the grid round, which can only bring more tiles together.
func (p *Position) gaps() []Cell {
	var gaps []Cell
	for along, step := range Directions {
		var lines [32]uint64
		for _, tile := range p.tiles[:p.count] {
			if !p.counts(tile, p.toMove, along) {
				continue
			}
			place := int(tile.col)
			if step.Col == 0 {
				place = int(tile.row)
			}
			line := &lines[(int(tile.row)*step.Col-int(tile.col)*step.Row)&31]
			*line |= 1 << (place & 63)
			near := bits.RotateLeft64(*line, lineLength-1-place) // the tile is the fifth bit
			for start := 0; start < lineLength && bits.OnesCount64(near) >= lineLength-1; start++ {
				holes := ^near >> start & (1<<lineLength - 1)
				if bits.OnesCount64(holes) > 1 {
					continue
				}
				for i := range lineLength {
					// With no hole, wrapping has hidden the gap, so any cell may be it.
					cell := tile.cell().Add(step.times(start + i - (lineLength - 1)))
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
