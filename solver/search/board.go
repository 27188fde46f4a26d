// Package board is a position in the form that the SAT engine works on: changed in
// place, with tiles as bits and cells as indexes. The engine builds its formulas
// from a Board, and verifies their models on it.
//
// Package puzzle is the statement of the rules; the tests hold this one against it.
package search

import (
	"fmt"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Board is a position. It is large, so make one and Load it again and again.
type Board struct {
	rules    puzzle.Rules
	advanced bool
	state

	cell    [allTiles]Cell
	places  [allTiles][Directions]uint16 // of each tile's cell
	strokes [allTiles]puzzle.Strokes     // every stroke under the simple rule
	down    Tiles
	showing [Directions]Tiles // the tiles that show each stroke
	inHand  [2][16]uint8      // for each colour, how many tiles in hand can show these strokes
	ways    [2]Ways
	origin  puzzle.Cell // the position's name for Cell 0

	squares [side * side]square
	lines   [2][Directions]lineBits // the marks of each player; both use the first in advanced
	tallies [2][Directions]tally    // of the windows in those lines
}

// state is what Undo restores by copying.
type state struct {
	toMove puzzle.Colour
	tied   bool  // another group is as large as main
	main   Tiles // a largest group
	key    Key
}

// square holds the tiles that touch a cell and, above them, one more than the
// number of the tile on it.
type square uint32

const holderShift = 24

// margin is how far play can reach beyond the tiles: a cell for each move of the
// longest game, in which the defender always moves twice, and a line beyond that.
const margin = 3*puzzle.MaxWinIn + LineLength + 1

// Load sets the board to an unfinished position.
func (b *Board) Load(p puzzle.Position) error {
	topLeft, bottomRight := p.Bounds()
	col, colFits := frame(topLeft.Col, bottomRight.Col)
	row, rowFits := frame(topLeft.Row, bottomRight.Row)
	if !colFits || !rowFits {
		return fmt.Errorf("the tiles have drifted more than %d cells apart, which is too far to solve", side-2*margin)
	}
	for tile := range b.down.All() {
		b.lift(tile)
	}
	b.advanced, b.origin = p.Variant() == puzzle.Advanced, puzzle.Cell{Col: col, Row: row}
	b.rules = p.Rules()
	b.state = state{toMove: p.ToMove(), key: gameKey(p)}
	for _, tile := range p.Tiles() {
		b.put(b.NextInHand(tile.Colour), b.cellOf(tile.Cell), b.strokesOf(tile.Strokes))
	}
	b.inHand, b.ways = [2][16]uint8{}, [2]Ways{}
	for colour := puzzle.Blue; colour <= puzzle.Green && p.Placing(); colour++ {
		for _, face := range p.Hand(colour) {
			b.changeHand(colour, b.strokesOf(face), +1)
		}
	}
	b.findMain()
	return nil
}

// frame chooses the coordinate of the board's first column or row. It is the same
// for all ordinary positions, so that they keep their Key from one Load to the next.
func frame(least, greatest int) (first int, fits bool) {
	first = -(side - puzzle.MaxSpan) / 2
	if least-first < margin || greatest-first >= side-margin {
		first = least - margin
	}
	return first, greatest-first < side-margin
}

// Advanced reports whether the advanced rule applies.
func (b *Board) Advanced() bool { return b.advanced }

// Alternates reports whether the players always take turns, lone tile or not.
func (b *Board) Alternates() bool { return b.rules.LoneTile == puzzle.LoneTileNextTurn }

// ToMove returns the player to move.
func (b *Board) ToMove() puzzle.Colour { return b.toMove }

// Placing reports whether any tile is still in hand.
func (b *Board) Placing() bool { return b.down != everyTile }

// Down returns the tiles on the table.
func (b *Board) Down() Tiles { return b.down }

// InHand returns how many tiles a player has yet to lay.
func (b *Board) InHand(colour puzzle.Colour) int { return (Owned(colour) &^ b.down).Count() }

// Ways returns the strokes that a player can show with a tile from hand.
func (b *Board) Ways(colour puzzle.Colour) Ways { return b.ways[colour&1] }

// WaysAfter returns the strokes that a player could show once they have laid one of their Ways.
func (b *Board) WaysAfter(colour puzzle.Colour, laid puzzle.Strokes) Ways {
	if b.inHand[colour&1][laid&15] > 1 {
		return b.ways[colour&1]
	}
	return b.ways[colour&1] &^ (1<<laid | 1<<laid.Turned())
}

// CellOf returns the cell of a tile on the table.
func (b *Board) CellOf(tile Tile) Cell { return b.cell[tile] }

// StrokesOf returns the strokes of a tile on the table: all four under the simple rule.
func (b *Board) StrokesOf(tile Tile) puzzle.Strokes { return b.strokes[tile] }

// On returns the tile on a cell, as a set of one or none.
func (b *Board) On(cell Cell) Tiles { return 1 << (b.squares[cell] >> holderShift & 31) >> 1 }

// Touching returns the tiles that touch a cell.
func (b *Board) Touching(cell Cell) Tiles { return Tiles(b.squares[cell]) & everyTile }

// Marking returns the tiles that count towards a player's lines in a direction.
func (b *Board) Marking(player puzzle.Colour, along Direction) Tiles {
	if b.advanced {
		return b.showing[along]
	}
	return Owned(player) & b.down
}

// MarkingOnceTurned returns the tiles that would show a direction's stroke if turned.
func (b *Board) MarkingOnceTurned(along Direction) Tiles {
	if b.advanced {
		return b.showing[along.Turned()]
	}
	return 0
}

// Turnable returns the tiles whose strokes change when they are turned.
func (b *Board) Turnable() Tiles {
	return (b.showing[0] ^ b.showing[1]) | (b.showing[2] ^ b.showing[3])
}

// NextInHand returns the number that the next tile to be laid by a player will have.
func (b *Board) NextInHand(colour puzzle.Colour) Tile { return (Owned(colour) &^ b.down).First() }

func (b *Board) changeHand(colour puzzle.Colour, strokes puzzle.Strokes, by int) {
	count := uint8(int(b.inHand[colour][strokes]) + by)
	b.inHand[colour][strokes], b.inHand[colour][strokes.Turned()] = count, count
	both := Ways(1<<strokes | 1<<strokes.Turned())
	if b.ways[colour] |= both; count == 0 {
		b.ways[colour] &^= both
	}
}

func (b *Board) put(tile Tile, cell Cell, strokes puzzle.Strokes) {
	b.cell[tile], b.places[tile], b.strokes[tile] = cell, cell.places(), strokes
	b.flip(tile, 1)
}

func (b *Board) lift(tile Tile) { b.flip(tile, ^tally(0)) }

// flip puts a tile down where it is recorded, with the sign 1, or takes it up from there, with -1.
func (b *Board) flip(tile Tile, sign tally) {
	cell, strokes, bit := b.cell[tile], b.strokes[tile], tile.Set()
	b.down ^= bit
	b.squares[cell] ^= square(tile+1) << holderShift
	for _, step := range &around {
		b.squares[cell+step] ^= square(bit)
	}
	side := b.SideOf(tile.Colour())
	for along, place := range &b.places[tile] {
		if line := &b.lines[side][along]; strokes>>along&1 != 0 {
			b.showing[along] ^= bit
			b.tallies[side][along] += sign * patterns[line.near(place)].gain
			line.flip(place)
		}
	}
	b.key.flip(uint64(cell)<<8 | uint64(strokes)<<1 | uint64(tile.Colour()))
}

// SideOf returns whose marks count for a player: their own, or in advanced Blue's, which stand for both.
func (b *Board) SideOf(player puzzle.Colour) puzzle.Colour {
	if b.advanced {
		return 0
	}
	return player & 1
}
