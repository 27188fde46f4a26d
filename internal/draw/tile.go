package draw

import (
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// The side of Blue's square, the radius of its corners, and the radius of Green's disc, in cells.
const (
	squareSide   = 0.8
	cornerRadius = 0.1
	discRadius   = 0.42
)

// StrokeGlyphs holds the characters that stand for strokes in a text. Few fonts have them all.
const StrokeGlyphs = "─│╲╱"

var strokeGlyphs = strings.Split(StrokeGlyphs, "")

// strokesOf yields the step along each of some strokes, and its character.
func strokesOf(face puzzle.Strokes) iter.Seq2[puzzle.Cell, string] {
	return func(yield func(puzzle.Cell, string) bool) {
		for direction, glyph := range strokeGlyphs {
			if face>>direction&1 != 0 && !yield(puzzle.Directions[direction], glyph) {
				return
			}
		}
	}
}

// inkOn returns the colour that stands out on a player's tile.
func inkOn(colour puzzle.Colour) RGB {
	if colour == puzzle.Green {
		return Ink
	}
	return Paper
}

// PaintTile paints a tile in a cell of the given size. Blue's is a dark square with
// white strokes, and Green's a light disc with dark ones, so that shape, shade and
// strokes each tell the owner. Strokes reach the tile's edge, so that a line reads as one.
func PaintTile(c Canvas, centre Point, cell float64, colour puzzle.Colour, shown puzzle.Strokes) {
	body := Pen{Fill: blueFill, Outline: blueOutline, Width: 0.04 * cell}
	if colour == puzzle.Green {
		body.Fill, body.Outline = greenFill, greenOutline
	}
	paintShape(c, centre, cell, colour, body)
	for step := range strokesOf(shown) {
		length := math.Hypot(float64(step.Col), float64(step.Row))
		reach := (squareSide/2-cornerRadius)*length + cornerRadius
		if colour == puzzle.Green {
			reach = discRadius
		}
		reach = (reach - 0.02) * cell / length // its round end covers the outline
		x, y := float64(step.Col)*reach, float64(step.Row)*reach
		c.Line(centre.Plus(-x, -y), centre.Plus(x, y), Pen{Outline: inkOn(colour), Width: 0.07 * cell})
	}
}

// PaintGlyph paints one of the StrokeGlyphs as a square letter whose baseline starts at a point.
// It is framed like a tile, so that nobody takes it for a dash.
func PaintGlyph(c Canvas, at Point, glyph rune, face Type) {
	step, side := puzzle.Directions[slices.Index(strokeGlyphs, string(glyph))], 0.86*face.Size
	centre, x, y := at.Plus(face.Size/2, -0.33*face.Size), 0.44*side*float64(step.Col), 0.44*side*float64(step.Row)
	paintSquare(c, centre, side, 0.12*side, Pen{Outline: face.Colour, Width: 0.06 * side})
	c.Line(centre.Plus(-x, -y), centre.Plus(x, y), Pen{Outline: face.Colour, Width: 0.14 * side})
}

func paintShape(c Canvas, centre Point, cell float64, colour puzzle.Colour, pen Pen) {
	if colour == puzzle.Green {
		c.Circle(centre, discRadius*cell, pen)
	} else {
		paintSquare(c, centre, squareSide*cell, cornerRadius*cell, pen)
	}
}

// paintLifted paints the dotted outline of a tile that has left its cell. It is filled,
// so that the edge of a line's band does not cross its number.
func paintLifted(c Canvas, centre Point, cell float64, colour puzzle.Colour) {
	paintShape(c, centre, 0.9*cell, colour, Pen{Fill: Paper, Outline: Grey, Width: 0.04 * cell, Dash: 0.08 * cell})
}

// paintLabel writes the label of a cell, which may hold a tile. A tile with strokes gets
// it on a badge in a corner, which leaves half of every stroke in sight.
func (d Diagram) paintLabel(c Canvas, centre Point, cell float64, at puzzle.Cell) {
	face := Type{Size: 0.46 * cell, Colour: Grey, Align: Centre}
	switch on, found := d.Position.At(at); {
	case !found:
	case on.Strokes == 0:
		face.Size, face.Colour, face.Bold = 0.58*cell, inkOn(on.Colour), true
	default:
		height, more := 0.46*cell, 0.16*cell*float64(len(d.Labels[at])-1) // it grows to the left
		centre = centre.Plus(0.29*cell-more/2, -0.29*cell)
		c.Rect(centre.Plus(-(height+more)/2, -height/2), height+more, height, height/2, Pen{Fill: Paper, Outline: Ink, Width: 0.03 * cell})
		face.Size, face.Colour, face.Bold = 0.4*cell, Ink, true
	}
	c.Text(centre.Plus(0, 0.36*face.Size), d.Labels[at], face)
}

// PaintStranded paints the dashed box that marks a stranded tile.
func PaintStranded(c Canvas, centre Point, cell float64) {
	paintSquare(c, centre, cell, 0, Pen{Outline: strandedInk, Width: 0.07 * cell, Dash: cell / 7}) // odd, so that neighbours' dashes coincide
}

// PaintGlow paints the background of a cell in the winning line.
func PaintGlow(c Canvas, centre Point, cell float64) {
	paintSquare(c, centre, cell, 0, Pen{Fill: lineGlow})
}

// PaintWin paints the bar through a winning line, between the centres of its ends.
func PaintWin(c Canvas, from, to Point, cell float64) {
	c.Line(from, to, Pen{Outline: Ink, Width: 0.24 * cell})
	c.Line(from, to, Pen{Outline: lineGlow, Width: 0.12 * cell})
}

func paintSquare(c Canvas, centre Point, side, radius float64, pen Pen) {
	c.Rect(centre.Plus(-side/2, -side/2), side, side, radius, pen)
}

// PaintDifficulty paints five pips, of which the first few are filled. The last ends
// at right, and they are a pitch apart.
func PaintDifficulty(c Canvas, right Point, pitch float64, difficulty int) {
	const pips = 5
	for pip := range pips {
		pen := Pen{Fill: Paper, Outline: Ink, Width: 0.07 * pitch}
		if pip < difficulty {
			pen.Fill = Ink
		}
		c.Circle(right.Plus((float64(pip-pips)+0.65)*pitch, 0), 0.32*pitch, pen)
	}
}
