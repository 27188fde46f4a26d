package pdf

import (
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/fivefive-puzzles/fivefive/internal/game/draw"
)

const fontFamily = "go"

// canvas is a draw.Canvas on the current page of a PDF. Its unit is the millimetre.
type canvas struct{ pdf *fpdf.Fpdf }

// newCanvas starts a document whose bytes depend only on what is drawn.
func newCanvas(width, height float64) canvas {
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "mm", Size: fpdf.SizeType{Wd: width, Ht: height}})
	fixed := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	pdf.SetCreationDate(fixed)
	pdf.SetModificationDate(fixed)
	pdf.SetCatalogSort(true)
	pdf.SetAutoPageBreak(false, 0)
	pdf.AddUTF8FontFromBytes(fontFamily, "", goregular.TTF)
	pdf.AddUTF8FontFromBytes(fontFamily, "B", gobold.TTF)
	return canvas{pdf}
}

func channels(c draw.RGB) (red, green, blue int) {
	return int(c >> 16), int(c >> 8 & 0xff), int(c & 0xff)
}

// paint sets a pen for a shape, which is given fpdf's word for filling and outlining.
func (c canvas) paint(pen draw.Pen, shape func(style string)) {
	style := ""
	if pen.Fill != 0 {
		c.pdf.SetFillColor(channels(pen.Fill))
		style = "F"
	}
	if pen.Outline != 0 {
		c.pdf.SetDrawColor(channels(pen.Outline))
		c.pdf.SetLineWidth(pen.Width)
		style += "D"
	}
	if pen.Dash != 0 {
		c.pdf.SetLineCapStyle("butt")
		c.pdf.SetDashPattern([]float64{pen.Dash}, 0)
		defer c.pdf.SetDashPattern(nil, 0)
	}
	shape(style)
}

func (c canvas) Rect(topLeft draw.Point, width, height, radius float64, pen draw.Pen) {
	c.paint(pen, func(style string) {
		if radius == 0 {
			c.pdf.Rect(topLeft.X, topLeft.Y, width, height, style)
		} else {
			c.pdf.RoundedRect(topLeft.X, topLeft.Y, width, height, radius, "1234", style)
		}
	})
}

func (c canvas) Circle(centre draw.Point, radius float64, pen draw.Pen) {
	c.paint(pen, func(style string) { c.pdf.Circle(centre.X, centre.Y, radius, style) })
}

func (c canvas) Line(from, to draw.Point, pen draw.Pen) {
	c.pdf.SetLineCapStyle("round")
	c.paint(pen, func(string) { c.pdf.Line(from.X, from.Y, to.X, to.Y) })
}

func (c canvas) Text(at draw.Point, text string, face draw.Type) {
	x := at.X - float64(face.Align)*c.width(text, face)
	c.pdf.SetTextColor(channels(face.Colour))
	c.pdf.Text(x, at.Y, text)
}

// width selects a type, and measures a text in it.
func (c canvas) width(text string, face draw.Type) float64 {
	style := ""
	if face.Bold {
		style = "B"
	}
	c.pdf.SetFont(fontFamily, style, c.pdf.UnitToPointConvert(face.Size))
	return c.pdf.GetStringWidth(text)
}

// wrap breaks a text into lines of a width: at spaces, and inside a word that is too long.
func (c canvas) wrap(text string, face draw.Type, width float64) []string {
	var lines []string
	for rest := []rune(text); len(rest) > 0; {
		end, space, used := 0, 0, 0.0
		for ; end < len(rest); end++ {
			if rest[end] == ' ' {
				space = end
			}
			if used += c.letterWidth(rest[end], face, end == 0); used > width && end > 0 {
				break
			}
		}
		if end < len(rest) && space > 0 {
			end = space
		}
		lines = append(lines, string(rest[:end]))
		for rest = rest[end:]; len(rest) > 0 && rest[0] == ' '; {
			rest = rest[1:]
		}
	}
	return lines
}

// letterWidth measures a letter, and selects the type only for the first of a run,
// since fpdf writes every selection into the page.
func (c canvas) letterWidth(letter rune, face draw.Type, first bool) float64 {
	if first {
		return c.width(string(letter), face)
	}
	return c.pdf.GetStringWidth(string(letter))
}

// wrapAtMost is wrap for a user's text, which is cut with an ellipsis after some lines.
func (c canvas) wrapAtMost(text string, face draw.Type, width float64, most int) []string {
	const longest = 1000 // more letters than fit anywhere
	if letters := []rune(text); len(letters) > longest {
		text = string(letters[:longest])
	}
	lines := c.wrap(text, face, width)
	if len(lines) > most {
		last := c.wrap(strings.Join(lines[most-1:], " "), face, width-c.width("…", face))[0]
		lines = append(lines[:most-1], last+"…")
	}
	return lines
}

const leading = 1.36

// lines writes lines downwards from a top edge, and returns their bottom edge.
func (c canvas) lines(top draw.Point, lines []string, face draw.Type) draw.Point {
	for _, line := range lines {
		c.Text(top.Plus(0, face.Size), line, face)
		top.Y += leading * face.Size
	}
	return top
}

// paragraph wraps and writes a text, and returns its bottom edge.
func (c canvas) paragraph(top draw.Point, text string, face draw.Type, width float64) draw.Point {
	return c.lines(top, c.wrap(text, face, width), face)
}
