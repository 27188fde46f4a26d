package record

import (
	"math/bits"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// deadEndsAllowed bounds the search for one order of laying.
const deadEndsAllowed = 600

// subset is some of a table's tiles, as a bit for each.
type subset uint32

// laying is the search for an order in which a table can have been laid.
type laying struct {
	search
	table    puzzle.Position
	tiles    []puzzle.Tile
	touching []subset
	deadEnds map[subset]bool
}

// layingOrder returns placements, in the coordinates of p, that lead to p.
func (s search) layingOrder(p puzzle.Position) ([]puzzle.Move, bool) {
	l := laying{search: s, table: p, tiles: p.Tiles(), deadEnds: map[subset]bool{}}
	s.random.Shuffle(len(l.tiles), func(i, j int) { l.tiles[i], l.tiles[j] = l.tiles[j], l.tiles[i] })
	l.touching = make([]subset, len(l.tiles))
	for i, tile := range l.tiles {
		for j, other := range l.tiles {
			if tile.Cell.Touches(other.Cell) {
				l.touching[i] |= 1 << j
			}
		}
	}
	all := subset(1)<<len(l.tiles) - 1
	if !l.connected(all) {
		return nil, false
	}
	return l.order(all, p.ToMove().Other())
}

// order lays a connected subset, ending with a tile of the given colour.
func (l *laying) order(laid subset, last puzzle.Colour) ([]puzzle.Move, bool) {
	if laid == 0 {
		return nil, true
	}
	for i, tile := range l.tiles {
		rest := laid &^ (1 << i)
		if rest == laid || tile.Colour != last || l.deadEnds[rest] || !l.connected(rest) {
			continue
		}
		if len(l.deadEnds) >= deadEndsAllowed {
			break
		}
		if l.admitsSubset(rest, last) {
			if moves, found := l.order(rest, last.Other()); found {
				return append(moves, puzzle.Lay(tile.Cell, tile.Strokes)), true
			}
		}
		l.deadEnds[rest] = true
	}
	return nil, false
}

func (l *laying) connected(tiles subset) bool {
	var reached subset
	for edge := tiles & -tiles; edge != 0; edge &= tiles &^ reached {
		i := bits.TrailingZeros32(uint32(edge))
		reached |= 1 << i
		edge |= l.touching[i]
	}
	return reached == tiles
}

func (l *laying) admitsSubset(laid subset, toMove puzzle.Colour) bool {
	if !l.careful {
		return true // part of a table with no line has no line
	}
	var tiles []puzzle.Tile
	for i, tile := range l.tiles {
		if laid>>i&1 != 0 {
			tiles = append(tiles, tile)
		}
	}
	p, err := l.table.Rules().Position(toMove, tiles)
	return err == nil && l.admits(p)
}
