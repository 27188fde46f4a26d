package puzzle

import (
	"errors"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

// LoneTile is a reading of the rule sheet: when the owner of a lone tile brings it back.
type LoneTile uint8

const (
	// LoneTileNow lets the owner of a lone tile move next, even twice in a row.
	LoneTileNow LoneTile = iota
	// LoneTileNextTurn has the players always alternate.
	LoneTileNextTurn
)

// ParseLoneTile reads "now" or "next-turn", in any letter case.
func ParseLoneTile(text string) (LoneTile, error) {
	for _, reading := range []LoneTile{LoneTileNow, LoneTileNextTurn} {
		if strings.EqualFold(strings.TrimSpace(text), reading.String()) {
			return reading, nil
		}
	}
	return 0, locale.Error("rule.not-reading", "text", quoteShort(text))
}

// String returns "now" or "next-turn".
func (l LoneTile) String() string {
	if l == LoneTileNextTurn {
		return "next-turn"
	}
	return "now"
}

// Rules are what the players agree on before a game. The zero value is the simple
// rule under the reading "now".
type Rules struct {
	Variant Variant
	// TileSet matters only under the advanced rule.
	TileSet  TileSet
	LoneTile LoneTile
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
