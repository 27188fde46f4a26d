package encode

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/sat"
)

const lineLength = 5

type direction struct {
	step   puzzle.Cell
	stroke puzzle.Strokes
}

var directions = [...]direction{
	{puzzle.Cell{Col: 1}, puzzle.Horizontal},
	{puzzle.Cell{Row: 1}, puzzle.Vertical},
	{puzzle.Cell{Col: 1, Row: 1}, puzzle.Down},
	{puzzle.Cell{Col: 1, Row: -1}, puzzle.Up},
}

// A cell has a gate for each of these facts: the four strokes, a tile of each colour,
// and any tile.
const (
	factBlue  = len(directions)
	factTaken = factBlue + 2
	facts     = factTaken + 1
)

// table is the state of every cell in a question, as gates over the moves so far.
type table struct {
	*sat.Formula
	advanced bool
	cells    []puzzle.Cell // those that may hold a tile, in a fixed order
	squares  map[puzzle.Cell]*square
}

type square struct {
	holds [facts]sat.Lit
	// What the move under way does, until commit.
	leaving  []sat.Lit
	arriving [facts][]sat.Lit
}

func newTable(f *sat.Formula, p puzzle.Position) *table {
	t := &table{Formula: f, advanced: p.Variant() == puzzle.Advanced, squares: map[puzzle.Cell]*square{}}
	for _, tile := range p.Tiles() {
		t.putOn(tile.Cell, tile.Colour, sat.True, func(stroke puzzle.Strokes) sat.Lit { return constant(tile.Strokes&stroke != 0) })
	}
	t.commit()
	return t
}

func (t *table) holds(cell puzzle.Cell, fact int) sat.Lit {
	if square := t.squares[cell]; square != nil {
		return square.holds[fact]
	}
	return sat.False
}

// takeFrom records that the tile on a cell is lifted if a condition holds.
func (t *table) takeFrom(cell puzzle.Cell, condition sat.Lit) {
	t.squares[cell].leaving = append(t.squares[cell].leaving, condition)
}

// putOn records that a tile arrives on a cell if a condition holds.
func (t *table) putOn(cell puzzle.Cell, colour puzzle.Colour, condition sat.Lit, shows func(puzzle.Strokes) sat.Lit) {
	at := t.squares[cell]
	if at == nil {
		at = new(square)
		for fact := range facts {
			at.holds[fact] = sat.False
		}
		t.squares[cell], t.cells = at, append(t.cells, cell)
	}
	arrives := func(fact int, lit sat.Lit) { at.arriving[fact] = append(at.arriving[fact], lit) }
	arrives(factTaken, condition)
	if !t.advanced {
		arrives(factBlue+int(colour), condition)
		return
	}
	for fact, along := range directions {
		arrives(fact, t.And(condition, shows(along.stroke)))
	}
}

// commit ends a move.
func (t *table) commit() {
	for _, cell := range t.cells {
		at := t.squares[cell]
		stays := t.Or(at.leaving...).Not()
		for fact := range facts {
			at.holds[fact] = t.Or(append(at.arriving[fact], t.And(at.holds[fact], stays))...)
		}
		*at = square{holds: at.holds}
	}
}

// reachable returns the cells on which the next tile might be laid.
func (t *table) reachable() []puzzle.Cell {
	var cells []puzzle.Cell
	seen := map[puzzle.Cell]bool{}
	for _, known := range t.cells {
		for _, cell := range neighbours(known) {
			if !seen[cell] && t.holds(cell, factTaken) != sat.True {
				seen[cell], cells = true, append(cells, cell)
			}
		}
	}
	return cells
}

// isOpen returns the gate that a cell is empty and touches a tile.
func (t *table) isOpen(cell puzzle.Cell) sat.Lit {
	var touches []sat.Lit
	for _, neighbour := range neighbours(cell) {
		touches = append(touches, t.holds(neighbour, factTaken))
	}
	return t.And(t.holds(cell, factTaken).Not(), t.Or(touches...))
}

// hasLine returns the gate that a line is complete for a player. It leaves out the
// windows with more cells in doubt than there have been tiles laid.
func (t *table) hasLine(player puzzle.Colour, laid int) sat.Lit {
	var lines []sat.Lit
	for _, first := range t.cells {
		for fact, along := range directions {
			if !t.advanced {
				fact = factBlue + int(player)
			}
			var marks []sat.Lit
			for cell := first; len(marks) < lineLength; cell = cell.Add(along.step) {
				marks = append(marks, t.holds(cell, fact))
			}
			if marks = slices.DeleteFunc(marks, func(lit sat.Lit) bool { return lit == sat.True }); len(marks) <= laid {
				lines = append(lines, t.And(marks...))
			}
		}
	}
	return t.Or(lines...)
}

func neighbours(cell puzzle.Cell) []puzzle.Cell {
	var cells []puzzle.Cell
	for _, along := range directions {
		cells = append(cells, cell.Add(along.step), cell.Add(puzzle.Cell{Col: -along.step.Col, Row: -along.step.Row}))
	}
	return cells
}
