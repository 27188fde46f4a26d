package record

import "github.com/fivefive-puzzles/fivefive/puzzle"

// deadEndsAllowed bounds the search for one order of laying.
const deadEndsAllowed = 600

// subset is some of a table's tiles, as a bit for each.
type subset uint32

// laying is the search for an order in which a table can have been laid.
type laying struct {
	search
	table    puzzle.Position
	tiles    []puzzle.Tile
	deadEnds map[subset]bool
}

// layingOrder returns placements, in the coordinates of p, that lead to p.
func (s search) layingOrder(p puzzle.Position) ([]puzzle.Move, bool) {
	l := laying{search: s, table: p, tiles: p.Tiles(), deadEnds: map[subset]bool{}}
	s.random.Shuffle(len(l.tiles), func(i, j int) { l.tiles[i], l.tiles[j] = l.tiles[j], l.tiles[i] })
	if p.Split() {
		return nil, false
	}
	return l.order(subset(1)<<len(l.tiles)-1, p.ToMove().Other())
}

// order lays a connected subset, ending with a tile of the given colour.
func (l *laying) order(laid subset, last puzzle.Colour) ([]puzzle.Move, bool) {
	if laid == 0 {
		return nil, true
	}
	for i, tile := range l.tiles {
		rest := laid &^ (1 << i)
		if rest == laid || tile.Colour != last || l.deadEnds[rest] {
			continue
		}
		earlier, err := l.position(rest, last)
		if err != nil { // it is not connected
			continue
		}
		if len(l.deadEnds) >= deadEndsAllowed {
			break
		}
		if l.admits(earlier) {
			if moves, found := l.order(rest, last.Other()); found {
				return append(moves, puzzle.Lay(tile.Cell, tile.Strokes)), true
			}
		}
		l.deadEnds[rest] = true
	}
	return nil, false
}

func (l *laying) position(laid subset, toMove puzzle.Colour) (puzzle.Position, error) {
	tiles := make([]puzzle.Tile, 0, len(l.tiles))
	for i, tile := range l.tiles {
		if laid>>i&1 != 0 {
			tiles = append(tiles, tile)
		}
	}
	return l.table.Rules().Position(toMove, tiles)
}
