// Package draw is the one drawing model. A Diagram says what is to be seen of a
// position; Diagram.Terminal writes it as text, and Diagram.Paint puts it on any
// Canvas, which is how SVG, the PDF and the web page get the same tiles.
package draw

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/base/grid"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Frame is a rectangle of cells.
type Frame struct {
	TopLeft    puzzle.Cell
	Cols, Rows int
}

// Around returns the frame that holds a position's tiles, with a margin of empty
// cells all round. It depends on the tiles alone, so it gives no key away.
func Around(p puzzle.Position, margin int) Frame {
	first, last := p.Bounds()
	return Frame{
		TopLeft: first.Add(puzzle.Cell{Col: -margin, Row: -margin}),
		Cols:    last.Col - first.Col + 1 + 2*margin,
		Rows:    last.Row - first.Row + 1 + 2*margin,
	}
}

// Cell returns the cell in a column and a row of the frame, counted from 0.
func (f Frame) Cell(col, row int) puzzle.Cell {
	return f.TopLeft.Add(puzzle.Cell{Col: col, Row: row})
}

// Diagram is what a drawing of a position shows.
type Diagram struct {
	Position puzzle.Position
	Frame    Frame
	// Stranded holds the cells of the tiles outside the main group.
	Stranded []puzzle.Cell
	// Line holds the cells of the winning line, from one end to the other.
	Line []puzzle.Cell
	// Marked holds cells to draw the eye to, such as those of the last move.
	Marked []puzzle.Cell
}

// New returns the diagram of a position with a margin of one cell, which is enough
// to give every playable cell its coordinates.
func New(p puzzle.Position) Diagram {
	d := Diagram{Position: p, Frame: Around(p, 1), Line: p.Line()}
	if d.Line == nil {
		for _, tile := range p.Stranded() {
			d.Stranded = append(d.Stranded, tile.Cell)
		}
	}
	return d
}

// WithMoves returns the diagram with the cells that moves left and reached marked.
func (d Diagram) WithMoves(moves ...puzzle.Move) Diagram {
	d.Marked = slices.Clone(d.Marked)
	for _, move := range moves {
		d.Marked = append(d.Marked, move.From, move.To)
	}
	return d
}

// Name returns a colour as a sentence spells it: "Blue" or "Green".
func Name(colour puzzle.Colour) string {
	if colour == puzzle.Green {
		return "Green"
	}
	return "Blue"
}

// stroke is one of the four strokes, with the step along it and its character.
type stroke struct {
	bit   puzzle.Strokes
	step  puzzle.Cell
	glyph rune
}

var strokes = [...]stroke{
	{puzzle.Horizontal, grid.Steps[0], '─'},
	{puzzle.Vertical, grid.Steps[1], '│'},
	{puzzle.Down, grid.Steps[2], '╲'},
	{puzzle.Up, grid.Steps[3], '╱'},
}

// wins reports whether a stroke of the tile on a cell is part of the winning line.
func (d Diagram) wins(cell puzzle.Cell, s stroke) bool {
	return slices.Contains(d.Line, cell) && d.Line[0].Add(s.step) == d.Line[1]
}
