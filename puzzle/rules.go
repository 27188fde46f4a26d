package puzzle

import (
	"errors"
	"fmt"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

// Variant is the rule that says what completes a line.
type Variant uint8

const (
	// Simple is won by five tiles of one's own colour in a line.
	Simple Variant = iota
	// Advanced is won by completing five strokes in a line, on tiles of any colour.
	Advanced
)

// String returns "simple" or "advanced".
func (v Variant) String() string { return [...]string{"simple", "advanced"}[v&1] }

// LoneTile is a reading of the rule sheet: when the owner of a lone tile brings it back.
type LoneTile uint8

const (
	// LoneTileNow lets the owner of a lone tile move next, even twice in a row.
	LoneTileNow LoneTile = iota
	// LoneTileNextTurn has the players always alternate.
	LoneTileNextTurn
)

// String returns "now" or "next-turn".
func (l LoneTile) String() string { return [...]string{"now", "next-turn"}[l&1] }

// Other returns the other reading.
func (l LoneTile) Other() LoneTile { return l ^ 1 }

// Rules are what the players agree on before a game. The zero value is the simple
// rule under the reading "now".
type Rules struct {
	Variant Variant
	// TileSet matters only under the advanced rule.
	TileSet  TileSet
	LoneTile LoneTile
}

// Unusual returns the tile set and the reading as files write them, each "" if it is the usual one.
func (r Rules) Unusual() (tiles, loneTile string) {
	if r.TileSet != (TileSet{}) {
		tiles = r.TileSet.String()
	}
	if r.LoneTile != LoneTileNow {
		loneTile = r.LoneTile.String()
	}
	return tiles, loneTile
}

// Position returns the position with the given tiles on the table, or an error that
// names the rule they break. A table that holds a complete line is accepted as a
// finished game: see [Position.Winner].
//
// To derive one position from another, call p.Rules().Position.
func (r Rules) Position(toMove Colour, tiles []Tile) (Position, error) {
	if r.Variant > Advanced || r.LoneTile > LoneTileNextTurn || toMove > Green {
		return Position{}, errors.New("there is no such variant, reading or colour")
	}
	if r.Variant == Simple {
		r.TileSet = TileSet{}
	}
	p := Position{rules: r, toMove: toMove}
	if err := r.checkTiles(tiles); err != nil {
		return Position{}, err
	}
	for _, tile := range tiles {
		p.insert(placedOf(tile))
	}
	if err := p.checkTable(); err != nil {
		return Position{}, err
	}
	p.finished = p.Line() != nil
	return p, nil
}

// Rules returns the rules that the position is played under.
func (p Position) Rules() Rules { return p.rules }

// WithLoneTile returns the same table, to be played under the given reading.
func (p Position) WithLoneTile(reading LoneTile) Position {
	p.rules.LoneTile = min(reading, LoneTileNextTurn)
	return p
}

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
	if cols, rows := p.Size(); cols > MaxSpan || rows > MaxSpan {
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
