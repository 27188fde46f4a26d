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

// canvas is a draw.Canvas whose unit is the millimetre. It collects what is drawn until
// that is taken as the drawing of one page.
type canvas struct {
	// pdf is the document. It gets its pages last.
	pdf   *fpdf.Fpdf
	steps []func(*fpdf.Fpdf)
	// What the steps have selected so far, since fpdf would write each selection again.
	pen  draw.Pen
	face draw.Type

	blank  fpdf.Template
	packer *flate.Writer
}

// newCanvas starts a document whose bytes depend only on what is drawn.
func newCanvas(width, height float64) *canvas {
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "mm", Size: fpdf.SizeType{Wd: width, Ht: height}})
	fixed := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	pdf.SetCreationDate(fixed)
	pdf.SetModificationDate(fixed)
	pdf.SetCatalogSort(true)
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetLineCapStyle("round")
	pdf.AddUTF8FontFromBytes(fontFamily, "", liberationsansregular.TTF)
	pdf.AddUTF8FontFromBytes(fontFamily, "B", liberationsansbold.TTF)
	packer, _ := flate.NewWriter(nil, flate.DefaultCompression) // the level is valid
	return &canvas{pdf: pdf, blank: pdf.CreateTemplate(func(*fpdf.Tpl) {}), packer: packer}
}

func (c *canvas) do(step func(*fpdf.Fpdf)) { c.steps = append(c.steps, step) }

// playOn draws what has been collected, and leaves the canvas empty.
func (c *canvas) playOn(pdf *fpdf.Fpdf) {
	for _, step := range c.steps {
		step(pdf)
	}
	c.steps, c.pen, c.face = nil, draw.Pen{}, draw.Type{}
}

// drawing is a page's content, compressed. Given pages, fpdf would hold them all
// uncompressed until the end, which takes several times the memory.
type drawing struct {
	fpdf.Template
	id     string
	packed []byte
}

// take returns what has been collected, and leaves the canvas empty.
func (c *canvas) take() *drawing {
	drawn := c.pdf.CreateTemplate(func(t *fpdf.Tpl) { c.playOn(&t.Fpdf) })
	var packed bytes.Buffer
	c.packer.Reset(&packed)
	_, _ = c.packer.Write(drawn.Bytes()) // a bytes.Buffer cannot fail
	_ = c.packer.Close()
	return &drawing{c.blank, drawn.ID(), bytes.Clone(packed.Bytes())}
}

// ID implements fpdf.Template.
func (d *drawing) ID() string { return d.id }

// Bytes implements fpdf.Template. It is called once, as the drawing goes into the file.
func (d *drawing) Bytes() []byte {
	content, _ := io.ReadAll(flate.NewReader(bytes.NewReader(d.packed))) // take packed it
	d.packed = nil
	return content
}

// file takes over the buffer that a finished document writes, to save a copy of it.
type file []byte

func (f *file) Write(data []byte) (int, error) {
	if *f == nil {
		*f = data
	} else {
		*f = append(*f, data...)
	}
	return len(data), nil
}

// output ends a document, and returns its file.
func output(pdf *fpdf.Fpdf) ([]byte, error) {
	var whole file
	err := pdf.Output(&whole)
	return whole, err
}

func channels(c draw.RGB) (red, green, blue int) {
	return int(c >> 16), int(c >> 8 & 0xff), int(c & 0xff)
}

// paint sets a pen for a shape, which is given fpdf's word for filling and outlining.
func (c *canvas) paint(pen draw.Pen, shape func(pdf *fpdf.Fpdf, style string)) {
	style, before := "", c.pen
	if pen.Fill != 0 {
		style, c.pen.Fill = "F", pen.Fill
	}
	if pen.Outline != 0 {
		style, c.pen.Outline, c.pen.Width = style+"D", pen.Outline, pen.Width
	}
	now := c.pen
	c.do(func(pdf *fpdf.Fpdf) {
		if now.Fill != before.Fill {
			pdf.SetFillColor(channels(now.Fill))
		}
		if now.Outline != before.Outline {
			pdf.SetDrawColor(channels(now.Outline))
		}
		if now.Width != before.Width {
			pdf.SetLineWidth(now.Width)
		}
		if pen.Dash != 0 {
			pdf.SetLineCapStyle("butt")
			pdf.SetDashPattern([]float64{pen.Dash}, 0)
			defer pdf.SetLineCapStyle("round")
			defer pdf.SetDashPattern(nil, 0)
		}
		shape(pdf, style)
	})
}

// paintAt is paint for a shape that is drawn at the origin and moved to a point. Equal
// tiles then have equal curves, which compress to almost nothing.
func (c *canvas) paintAt(at draw.Point, pen draw.Pen, shape func(pdf *fpdf.Fpdf, style string)) {
	c.paint(pen, func(pdf *fpdf.Fpdf, style string) {
		pdf.TransformBegin()
		pdf.Transform(fpdf.TransformMatrix{A: 1, D: 1, E: tenths(pdf, at.X), F: -tenths(pdf, at.Y)})
		shape(pdf, style)
		pdf.TransformEnd()
	})
}

// tenths returns a length in points, to the nearest tenth.
func tenths(pdf *fpdf.Fpdf, length float64) float64 {
	return math.Round(10*pdf.UnitToPointConvert(length)) / 10
}

func (c *canvas) Rect(topLeft draw.Point, width, height, radius float64, pen draw.Pen) {
	c.paintAt(topLeft, pen, func(pdf *fpdf.Fpdf, style string) {
		if radius == 0 {
			pdf.Rect(0, 0, width, height, style)
		} else {
			pdf.RoundedRect(0, 0, width, height, radius, "1234", style)
		}
	})
}

func (c *canvas) Circle(centre draw.Point, radius float64, pen draw.Pen) {
	c.paintAt(centre, pen, func(pdf *fpdf.Fpdf, style string) { pdf.Circle(0, 0, radius, style) })
}

func (c *canvas) Line(from, to draw.Point, pen draw.Pen) {
	c.paint(pen, func(pdf *fpdf.Fpdf, _ string) { pdf.Line(from.X, from.Y, to.X, to.Y) })
}

func (c *canvas) Text(at draw.Point, text string, face draw.Type) {
	text = strings.ReplaceAll(text, noBreakSpace, " ") // lines are broken by now, and a search finds it so
	export.Typeset(c, at, text, face, func(left draw.Point, run string, painted bool) {
		changed := face.Size != c.face.Size || face.Bold != c.face.Bold
		c.face = face
		c.do(func(pdf *fpdf.Fpdf) {
			if changed {
				selectType(pdf, face)
			}
			if painted { // it is still there for a search, and to be copied
				const visible, invisible = 0, 3
				pdf.SetTextRenderingMode(invisible)
				defer pdf.SetTextRenderingMode(visible)
			}
			pdf.SetTextColor(channels(face.Colour))
			pdf.Text(left.X, left.Y, run)
		})
	})
}

func selectType(pdf *fpdf.Fpdf, face draw.Type) {
	style := ""
	if face.Bold {
		style = "B"
	}
	pdf.SetFont(fontFamily, style, pdf.UnitToPointConvert(face.Size))
}

// turned draws the rest of a page a quarter turn anticlockwise about a point.
func (c *canvas) turned(about draw.Point, paint func()) {
	c.do(func(pdf *fpdf.Fpdf) {
		pdf.TransformBegin()
		pdf.TransformRotate(90, about.X, about.Y)
	})
	paint()
	c.do((*fpdf.Fpdf).TransformEnd)
}
