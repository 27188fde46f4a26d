package pdf

import (
	"bytes"
	"compress/flate"
	"io"
	"math"
	"strings"
	"time"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-pdf/fpdf"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/export"
)

const fontFamily = "liberation"

// canvas is a draw.Canvas whose unit is the millimetre. It draws a page at a time, on a draft.
type canvas struct {
	// pdf is the document, which gets its pages last, and on is what is being drawn on.
	pdf, on *fpdf.Fpdf
	packer  *flate.Writer
}

// newCanvas starts a document whose bytes depend only on what is drawn.
func newCanvas(layout Layout, book export.Book) *canvas {
	width, height := layout.paper()
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "mm", Size: fpdf.SizeType{Wd: width, Ht: height}})
	fixed := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	pdf.SetCreationDate(fixed)
	pdf.SetModificationDate(fixed)
	pdf.SetTitle(book.Title, true)
	pdf.SetAuthor(book.Author, book.Author != "")
	pdf.SetCreator("fivefive", false)
	pdf.SetLang(book.Say.Lang)
	pdf.SetCatalogSort(true)
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetLineCapStyle("round")
	pdf.AddUTF8FontFromBytes(fontFamily, "", liberationsansregular.TTF)
	pdf.AddUTF8FontFromBytes(fontFamily, "B", liberationsansbold.TTF)
	packer, _ := flate.NewWriter(nil, flate.DefaultCompression) // the level is valid
	return &canvas{pdf: pdf, packer: packer}
}

// drawing is a page's content, compressed. Given pages, fpdf would hold them all
// uncompressed until the end, which takes several times the memory.
type drawing struct {
	fpdf.Template
	id     string
	packed []byte
}

// draft starts a drawing, which has nothing in it until it is packed.
func (c *canvas) draft() *drawing {
	return &drawing{Template: c.pdf.CreateTemplate(func(t *fpdf.Tpl) { c.on = &t.Fpdf })}
}

// pack gives a drawing what has been drawn since its draft began.
func (c *canvas) pack(d *drawing) {
	drawn := c.pdf.CreateTemplate(func(t *fpdf.Tpl) { t.Fpdf = *c.on })
	var packed bytes.Buffer
	c.packer.Reset(&packed)
	_, _ = c.packer.Write(drawn.Bytes()) // a bytes.Buffer cannot fail
	_ = c.packer.Close()
	d.id, d.packed = drawn.ID(), bytes.Clone(packed.Bytes())
}

// ID implements fpdf.Template.
func (d *drawing) ID() string { return d.id }

// Bytes implements fpdf.Template. It is called once, as the drawing goes into the file.
func (d *drawing) Bytes() []byte {
	content, _ := io.ReadAll(flate.NewReader(bytes.NewReader(d.packed))) // it was packed here
	d.packed = nil
	return content
}

// paint sets a pen for a shape, which is given fpdf's word for filling and outlining.
func (c *canvas) paint(pen draw.Pen, shape func(style string)) {
	style := ""
	if pen.Fill != 0 {
		style = "F"
		c.on.SetFillColor(export.Channels(pen.Fill))
	}
	if pen.Outline != 0 {
		style += "D"
		c.on.SetDrawColor(export.Channels(pen.Outline))
		c.on.SetLineWidth(pen.Width)
	}
	if pen.Dash != 0 {
		c.on.SetLineCapStyle("butt")
		c.on.SetDashPattern([]float64{pen.Dash}, 0)
		defer c.on.SetLineCapStyle("round")
		defer c.on.SetDashPattern(nil, 0)
	}
	shape(style)
}

// paintAt is paint for a shape that is drawn at the origin and moved to a point. Equal
// tiles then have equal curves, which compress to almost nothing.
func (c *canvas) paintAt(at draw.Point, pen draw.Pen, shape func(style string)) {
	tenths := func(length float64) float64 { return math.Round(10*c.on.UnitToPointConvert(length)) / 10 }
	c.paint(pen, func(style string) {
		c.on.TransformBegin()
		c.on.Transform(fpdf.TransformMatrix{A: 1, D: 1, E: tenths(at.X), F: -tenths(at.Y)})
		shape(style)
		c.on.TransformEnd()
	})
}

func (c *canvas) Rect(topLeft draw.Point, width, height, radius float64, pen draw.Pen) {
	c.paintAt(topLeft, pen, func(style string) { c.on.RoundedRect(0, 0, width, height, radius, "1234", style) })
}

func (c *canvas) Circle(centre draw.Point, radius float64, pen draw.Pen) {
	c.paintAt(centre, pen, func(style string) { c.on.Circle(0, 0, radius, style) })
}

func (c *canvas) Line(from, to draw.Point, pen draw.Pen) {
	c.paint(pen, func(string) { c.on.Line(from.X, from.Y, to.X, to.Y) })
}

func (c *canvas) Text(at draw.Point, text string, face draw.Type) {
	c.on.SetFont(fontFamily, map[bool]string{true: "B"}[face.Bold], c.on.UnitToPointConvert(face.Size))
	c.on.SetTextColor(export.Channels(face.Colour))
	text = strings.ReplaceAll(text, "\u00a0", " ") // lines are broken by now, and a search finds it so
	export.Typeset(c, at, text, face, func(left draw.Point, run string, painted bool) {
		if painted { // it is still there for a search, and to be copied
			const visible, invisible = 0, 3
			c.on.SetTextRenderingMode(invisible)
			defer c.on.SetTextRenderingMode(visible)
		}
		c.on.Text(left.X, left.Y, run)
	})
}
