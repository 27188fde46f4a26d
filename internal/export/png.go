package export

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"math"
	"slices"

	"git.sr.ht/~sbinet/gg"
	"golang.org/x/image/font/opentype"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
)

const (
	// pngWidth is the width of a PNG, in pixels, unless its cells would be smaller than an SVG's.
	pngWidth = 1080
	// pngMark is the text chunk that follows a PNG's header, of pngHeader bytes.
	pngMark   = "tEXtSoftware\x00fivefive"
	pngHeader = 33
)

// PNG returns the picture as pixels. Its book must have been fitted to the font.
func (p Picture) PNG() ([]byte, error) {
	width, height := p.paint(new(Canvas))
	scale := max(1, pngWidth/width)
	r := raster{gg.NewContext(int(math.Round(width*scale)), int(height*scale)), scale}
	r.SetRGB255(Channels(draw.Paper))
	r.Clear()
	r.Scale(scale, scale)
	p.paint(r)
	var out bytes.Buffer
	if err := r.EncodePNG(&out); err != nil {
		return nil, err
	}
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(pngMark)-len("tEXt"))), pngMark...)
	return slices.Insert(out.Bytes(), pngHeader, binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE([]byte(pngMark)))...), nil
}

// Channels returns the red, green and blue of a colour, each from 0 to 255.
func Channels(c draw.RGB) (red, green, blue int) {
	return int(c >> 16), int(c >> 8 & 0xff), int(c & 0xff)
}

// raster is a draw.Canvas of pixels. The library scales paths, but neither pens nor type.
type raster struct {
	*gg.Context
	scale float64
}

// paint fills and outlines the path that has been traced.
func (r raster) paint(pen draw.Pen) {
	defer r.ClearPath()
	if r.SetRGB255(Channels(pen.Fill)); pen.Fill != 0 {
		r.FillPreserve()
	}
	if pen.Dash != 0 {
		r.SetLineCapButt()
		r.SetDash(pen.Dash * r.scale)
		defer r.SetLineCapRound()
		defer r.SetDash()
	}
	if r.SetRGB255(Channels(pen.Outline)); pen.Outline != 0 {
		r.SetLineWidth(pen.Width * r.scale)
		r.StrokePreserve()
	}
}

func (r raster) Rect(topLeft draw.Point, width, height, radius float64, pen draw.Pen) {
	r.DrawRoundedRectangle(topLeft.X, topLeft.Y, width, height, radius)
	r.paint(pen)
}

func (r raster) Circle(centre draw.Point, radius float64, pen draw.Pen) {
	r.DrawCircle(centre.X, centre.Y, radius)
	r.paint(pen)
}

func (r raster) Line(from, to draw.Point, pen draw.Pen) {
	r.DrawLine(from.X, from.Y, to.X, to.Y)
	r.paint(pen)
}

func (r raster) Text(at draw.Point, words string, face draw.Type) {
	sized, _ := opentype.NewFace(fonts()[face.Bold], &opentype.FaceOptions{Size: face.Size * r.scale, DPI: 72}) // it never fails
	Typeset(r, at, words, face, func(left draw.Point, run string, painted bool) {
		if r.Push(); !painted {
			r.Identity()
			r.SetFontFace(sized)
			r.SetRGB255(Channels(face.Colour))
			r.DrawString(run, left.X*r.scale, left.Y*r.scale)
		}
		r.Pop()
	})
}
