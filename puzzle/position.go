package puzzle

import "slices"

// MaxSpan is the greatest number of columns, and of rows, in a diagram.
const MaxSpan = 64

const allTiles = 2 * TilesEach

// Position is the rules, the tiles on the table and the player to move. It is an
// immutable value that can be compared with == and used as a map key. The zero
// value is the empty table under the simple rule, with Blue to move.
type Position struct {
	tiles    [allTiles]placed // the first count, in reading order; the rest are zero
	count    uint8
	rules    Rules
	toMove   Colour
	finished bool
}

// placed is a Tile, packed.
type placed struct {
	col, row int32
	colour   Colour
	strokes  Strokes
}

func placedOf(t Tile) placed {
	return placed{int32(t.Cell.Col), int32(t.Cell.Row), t.Colour, t.Strokes}
}

func (t placed) cell() Cell   { return Cell{int(t.col), int(t.row)} }
func (t placed) unpack() Tile { return Tile{t.cell(), t.colour, t.strokes} }

// Variant returns the rule under which the position is played.
func (p Position) Variant() Variant { return p.rules.Variant }

// ToMove returns the player to move; in a finished game, the loser.
func (p Position) ToMove() Colour { return p.toMove }

// TileSet returns the faces that each player owns under the advanced rule.
func (p Position) TileSet() TileSet { return p.rules.TileSet }

// Placing reports whether tiles are still in hand; if not, tiles are moved.
func (p Position) Placing() bool { return p.count < allTiles }

// InHand returns how many tiles the two players have yet to lay.
func (p Position) InHand() int { return allTiles - int(p.count) }

// Finished reports whether the table holds a complete line.
func (p Position) Finished() bool { return p.finished }

// Winner returns the player who has won, if the table holds a complete line.
func (p Position) Winner() (winner Colour, finished bool) {
	return p.toMove.Other(), p.finished
}

// Tiles returns the tiles on the table, in reading order.
func (p Position) Tiles() []Tile {
	tiles := make([]Tile, p.count)
	for i := range tiles {
		tiles[i] = p.tiles[i].unpack()
	}
	return tiles
}

// At returns the tile on a cell, if there is one.
func (p Position) At(cell Cell) (Tile, bool) {
	if i := p.find(cell); i >= 0 {
		return p.tiles[i].unpack(), true
	}
	return Tile{}, false
}

// Hand returns the faces that a player has yet to lay, plainest first. Under
// the simple rule they are all zero.
func (p Position) Hand(colour Colour) []Strokes {
	if p.rules.Variant == Simple {
		return make([]Strokes, TilesEach-p.owned(colour).size())
	}
	faces := p.rules.TileSet.Faces()
	hand := faces[:]
	for _, tile := range p.tiles[:p.count] {
		if i := slices.Index(hand, tile.strokes.face()); tile.colour == colour && i >= 0 {
			hand = slices.Delete(hand, i, i+1)
		}
	}
	return hand
}

// Bounds returns the top left and bottom right cells of the smallest rectangle
// that holds every tile; for the empty table, both are a1.
func (p Position) Bounds() (topLeft, bottomRight Cell) {
	topLeft, bottomRight = p.tiles[0].cell(), p.tiles[0].cell()
	for _, tile := range p.tiles[:p.count] {
		topLeft.Col = min(topLeft.Col, int(tile.col))
		bottomRight = Cell{max(bottomRight.Col, int(tile.col)), int(tile.row)}
	}
	return topLeft, bottomRight
}

// Size returns the numbers of columns and of rows within the [Position.Bounds].
func (p Position) Size() (cols, rows int) {
	first, last := p.Bounds()
	return last.Col - first.Col + 1, last.Row - first.Row + 1
}

// Shift returns the position with every tile shifted by the given columns and rows.
func (p Position) Shift(by Cell) Position {
	for i := range p.count {
		p.tiles[i].col += int32(by.Col)
		p.tiles[i].row += int32(by.Row)
	}
	return p
}

// Crop returns the position with no empty row above its tiles and no empty
// column to their left, and the cell of p that becomes a1.
func (p Position) Crop() (cropped Position, origin Cell) {
	origin, _ = p.Bounds()
	return p.Shift(origin.times(-1)), origin
}

// find returns the index of the tile on a cell, or -1.
func (p *Position) find(cell Cell) int {
	for i, tile := range p.tiles[:p.count] {
		if int(tile.row) > cell.Row {
			break
		}
		if tile.cell() == cell {
			return i
		}
	}
	return -1
}

func (p *Position) insert(tile placed) {
	i := p.count
	for ; i > 0 && p.tiles[i-1].cell().Compare(tile.cell()) > 0; i-- {
		p.tiles[i] = p.tiles[i-1]
	}
	p.tiles[i] = tile
	p.count++
}

func (p *Position) remove(i int) placed {
	tile := p.tiles[i]
	copy(p.tiles[i:], p.tiles[i+1:])
	p.count--
	p.tiles[p.count] = placed{}
	return tile
}
