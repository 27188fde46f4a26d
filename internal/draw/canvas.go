package draw

import "fmt"

// Point is a place on a canvas. Y grows downwards.
type Point struct{ X, Y float64 }

// Plus returns the point moved right and down.
func (p Point) Plus(x, y float64) Point { return Point{p.X + x, p.Y + y} }

// RGB is a colour written as 0xRRGGBB. The zero value is no colour at all.
type RGB uint32

// String returns the colour as SVG spells it.
func (c RGB) String() string {
	if c == 0 {
		return "none"
	}
	return fmt.Sprintf("#%06x", uint32(c))
}

// The palette. In black and white, Blue is dark and Green is nearly white.
const (
	Ink   RGB = 0x17212e
	Grey  RGB = 0x5c6773
	Rule  RGB = 0xc9ced6
	Paper RGB = 0xffffff

	blueFill     RGB = 0x2a5fb4
	blueOutline  RGB = 0x1a4182
	greenFill    RGB = 0xcdf0b4
	greenOutline RGB = 0x2c7330
	strandedInk  RGB = 0xb3400c
	lineGlow     RGB = 0xffd23f
	bandTint     RGB = 0xe6d6fa
	bandInk      RGB = 0x7a3fb8
)

// Pen says how a shape is filled and outlined. Dash is the length of dashes, or 0.
type Pen struct {
	Fill, Outline RGB
	Width, Dash   float64
}

// Align says which part of a text lies at its point, as a share of its width.
type Align float64

// The three alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Type says how a text is set.
type Type struct {
	Size   float64
	Colour RGB
	Bold   bool
	Align  Align
}

// Canvas is a surface for vector art, in any one unit of length.
type Canvas interface {
	Rect(topLeft Point, width, height, radius float64, pen Pen)
	Circle(centre Point, radius float64, pen Pen)
	// Line draws with round ends.
	Line(from, to Point, pen Pen)
	// Text writes one line, with its baseline at the point.
	Text(at Point, text string, face Type)
}
