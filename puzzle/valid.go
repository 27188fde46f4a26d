package puzzle

import (
	"fmt"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

// ErrFinished is the error for a position that already holds a complete line,
// where a problem to solve or a move to make was expected.
var ErrFinished = locale.Error("rule.finished")

// farthest bounds the coordinates of a new position, far inside what placed can hold.
const farthest = 1 << 24

// checkTiles tests the rules that each tile, and each colour's set of tiles, must meet.
func (r Rules) checkTiles(tiles []Tile) error {
	var count [2]int
	var ofFace [2][allStrokes + 1]int
	for i, tile := range tiles {
		if err := r.checkTile(tile); err != nil {
			return err
		}
		if slices.ContainsFunc(tiles[:i], func(other Tile) bool { return other.Cell == tile.Cell }) {
			return locale.Error("rule.cell-twice", "cell", tile.Cell)
		}
		if count[tile.Colour]++; count[tile.Colour] > TilesEach {
			return locale.Error("rule.tenth", "player", tile.Colour.name(), "cell", tile.Cell)
		}
		face := tile.Strokes.face()
		ofFace[tile.Colour][face]++
		if r.Variant == Advanced && ofFace[tile.Colour][face] > r.TileSet.count(face) {
			return r.tooManyOfFace(tile)
		}
	}
	return nil
}

func (r Rules) checkTile(tile Tile) error {
	switch {
	case tile.Colour > Green || tile.Strokes > allStrokes:
		return fmt.Errorf("the tile on %v has no such colour or strokes", tile.Cell)
	case tile.Cell.Col < -farthest || tile.Cell.Col > farthest || tile.Cell.Row < -farthest || tile.Cell.Row > farthest:
		return locale.Error("rule.too-far", "limit", farthest)
	case r.Variant == Simple && tile.Strokes != 0:
		return locale.Error("rule.has-strokes", "cell", tile.Cell)
	case r.Variant == Advanced && tile.Strokes == 0:
		return locale.Error("rule.lacks-strokes", "cell", tile.Cell, "letter", tile.Colour.letter())
	}
	return nil
}

func (r Rules) tooManyOfFace(tile Tile) error {
	var face any = tile.Strokes
	if turned := tile.Strokes.Turned(); turned != tile.Strokes {
		face = locale.Error("rule.turned", "strokes", face, "turned", turned)
	}
	owned := r.TileSet.count(tile.Strokes)
	if owned == 0 {
		return locale.Error("rule.not-in-set", "cell", tile.Cell, "face", face, "tiles", r.TileSet)
	}
	return locale.Error("rule.face-twice", "player", tile.Colour.name(), "face", face, "cell", tile.Cell, "count", owned)
}

// checkTable tests the rules that the arrangement must meet.
func (p *Position) checkTable() error {
	topLeft, bottomRight := p.Bounds()
	if cols, rows := bottomRight.Col-topLeft.Col+1, bottomRight.Row-topLeft.Row+1; cols > MaxSpan || rows > MaxSpan {
		return locale.Error("rule.span", "columns", cols, "rows", rows, "limit", MaxSpan)
	}
	if !p.Placing() {
		return nil
	}
	mover, opponent := p.owned(p.toMove).size(), p.owned(p.toMove.Other()).size()
	if mover != opponent && mover != opponent-1 {
		return locale.Error("rule.wrong-side", "player", p.toMove.name(), "count", mover, "opponent", p.toMove.Other().name(), "against", opponent)
	}
	if groups := p.groups(); groups.count > 1 {
		return locale.Error("rule.split", "cell", p.tiles[groups.all[1].first()].cell(), "first", p.tiles[0].cell())
	}
	return nil
}
