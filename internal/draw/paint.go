package draw

import (
	"maps"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Gutter is the room that coordinates take above a table and to its left, in cells.
const Gutter = 0.8

// Lengths in a painted diagram, in cells.
const (
	labelSize        = 0.42
	crowdedSpan      = 30 // beyond it cells are small, so labels take more of them
	crowdedLabelSize = 0.56
	handTile         = 0.88
	handPitch        = 0.96
	handLabelWidth   = 2.9
	handGap          = 0.2
)

// Size returns the width and height of what Paint paints, in cells.
func (d Diagram) Size() (width, height float64) {
	width, height = float64(d.Frame.Cols), float64(d.Frame.Rows)
	if p := d.Position; p.Placing() {
		held := max(len(p.Hand(puzzle.Blue)), len(p.Hand(puzzle.Green)), 1)
		width = max(width, handLabelWidth+float64(held)*handPitch)
		height += handGap + 2*handPitch
	}
	return Gutter + width, Gutter + height
}

// Paint paints the table with its coordinates, and below it the hands while tiles
// are being placed. The labels of the hands are given by colour.
func (d Diagram) Paint(c Canvas, topLeft Point, cell float64, handLabels [2]string) {
	table := topLeft.Plus(Gutter*cell, Gutter*cell)
	d.PaintCoordinates(c, table, cell)
	d.PaintTable(c, table, cell)
	if d.Position.Placing() {
		for colour, label := range handLabels {
			y := float64(d.Frame.Rows) + handGap + (float64(colour)+0.5)*handPitch
			d.paintHand(c, table.Plus(0, y*cell), cell, puzzle.Colour(colour), label)
		}
	}
}

// PaintTable paints only the frame's cells and what lies on them.
func (d Diagram) PaintTable(c Canvas, topLeft Point, cell float64) {
	centre := func(of puzzle.Cell) Point {
		col, row := of.Col-d.Frame.TopLeft.Col, of.Row-d.Frame.TopLeft.Row
		return topLeft.Plus((float64(col)+0.5)*cell, (float64(row)+0.5)*cell)
	}
	d.paintGrid(c, topLeft, cell)
	band := func(cells []puzzle.Cell, width float64, edge, fill RGB) { // wide enough to show all round its tiles
		from, to := centre(cells[0]), centre(cells[len(cells)-1])
		c.Line(from, to, Pen{Outline: edge, Width: width * cell})
		c.Line(from, to, Pen{Outline: fill, Width: (width - 0.08) * cell})
	}
	for _, cells := range d.Bands {
		band(cells, 1.14, bandInk, bandTint)
	}
	if len(d.Line) > 0 {
		band(d.Line, 1.3, Ink, lineGlow)
	}
	for _, tile := range d.Lifted {
		paintLifted(c, centre(tile.Cell), cell, tile.Colour)
	}
	for _, tile := range d.Position.Tiles() {
		PaintTile(c, centre(tile.Cell), cell, tile.Colour, tile.Strokes)
	}
	for _, stranded := range d.Stranded {
		PaintStranded(c, centre(stranded), cell)
	}
	for _, at := range slices.SortedFunc(maps.Keys(d.Labels), puzzle.Cell.Compare) {
		d.paintLabel(c, centre(at), cell, at)
	}
}

func (d Diagram) paintGrid(c Canvas, topLeft Point, cell float64) {
	pen := Pen{Outline: Rule, Width: 0.025 * cell}
	width, height := float64(d.Frame.Cols)*cell, float64(d.Frame.Rows)*cell
	for col := range d.Frame.Cols + 1 {
		top := topLeft.Plus(float64(col)*cell, 0)
		c.Line(top, top.Plus(0, height), pen)
	}
	for row := range d.Frame.Rows + 1 {
		left := topLeft.Plus(0, float64(row)*cell)
		c.Line(left, left.Plus(width, 0), pen)
	}
}

// PaintCoordinates names the columns and rows of a table with the given top left corner.
func (d Diagram) PaintCoordinates(c Canvas, table Point, cell float64) {
	face := Type{Size: labelSize * cell, Colour: Grey, Align: Centre}
	if max(d.Frame.Cols, d.Frame.Rows) > crowdedSpan {
		face.Size, face.Colour = crowdedLabelSize*cell, Ink
	}
	for col := range d.Frame.Cols {
		c.Text(table.Plus((float64(col)+0.5)*cell, -0.3*cell), d.Frame.Cell(col, 0).ColName(), face)
	}
	face.Align = Right
	for row := range d.Frame.Rows {
		c.Text(table.Plus(-0.26*cell, (float64(row)+0.65)*cell), d.Frame.Cell(0, row).RowName(), face)
	}
}

// paintHand paints a label and a row of tiles, whose middle is level with left.
func (d Diagram) paintHand(c Canvas, left Point, cell float64, colour puzzle.Colour, label string) {
	face := Type{Size: labelSize * cell, Colour: Grey}
	c.Text(left.Plus(0, 0.15*cell), label, face)
	hand := d.Position.Hand(colour)
	if len(hand) == 0 {
		face.Align = Centre
		c.Text(left.Plus((handLabelWidth+handPitch/2)*cell, 0.15*cell), "–", face)
	}
	for i, shown := range hand {
		PaintTile(c, left.Plus((handLabelWidth+(float64(i)+0.5)*handPitch)*cell, 0), handTile*cell, colour, shown)
	}
}
