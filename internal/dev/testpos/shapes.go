package testpos

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Shape is a kind of table that games seldom reach, and that shortcuts get wrong.
type Shape int

// The shapes.
const (
	ThinChain    Shape = iota // each tile touches only the one before it and the one after
	ManyCuts                  // a tree, so that most tiles hold the table together
	TiedGroups                // two or three groups tie for largest
	FarApart                  // groups that no tile can join
	LastTiles                 // 15 to 17 tiles down
	NearZugzwang              // the waiting player would have few moves that do not lose at once
	Shapes                    // the number of shapes
)

// Odd returns an unfinished position of a shape, with no win in 1.
func (s Source) Odd(shape Shape, rules puzzle.Rules) puzzle.Position {
	for {
		if p, err := s.shaped(shape, rules); err == nil && isProblem(p) {
			return p.WithLoneTile(rules.LoneTile)
		}
	}
}

func isProblem(p puzzle.Position) bool { return !p.Finished() && !p.CanWinNow() }

func (s Source) shaped(shape Shape, rules puzzle.Rules) (puzzle.Position, error) {
	g := growth{Source: s, rules: rules}
	switch shape {
	case LastTiles:
		return s.Game(rules.Variant, rules.TileSet, 15+s.IntN(3)), nil
	case NearZugzwang:
		return s.nearZugzwang(rules), nil
	case ThinChain, ManyCuts:
		g.grow(2*puzzle.TilesEach, puzzle.Cell{}, 1+s.IntN(5)/4, shape == ThinChain)
	case TiedGroups:
		for i, size := range [][]int{{9, 9}, {6, 6, 6}, {8, 8, 2}, {7, 7, 4}, {8, 8, 1, 1}}[s.IntN(5)] {
			g.grow(size, puzzle.Cell{Col: i % 2 * (3 + s.IntN(3)), Row: i / 2 * (3 + s.IntN(3))}, 8, false)
		}
	default:
		for i := 0; len(g.tiles) < 2*puzzle.TilesEach; i++ {
			size := 1 + s.IntN(min(2*puzzle.TilesEach-len(g.tiles), 15))
			g.grow(size, puzzle.Cell{Col: i % 3 * 18, Row: i / 3 * 18}, 8, false)
		}
	}
	return rules.Position(puzzle.Colour(s.IntN(2)), g.tiles)
}

// growth lays tiles in short rows that count towards a line.
type growth struct {
	Source
	rules puzzle.Rules
	tiles []puzzle.Tile
	laid  [2][puzzle.TilesEach]bool
}

// grow adds a group that touches no other, in which each new tile touches at most so
// many. If it runs out of room, the table is left short of tiles and is not valid.
func (g *growth) grow(size int, start puzzle.Cell, mostTouched int, fromLast bool) {
	first := len(g.tiles)
	from, along, sign := puzzle.Tile{Cell: start}, 0, 0
	for try := 0; len(g.tiles) < first+size && try < 400; try++ {
		cell := from.Cell.Add(puzzle.Cell{Col: sign * puzzle.Directions[along].Col, Row: sign * puzzle.Directions[along].Row})
		fits := near(g.tiles[:first], cell) == 0 && near(g.tiles[first:], cell) <= mostTouched &&
			!slices.ContainsFunc(g.tiles, func(t puzzle.Tile) bool { return t.Cell == cell })
		if fits {
			from = g.lay(cell, from.Colour, 1<<along)
		}
		if !fits || sign == 0 || g.IntN(3) == 0 {
			along, sign = g.IntN(4), 2*g.IntN(2)-1
			if len(g.tiles) == first {
				from.Cell = cell
			} else if !fromLast {
				from = g.tiles[first+g.IntN(len(g.tiles)-first)]
			}
		}
	}
	for len(g.tiles) < first+size {
		g.tiles = append(g.tiles, from)
	}
}

func near(tiles []puzzle.Tile, cell puzzle.Cell) (count int) {
	for _, tile := range tiles {
		if tile.Cell == cell || tile.Cell.Touches(cell) {
			count++
		}
	}
	return count
}

// lay lays a tile that is more likely than not to have the colour, or to show the stroke.
func (g *growth) lay(cell puzzle.Cell, colour puzzle.Colour, stroke puzzle.Strokes) puzzle.Tile {
	for {
		tile, face := puzzle.Tile{Cell: cell, Colour: puzzle.Colour(g.IntN(2))}, g.IntN(puzzle.TilesEach)
		if g.rules.Variant == puzzle.Advanced {
			if tile.Strokes = g.rules.TileSet.Faces()[face]; g.IntN(2) == 0 {
				tile.Strokes = tile.Strokes.Turned()
			}
		}
		counts := tile.Strokes&stroke != 0 || tile.Strokes == 0 && tile.Colour == colour
		if !g.laid[tile.Colour][face] && (counts || g.IntN(2) == 0) {
			g.laid[tile.Colour][face], g.tiles = true, append(g.tiles, tile)
			return tile
		}
	}
}

// nearZugzwang shifts tiles about to leave one player few safe moves, and gives the turn to the other.
func (s Source) nearZugzwang(rules puzzle.Rules) puzzle.Position {
	best := s.Game(rules.Variant, rules.TileSet, 18+s.IntN(6))
	fewest := safeMoves(best)
	for range 12 {
		tiles := best.Tiles()
		tiles[s.IntN(len(tiles))].Cell = tiles[s.IntN(len(tiles))].Cell.Add(puzzle.Cell{Col: s.IntN(3) - 1, Row: s.IntN(3) - 1})
		if p, err := rules.Position(best.ToMove(), tiles); err == nil && isProblem(p) {
			if count := safeMoves(p); count > 0 && count < fewest {
				best, fewest = p, count
			}
		}
	}
	// Go one move back, so that the squeeze has yet to be found.
	for _, i := range s.Perm(2 * puzzle.TilesEach) {
		tiles := best.Tiles()
		tiles[i].Cell = tiles[s.IntN(len(tiles))].Cell.Add(puzzle.Cell{Col: s.IntN(3) - 1, Row: s.IntN(3) - 1})
		if p, err := rules.Position(tiles[i].Colour, tiles); err == nil && tiles[i].Colour != best.ToMove() && isProblem(p) {
			return p
		}
	}
	return best
}

func safeMoves(p puzzle.Position) (count int) {
	for _, next := range p.Successors() {
		if next.ToMove() == p.ToMove() || !next.CanWinNow() {
			count++
		}
	}
	return count
}

// AnyKind returns a position under any rules: from a game, scattered, or of an odd shape.
func (s Source) AnyKind() puzzle.Position {
	if s.IntN(3) == 0 {
		return s.Odd(Shape(s.IntN(int(Shapes))), s.Rules())
	}
	return s.Position().WithLoneTile(puzzle.LoneTile(s.IntN(2)))
}
