package generate

import (
	"hash/maphash"
	"math"
	"math/bits"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Set tells when a puzzle is too like one of its own for one pack: they are images of each
// other, differ in one tile, lie one step apart on the same solution, or show the same
// combination with only idle tiles changed. The zero value is empty.
//
// Each puzzle has a few dozen marks, which are hashes that no symmetry or shift
// changes, and two puzzles are alike when they share one.
type Set struct {
	marks map[uint64]bool
}

// Add adds a puzzle, whatever is in the set already.
func (s *Set) Add(p puzzle.Puzzle) {
	if s.marks == nil {
		s.marks = map[uint64]bool{}
	}
	for _, mark := range marksOf(p) {
		s.marks[mark] = true
	}
}

// HasLike reports whether a puzzle is like one in the set.
func (s *Set) HasLike(p puzzle.Puzzle) bool {
	return slices.ContainsFunc(marksOf(p), func(mark uint64) bool { return s.marks[mark] })
}

// AddIfNew adds a puzzle that is like none in the set, and reports whether it did.
func (s *Set) AddIfNew(p puzzle.Puzzle) bool {
	isNew := !s.HasLike(p)
	if isNew {
		s.Add(p)
	}
	return isNew
}

// marksOf returns the marks of a puzzle. Without a solution it has only those of its table.
//
// The table after the key is marked too: with any one defence it differs in one tile
// from the puzzle that is left, so the two share a mark.
func marksOf(given puzzle.Puzzle) []uint64 {
	attacker := given.Position.ToMove()
	marks := nearMarks(given.Position, attacker)
	p := given.Position
	for i, move := range given.Solution {
		var err error
		if p, err = p.Play(move); err != nil {
			return marks
		}
		switch winner, finished := p.Winner(); {
		case finished && winner == attacker && i == len(given.Solution)-1:
			marks = append(marks, combination(given).mark(p.Variant()))
		case i == 0:
			marks = append(marks, nearMarks(p, attacker)...)
		default:
			marks = append(marks, shapeOf(p, attacker).mark(p.Variant()))
		}
	}
	return marks
}

// nearMarks marks a table as it is, and less each tile in turn.
func nearMarks(p puzzle.Position, attacker puzzle.Colour) []uint64 {
	whole := shapeOf(p, attacker)
	marks := []uint64{whole.mark(p.Variant())}
	for i := range whole {
		marks = append(marks, slices.Concat(whole[:i], whole[i+1:]).mark(p.Variant()))
	}
	return marks
}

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

var markSeed = maphash.MakeSeed()

// mark returns a hash that is the same for every image of the shape, in any order.
func (s shape) mark(variant puzzle.Variant) uint64 {
	least := uint64(math.MaxUint64)
	for i := range 8 {
		symmetry, corner := puzzle.Symmetry{Mirror: i >= 4, Turns: i}, puzzle.Cell{Col: math.MaxInt, Row: math.MaxInt}
		for _, at := range s {
			cell := symmetry.Cell(at.cell)
			corner = puzzle.Cell{Col: min(corner.Col, cell.Col), Row: min(corner.Row, cell.Row)}
		}
		var sum uint64
		for _, at := range s {
			sum += maphash.Comparable(markSeed, spot{symmetry.Cell(at.cell).Sub(corner), at.role})
		}
		least = min(least, sum)
	}
	return least + uint64(variant)
}

// combination returns what the attacker does in a legal, complete solution: the
// tile that the key lifts, where each move but the last goes, the threes and fours
// that those moves make, and the final line. Every other tile is idle. The defences
// are left out, since the main line picks them among equals by their names.
//
// A win in 1 is only a line with a gap, of which there are six, so there the tiles
// round the gap count too.
func combination(given puzzle.Puzzle) shape {
	p, attacker, key := given.Position, given.Position.ToMove(), given.Solution[0]
	var s shape
	if key.Lifts() {
		s = append(s, spot{key.From, keySource})
	}
	if len(given.Solution) == 1 {
		s = append(s, spot{key.To, firstTarget})
		s = append(s, slices.DeleteFunc(shapeOf(p, attacker), func(at spot) bool { return !at.cell.Touches(key.To) })...)
	}
	attack, _ := tactics.Along(p, given.Solution)
	attack = slices.DeleteFunc(attack, func(step tactics.Step) bool { return step.Before.ToMove() != attacker })
	for i, step := range attack[:len(attack)-1] {
		s = append(s, spot{step.Move.To, firstTarget + role(i) + kind(step.Move.Strokes)})
		table, early := tactics.Of(step.After), i < len(attack)-2 // then there is still time to make something of a three
		for w := range tactics.Through(step.Move.To) {
			if cells := w.Cells(); table.Holds(w, attacker, 4) || early && table.Holds(w, attacker, 3) {
				s = s.with(builtTile, table, cells[:])
			}
		}
	}
	end := attack[len(attack)-1].After
	return s.with(lineCell, tactics.Of(end), end.Line())
}

// kind tells the tiles that a move can lay or turn apart, as far as no symmetry changes them.
func kind(strokes puzzle.Strokes) role {
	straight := bits.OnesCount8(uint8(strokes & (puzzle.Horizontal | puzzle.Vertical)))
	slanted := bits.OnesCount8(uint8(strokes & (puzzle.Down | puzzle.Up)))
	return role(3*straight+slanted) << 8
}

// with gives a role to the tiles on some cells, unless they have it already.
func (s shape) with(r role, table *tactics.Table, cells []puzzle.Cell) shape {
	for _, cell := range cells {
		if table.Taken(cell) && !slices.Contains(s, spot{cell, r}) {
			s = append(s, spot{cell, r})
		}
	}
	return s
}
