package search

import (
	"fmt"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// board is a position that is changed in place, with tiles as bits and cells as indexes.
// It is large, so make one and load it again and again. Package puzzle is the statement
// of the rules, and the tests hold the board against it.
type board struct {
	rules    puzzle.Rules
	rulesKey hashKey
	advanced bool
	state

	cell    [allTiles]cellID
	places  [allTiles][directions]uint16 // of each tile's cell
	strokes [allTiles]puzzle.Strokes     // every stroke under the simple rule
	touched [32]tileMask                 // the tiles that touch each tile on the table
	down    tileMask
	showing [directions]tileMask // the tiles that show each stroke
	inHand  [2][16]uint8         // for each colour, how many tiles in hand can show these strokes
	ways    [2]waySet
	light   waySet      // the ways to lay a tile that always has a safe cell
	origin  puzzle.Cell // the position's name for cell 0

	// work counts what has been done on the board, in units of about a microsecond.
	work int64

	squares [side * side]square
	lines   [2][directions]lineBits // the marks of each player; both use the first in advanced
	tallies [2][directions]tally    // of the windows in those lines
}

// state is what takeBack restores by copying.
type state struct {
	toMove puzzle.Colour
	tied   bool     // another group is as large as main
	main   tileMask // a largest group
	key    hashKey
}

// square holds the tiles that touch a cell and, above them, one more than the
// number of the tile on it.
type square uint32

const holderShift = 24

// margin is how far play can reach beyond the tiles: a cell for each move of the
// longest game, in which the defender always moves twice, and a line beyond that.
const margin = 3*puzzle.MaxWinIn + lineLength + 1

// load sets the board to an unfinished position.
func (b *board) load(p puzzle.Position) error {
	topLeft, bottomRight := p.Bounds()
	col, colFits := frame(topLeft.Col, bottomRight.Col)
	row, rowFits := frame(topLeft.Row, bottomRight.Row)
	if !colFits || !rowFits {
		return fmt.Errorf("the tiles have drifted more than %d cells apart, which is too far to solve", side-2*margin)
	}
	b.work += 4
	for tile := range b.down.all() {
		b.lift(tile)
	}
	b.advanced, b.origin = p.Variant() == puzzle.Advanced, puzzle.Cell{Col: col, Row: row}
	if b.rules != p.Rules() || b.light == 0 {
		faces := p.TileSet().Faces()
		b.rules, b.rulesKey, b.light = p.Rules(), gameKey(p), lightWays(faces[:])
	}
	b.state = state{toMove: p.ToMove(), key: b.rulesKey}
	for _, tile := range p.Tiles() {
		b.put(b.nextInHand(tile.Colour), b.cellNamed(tile.Cell), b.strokesShown(tile.Strokes))
	}
	b.inHand, b.ways = [2][16]uint8{}, [2]waySet{}
	for colour := puzzle.Blue; colour <= puzzle.Green && p.Placing(); colour++ {
		for _, face := range p.Hand(colour) {
			b.changeHand(colour, b.strokesShown(face), +1)
		}
	}
	b.findMain()
	return nil
}

// frame chooses the coordinate of the board's first column or row. It is the same
// for all ordinary positions, so that they keep their key from one load to the next.
func frame(least, greatest int) (first int, fits bool) {
	first = -(side - puzzle.MaxSpan) / 2
	if least-first < margin || greatest-first >= side-margin {
		first = least - margin
	}
	return first, greatest-first < side-margin
}

// alternates reports whether the players always take turns, lone tile or not.
func (b *board) alternates() bool { return b.rules.LoneTile == puzzle.LoneTileNextTurn }

// isPlacing reports whether any tile is still in hand.
func (b *board) isPlacing() bool { return b.down != everyTile }

// handSize returns how many tiles a player has yet to lay.
func (b *board) handSize(colour puzzle.Colour) int { return (owned(colour) &^ b.down).count() }

// waysOf returns the strokes that a player can show with a tile from hand.
func (b *board) waysOf(colour puzzle.Colour) waySet { return b.ways[colour&1] }

// waysAfter returns the strokes that a player could show once they have laid one of their ways.
func (b *board) waysAfter(colour puzzle.Colour, laid puzzle.Strokes) waySet {
	if b.inHand[colour&1][laid&15] > 1 {
		return b.ways[colour&1]
	}
	return b.ways[colour&1] &^ (1<<laid | 1<<laid.Turned())
}

// cellOf returns the cell of a tile on the table.
func (b *board) cellOf(tile tileID) cellID { return b.cell[tile] }

// strokesOf returns the strokes of a tile on the table: all four under the simple rule.
func (b *board) strokesOf(tile tileID) puzzle.Strokes { return b.strokes[tile] }

// tileOn returns the tile on a cell, as a set of one or none.
func (b *board) tileOn(cell cellID) tileMask { return 1 << (b.squares[cell] >> holderShift & 31) >> 1 }

// touching returns the tiles that touch a cell.
func (b *board) touching(cell cellID) tileMask { return tileMask(b.squares[cell]) & everyTile }

// marksOf returns the tiles that count towards a player's lines in a direction.
func (b *board) marksOf(player puzzle.Colour, along direction) tileMask {
	if b.advanced {
		return b.showing[along]
	}
	return owned(player) & b.down
}

// marksOnceTurned returns the tiles that would show a direction's stroke if turned.
func (b *board) marksOnceTurned(along direction) tileMask {
	if b.advanced {
		return b.showing[along.turned()]
	}
	return 0
}

// turnable returns the tiles whose strokes change when they are turned.
func (b *board) turnable() tileMask {
	return (b.showing[0] ^ b.showing[1]) | (b.showing[2] ^ b.showing[3])
}

// nextInHand returns the number that the next tile to be laid by a player will have.
func (b *board) nextInHand(colour puzzle.Colour) tileID { return (owned(colour) &^ b.down).first() }

func (b *board) changeHand(colour puzzle.Colour, strokes puzzle.Strokes, by int) {
	count := uint8(int(b.inHand[colour][strokes]) + by)
	b.inHand[colour][strokes], b.inHand[colour][strokes.Turned()] = count, count
	both := waySet(1<<strokes | 1<<strokes.Turned())
	if b.ways[colour] |= both; count == 0 {
		b.ways[colour] &^= both
	}
}

func (b *board) put(tile tileID, cell cellID, strokes puzzle.Strokes) {
	b.cell[tile], b.places[tile], b.strokes[tile] = cell, cell.places(), strokes
	b.flip(tile, 1)
}

func (b *board) lift(tile tileID) { b.flip(tile, ^tally(0)) }

// flip puts a tile down where it is recorded, with the sign 1, or takes it up from there, with -1.
func (b *board) flip(tile tileID, sign tally) {
	cell, strokes, bit := b.cell[tile], b.strokes[tile], tile.mask()
	b.down ^= bit
	b.squares[cell] ^= square(tile+1) << holderShift
	for _, step := range &around {
		b.squares[cell+step] ^= square(bit)
	}
	b.touched[tile&31] = b.touching(cell)
	for left := b.touching(cell); left != 0; left &= left - 1 {
		b.touched[left.first()&31] ^= bit
	}
	side := b.sideOf(tile.colour())
	for along, place := range &b.places[tile] {
		if line := &b.lines[side][along]; strokes>>along&1 != 0 {
			b.showing[along] ^= bit
			b.tallies[side][along] += sign * patterns[line.near(place)].gain
			line.flip(place)
		}
	}
	b.key.flip(uint64(cell)<<8 | uint64(strokes)<<1 | uint64(tile.colour()))
}

// sideOf returns whose marks count for a player: their own, or in advanced Blue's, which stand for both.
func (b *board) sideOf(player puzzle.Colour) puzzle.Colour {
	if b.advanced {
		return 0
	}
	return player & 1
}
