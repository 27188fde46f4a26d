package puzzle

import (
	"errors"
	"fmt"
)

// ErrFinished is the error for a position that already holds a complete line,
// where a problem to solve or a move to make was expected.
var ErrFinished = errors.New("the game is over: the table already holds a complete line")

// farthest bounds the coordinates of a new position, far inside what placed can hold.
const farthest = 1 << 24

// checkTiles tests the rules that each tile, and each colour's set of tiles, must meet.
func (p *Position) checkTiles(tiles []Tile) error {
	var count [2]int
	var ofFace [2][allStrokes + 1]int
	taken := make(map[Cell]bool, len(tiles))
	for _, tile := range tiles {
		if err := p.checkTile(tile); err != nil {
			return err
		}
		if taken[tile.Cell] {
			return fmt.Errorf("two tiles lie on %v: a cell holds one tile", tile.Cell)
		}
		taken[tile.Cell] = true
		if count[tile.Colour]++; count[tile.Colour] > TilesEach {
			return fmt.Errorf("%s has a tenth tile on %v: a player has nine", tile.Colour.name(), tile.Cell)
		}
		face := tile.Strokes.face()
		ofFace[tile.Colour][face]++
		if p.rules.Variant == Advanced && ofFace[tile.Colour][face] > p.rules.TileSet.count(face) {
			return p.tooManyOfFace(tile)
		}
	}
	return nil
}

func (p *Position) checkTile(tile Tile) error {
	switch {
	case tile.Colour > Green || tile.Strokes > allStrokes:
		return fmt.Errorf("the tile on %v has no such colour or strokes", tile.Cell)
	case tile.Cell.Col < -farthest || tile.Cell.Col > farthest || tile.Cell.Row < -farthest || tile.Cell.Row > farthest:
		return fmt.Errorf("a tile lies more than %d cells from a1", farthest)
	case p.rules.Variant == Simple && tile.Strokes != 0:
		return fmt.Errorf("the tile on %v has strokes, but tiles have none under the simple rule", tile.Cell)
	case p.rules.Variant == Advanced && tile.Strokes == 0:
		return fmt.Errorf("the tile on %v has no strokes, but under the advanced rule every tile has some, as in %shv",
			tile.Cell, tile.Colour.letter())
	}
	return nil
}

func (p *Position) tooManyOfFace(tile Tile) error {
	face := tile.Strokes.String()
	if turned := tile.Strokes.Turned(); turned != tile.Strokes {
		face += " (" + turned.String() + " when turned)"
	}
	owned := p.rules.TileSet.count(tile.Strokes)
	if owned == 0 {
		return fmt.Errorf("the tile on %v is %s, which is not in the tile set %v", tile.Cell, face, p.rules.TileSet)
	}
	return fmt.Errorf("%s has the tile %s once too often, on %v: a player has %d of it",
		tile.Colour.name(), face, tile.Cell, owned)
}

// checkTable tests the rules that the arrangement must meet.
func (p *Position) checkTable() error {
	topLeft, bottomRight := p.Bounds()
	if cols, rows := bottomRight.Col-topLeft.Col+1, bottomRight.Row-topLeft.Row+1; cols > MaxSpan || rows > MaxSpan {
		return fmt.Errorf("the tiles span %d columns and %d rows: the limit is %d by %d", cols, rows, MaxSpan, MaxSpan)
	}
	if !p.Placing() {
		return nil
	}
	mover, opponent := p.onTable(p.toMove), p.onTable(p.toMove.Other())
	if mover != opponent && mover != opponent-1 {
		return fmt.Errorf("%s is to move with %d on the table against %s's %d: while tiles are in hand, "+
			"the player to move has as many tiles on the table as the opponent, or one fewer",
			p.toMove.name(), mover, p.toMove.Other().name(), opponent)
	}
	if groups := p.groups(); groups.count > 1 {
		return fmt.Errorf("the tile on %v is not connected to the tile on %v: while tiles are in hand, the table is one group",
			p.tiles[groups.all[1].first()].cell(), p.tiles[0].cell())
	}
	return nil
}
