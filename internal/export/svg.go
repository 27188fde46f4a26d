package export

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
)

// SVG returns the picture as vector art.
func (p Picture) SVG() []byte {
	var c Canvas
	width, height := p.paint(&c)
	say, task := p.Say, p.Task(p.Entry)
	description := fmt.Sprintf("%s. %s. %s. %s", task, p.Caption(p.Entry), say.Say("game.difficulty", "n", p.Entry.Difficulty), p.Entry.Position)
	return sealed(fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="%[1]s" height="%[2]s" viewBox="0 0 %[1]s %[2]s" role="img" xml:lang="%[3]s" font-family="Helvetica, Arial, sans-serif">
<title>%[4]s</title>
<desc>%[5]s</desc>
<rect width="100%%" height="100%%" fill="#fff"/>
%[6]s</svg>
`, number(width), number(height), say.Lang, escape(cmp.Or(Shown(p.Entry.Title), task)), escape(description), c.String()))
}

// Canvas is a draw.Canvas that collects SVG elements.
type Canvas struct{ bytes.Buffer }

// Printf adds markup as it is.
func (c *Canvas) Printf(format string, args ...any) { fmt.Fprintf(&c.Buffer, format, args...) }

// Rect implements draw.Canvas.
func (c *Canvas) Rect(topLeft draw.Point, width, height, radius float64, pen draw.Pen) {
	c.Printf(`<rect x="%s" y="%s" width="%s" height="%s" rx="%s"%s/>`+"\n",
		number(topLeft.X), number(topLeft.Y), number(width), number(height), number(radius), attributes(pen))
}

// Circle implements draw.Canvas.
func (c *Canvas) Circle(centre draw.Point, radius float64, pen draw.Pen) {
	c.Printf(`<circle cx="%s" cy="%s" r="%s"%s/>`+"\n",
		number(centre.X), number(centre.Y), number(radius), attributes(pen))
}

// Line implements draw.Canvas.
func (c *Canvas) Line(from, to draw.Point, pen draw.Pen) {
	c.Printf(`<path d="M%s %sL%s %s" stroke-linecap="round"%s/>`+"\n",
		number(from.X), number(from.Y), number(to.X), number(to.Y), attributes(pen))
}

// Text implements draw.Canvas.
func (c *Canvas) Text(at draw.Point, text string, face draw.Type) {
	if face.Align == draw.Left && strings.ContainsFunc(text, isStroke) {
		Typeset(c, at, text, face, func(left draw.Point, run string, painted bool) {
			if !painted { // a space at either end of an element would be dropped
				c.Text(left, strings.ReplaceAll(run, " ", "\u00a0"), face)
			}
		})
		return
	}
	anchor := map[draw.Align]string{draw.Centre: ` text-anchor="middle"`, draw.Right: ` text-anchor="end"`}[face.Align]
	weight := map[bool]string{true: ` font-weight="bold"`}[face.Bold]
	c.Printf(`<text x="%s" y="%s" font-size="%s" fill="%s"%s%s>%s</text>`+"\n",
		number(at.X), number(at.Y), number(face.Size), face.Colour, anchor, weight, escape(text))
}

func attributes(pen draw.Pen) string {
	text := fmt.Sprintf(` fill="%s"`, pen.Fill)
	if pen.Outline != 0 {
		text += fmt.Sprintf(` stroke="%s" stroke-width="%s"`, pen.Outline, number(pen.Width))
	}
	if pen.Dash != 0 {
		text += fmt.Sprintf(` stroke-dasharray="%s"`, number(pen.Dash))
	}
	return text
}

func number(x float64) string { return strconv.FormatFloat(math.Round(x*1000)/1000, 'f', -1, 64) }

func escape(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // a strings.Builder cannot fail
	return out.String()
}
