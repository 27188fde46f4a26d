package generate

import (
	"math"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// role is what a cell of a shape stands for.
type role uint64

const (
	attackerTile role = iota
	defenderTile
	lineCell    // part of the final line
	builtTile   // part of a three or a four that the attacker makes
	keySource   // where the key lifts its tile
	firstTarget // the destination of the attacker's first move; later ones count on from here
)

// spot is a cell with its role.
type spot struct {
	cell puzzle.Cell
	role role
}

// shape is a set of spots.
type shape []spot

// shapeOf returns whose tile lies where. It leaves strokes out, so that tables
// which look alike from a step away are alike.
func shapeOf(p puzzle.Position, attacker puzzle.Colour) shape {
	var s shape
	for _, tile := range p.Tiles() {
		s = append(s, spot{tile.Cell, attackerTile + role(tile.Colour^attacker)})
	}
	return s
}

// mark returns a hash that is the same for every image of the shape, in any order.
func (s shape) mark(variant puzzle.Variant) uint64 {
	least := uint64(math.MaxUint64)
	for i := range 8 {
		least = min(least, s.hash(puzzle.Symmetry{Mirror: i >= 4, Turns: i}))
	}
	return least + uint64(variant)
}

func (s shape) hash(symmetry puzzle.Symmetry) uint64 {
	corner := puzzle.Cell{Col: math.MaxInt, Row: math.MaxInt}
	for _, at := range s {
		cell := symmetry.Cell(at.cell)
		corner = puzzle.Cell{Col: min(corner.Col, cell.Col), Row: min(corner.Row, cell.Row)}
	}
	var sum uint64
	for _, at := range s {
		cell := symmetry.Cell(at.cell)
		sum += scramble(uint64(cell.Col-corner.Col)<<40 | uint64(cell.Row-corner.Row)<<16 | uint64(at.role))
	}
	return sum
}

// scramble is the output function of SplitMix64.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
