package draw

import "github.com/fivefive-puzzles/fivefive/puzzle"

// PaintBody paints a tile without its strokes, in a cell of the given size: Blue's
// is a dark square, and Green's a light disc.
func PaintBody(c Canvas, centre Point, cell float64, colour puzzle.Colour) {
	if colour == puzzle.Green {
		c.Circle(centre, 0.44*cell, Pen{Fill: greenFill, Outline: greenOutline, Width: 0.04 * cell})
		return
	}
	paintSquare(c, centre, 0.84*cell, 0.1*cell, Pen{Fill: blueFill, Outline: blueOutline, Width: 0.04 * cell})
}

// PaintStrokes paints strokes right up to the sides and corners of their cell, so
// that those of neighbouring tiles join.
func PaintStrokes(c Canvas, centre Point, cell float64, shown puzzle.Strokes) {
	for _, s := range strokes {
		if shown&s.bit != 0 {
			x, y := float64(s.step.Col)*cell/2, float64(s.step.Row)*cell/2
			c.Line(centre.Plus(-x, -y), centre.Plus(x, y), Pen{Outline: Ink, Width: 0.075 * cell})
		}
	}
}

// PaintTile paints a tile that stands alone.
func PaintTile(c Canvas, centre Point, cell float64, colour puzzle.Colour, shown puzzle.Strokes) {
	PaintBody(c, centre, cell, colour)
	PaintStrokes(c, centre, cell, shown)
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
