package encode

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/sat"
)

const allTiles = 2 * puzzle.TilesEach

// along holds the stroke that runs in each of puzzle.Directions. A quarter turn takes
// direction d to d^1.
var along = [4]puzzle.Strokes{puzzle.Horizontal, puzzle.Vertical, puzzle.Down, puzzle.Up}

var around = [8]puzzle.Cell{{Col: -1, Row: -1}, {Row: -1}, {Col: 1, Row: -1}, {Col: -1}, {Col: 1}, {Col: -1, Row: 1}, {Row: 1}, {Col: 1, Row: 1}}

// table is the tiles after some moves, as gates over those moves. A move that lifts a
// tile empties its slot, and every move adds one. So the tiles that no variable move
// concerns stay constants, and most gates fold away.
//
// The gates describe the table only where the moves that led to it are legal.
type table struct {
	*sat.Formula
	rules puzzle.Rules
	slots []slot
	hands [2]hand
	down  int  // tiles on the table
	lifts int  // variable moves that may have emptied a slot
	whole bool // known to be one group

	box    box     // holds every cell that may be taken
	fixed  []int8  // for each cell of the box, one more than the fixed slot on it
	loose  []int   // the slots whose cells are variables
	groups *groups // made when first needed
}

// slot is a tile that may be on the table.
type slot struct {
	colour  puzzle.Colour
	there   sat.Lit
	strokes [4]sat.Lit // all true under the simple rule
	cell    puzzle.Cell
	place   *place // in place of cell, if that is a variable
}

// place is a cell that is a variable: at most one of its literals is true.
type place struct {
	box
	cells      []puzzle.Cell // those that it may be
	is         []sat.Lit     // for each cell of the box
	cols, rows []sat.Lit
}

// box is a rectangle of cells.
type box struct {
	corner        puzzle.Cell
	width, height int
}

// index numbers the cells of the box in reading order, and gives -1 for the others.
func (b *box) index(c puzzle.Cell) int {
	col, row := c.Col-b.corner.Col, c.Row-b.corner.Row
	if uint(col) >= uint(b.width) || uint(row) >= uint(b.height) {
		return -1
	}
	return row*b.width + col
}

// with returns the smallest box that holds this one and some cells.
func (b box) with(cells ...puzzle.Cell) box {
	for _, c := range cells {
		if b.width == 0 {
			b = box{c, 1, 1}
		}
		corner := puzzle.Cell{Col: min(b.corner.Col, c.Col), Row: min(b.corner.Row, c.Row)}
		b = box{corner, max(b.corner.Col+b.width, c.Col+1) - corner.Col, max(b.corner.Row+b.height, c.Row+1) - corner.Row}
	}
	return b
}

func newPlace(f *sat.Formula, cells []puzzle.Cell, is []sat.Lit) *place {
	p := &place{box: box{}.with(cells...), cells: cells}
	p.is = slices.Repeat([]sat.Lit{sat.False}, p.width*p.height)
	for i, cell := range cells {
		p.is[p.index(cell)] = is[i]
	}
	for row := range slices.Chunk(p.is, max(p.width, 1)) {
		p.rows = append(p.rows, f.Or(row...))
	}
	column := make([]sat.Lit, p.height)
	for col := range p.width {
		for row := range column {
			column[row] = p.is[row*p.width+col]
		}
		p.cols = append(p.cols, f.Or(column...))
	}
	return p
}

// on returns the gate that the slot's cell is c.
func (s *slot) on(c puzzle.Cell) sat.Lit {
	if s.place == nil {
		return sat.Constant(s.cell == c)
	}
	if i := s.place.index(c); i >= 0 {
		return s.place.is[i]
	}
	return sat.False
}

// cells returns those that the slot may be on.
func (s *slot) cells() []puzzle.Cell {
	if s.place == nil {
		return []puzzle.Cell{s.cell}
	}
	return s.place.cells
}

func newTable(f *sat.Formula, p puzzle.Position) *table {
	tiles := p.Tiles()
	t := &table{Formula: f, rules: p.Rules(), down: len(tiles), whole: p.Placing(), slots: make([]slot, len(tiles))}
	for i, tile := range tiles {
		t.slots[i] = slot{colour: tile.Colour, there: sat.True, strokes: t.shown(tile.Strokes), cell: tile.Cell}
		t.box = t.box.with(tile.Cell)
	}
	if p.Placing() && t.advanced() {
		t.hands = [2]hand{newHand(p, puzzle.Blue), newHand(p, puzzle.Green)}
	}
	return t.indexed()
}

// indexed fills in what follows from the slots and the box.
func (t *table) indexed() *table {
	t.fixed, t.loose, t.groups = make([]int8, t.box.width*t.box.height), nil, nil
	for i := range t.slots {
		if s := &t.slots[i]; s.there == sat.False {
			continue
		} else if s.place != nil {
			t.loose = append(t.loose, i)
		} else {
			t.fixed[t.box.index(s.cell)] = int8(i + 1)
		}
	}
	return t
}

func (t *table) advanced() bool { return t.rules.Variant == puzzle.Advanced }
func (t *table) placing() bool  { return t.down < allTiles }

// laysFor reports whether each of so many moves lays a tile.
func (t *table) laysFor(moves int) bool { return t.down+moves <= allTiles }

func (t *table) shown(strokes puzzle.Strokes) (lits [4]sat.Lit) {
	for d, stroke := range along {
		lits[d] = sat.Constant(!t.advanced() || strokes&stroke != 0)
	}
	return lits
}

// fixedOn returns the fixed slot on a cell, or -1.
func (t *table) fixedOn(c puzzle.Cell) int {
	if i := t.box.index(c); i >= 0 {
		return int(t.fixed[i]) - 1
	}
	return -1
}

// sureOn returns the slot that is on a cell whatever the variables are, or nil.
func (t *table) sureOn(c puzzle.Cell) *slot {
	if i := t.fixedOn(c); i >= 0 && t.slots[i].there == sat.True {
		return &t.slots[i]
	}
	return nil
}

// holds returns the gate that a cell holds one of a set of tiles. The set has a gate for each slot.
func (t *table) holds(c puzzle.Cell, set []sat.Lit) sat.Lit {
	ways := make([]sat.Lit, 0, 8)
	if i := t.fixedOn(c); i >= 0 {
		if t.slots[i].there == sat.True { // so no other tile is on it
			return set[i]
		}
		ways = append(ways, set[i])
	}
	for _, i := range t.loose {
		if on := t.slots[i].on(c); on != sat.False {
			ways = append(ways, t.And(on, set[i]))
		}
	}
	return t.Or(ways...)
}

// beside returns the gate that a cell touches one of a set of tiles.
func (t *table) beside(c puzzle.Cell, set []sat.Lit) sat.Lit {
	var ways [len(around)]sat.Lit
	for k, step := range around {
		if i := t.fixedOn(c.Add(step)); i >= 0 && set[i] == sat.True {
			return sat.True
		}
		ways[k] = sat.False
	}
	for k, step := range around {
		ways[k] = t.holds(c.Add(step), set)
	}
	return t.Or(ways[:]...)
}

// set returns the tiles on the table that meet a condition.
func (t *table) set(meets func(i int, s *slot) sat.Lit) []sat.Lit {
	set := make([]sat.Lit, len(t.slots))
	for i := range set {
		if set[i] = t.slots[i].there; set[i] != sat.False {
			set[i] = t.And(set[i], meets(i, &t.slots[i]))
		}
	}
	return set
}

// all returns the set of the tiles on the table.
func (t *table) all() []sat.Lit { return t.set(func(int, *slot) sat.Lit { return sat.True }) }

// touch returns the gate that two slots, if both are there, touch.
func (t *table) touch(a, b *slot) sat.Lit {
	switch {
	case a.place == nil && b.place == nil:
		return sat.Constant(a.cell.Touches(b.cell))
	case a.place == nil:
		var ways [len(around)]sat.Lit
		for k, step := range around {
			ways[k] = b.on(a.cell.Add(step))
		}
		return t.Or(ways[:]...)
	case b.place == nil:
		return t.touch(b, a)
	}
	p, q := a.place, b.place
	return t.And(t.near(p.cols, q.cols, p.corner.Col-q.corner.Col), t.near(p.rows, q.rows, p.corner.Row-q.corner.Row))
}

// near returns the gate that two one-hot numbers differ by one at most, where a[i] stands for b[i+shift].
func (t *table) near(a, b []sat.Lit, shift int) sat.Lit {
	var ways []sat.Lit
	for i, is := range a {
		if from, to := max(i+shift-1, 0), min(i+shift+2, len(b)); from < to {
			ways = append(ways, t.And(is, t.Or(b[from:to]...)))
		}
	}
	return t.Or(ways...)
}
