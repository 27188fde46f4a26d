package export

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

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
	r := raster{scale: max(1, pngWidth/width)}
	r.pixels = image.NewRGBA(image.Rect(0, 0, int(math.Round(width*r.scale)), int(height*r.scale)))
	copy(r.pixels.Pix, bytes.Repeat([]byte{0xff}, len(r.pixels.Pix)))
	p.paint(&r)
	var out bytes.Buffer
	if err := png.Encode(&out, r.pixels); err != nil {
		return nil, err
	}
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(pngMark)-len("tEXt"))), pngMark...)
	return slices.Insert(out.Bytes(), pngHeader, binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE([]byte(pngMark)))...), nil
}

// raster is a draw.Canvas of pixels. The rasteriser only fills, so every shape is a
// polygon, and an outline is the ring between two of them.
type raster struct {
	pixels *image.RGBA
	scale  float64
	filler vector.Rasterizer
}

func uniform(c draw.RGB) *image.Uniform {
	return image.NewUniform(color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 0xff})
}

// fill paints polygons. One that runs the other way round is a hole.
func (r *raster) fill(colour draw.RGB, polygons ...[]draw.Point) {
	var box image.Rectangle
	for _, p := range slices.Concat(polygons...) {
		x, y := int(p.X*r.scale), int(p.Y*r.scale)
		box = box.Union(image.Rect(x, y, x+1, y+1).Intersect(r.pixels.Rect))
	}
	r.filler.Reset(box.Dx(), box.Dy())
	for _, polygon := range polygons {
		reach := r.filler.MoveTo
		for _, p := range polygon {
			reach(float32(p.X*r.scale)-float32(box.Min.X), float32(p.Y*r.scale)-float32(box.Min.Y))
			reach = r.filler.LineTo
		}
		r.filler.ClosePath()
	}
	r.filler.Draw(r.pixels, box, uniform(colour), image.Point{})
}

// around returns the polygon at a distance round four corners. They are given clockwise,
// and the first quarter turn starts at an angle.
func around(corners [4]draw.Point, distance, angle float64) (polygon []draw.Point) {
	const steps = 10
	for quarter, corner := range corners {
		for step := range steps + 1 {
			sin, cos := math.Sincos(angle + (float64(quarter)+float64(step)/steps)*math.Pi/2)
			polygon = append(polygon, corner.Plus(distance*cos, distance*sin))
		}
	}
	return polygon
}

func (r *raster) Rect(topLeft draw.Point, width, height, radius float64, pen draw.Pen) {
	edge := func(outwards float64) []draw.Point {
		inset := max(radius, -outwards)
		at, across, down := topLeft.Plus(inset, inset), width-2*inset, height-2*inset
		return around([4]draw.Point{at, at.Plus(across, 0), at.Plus(across, down), at.Plus(0, down)}, inset+outwards, math.Pi)
	}
	if pen.Fill != 0 {
		r.fill(pen.Fill, edge(0))
	}
	if pen.Dash != 0 {
		r.dashes(edge(0), pen)
	} else if pen.Outline != 0 {
		hole := edge(-pen.Width / 2)
		slices.Reverse(hole)
		r.fill(pen.Outline, edge(pen.Width/2), hole)
	}
}

// dashes outlines a polygon with every other stretch of the pen's length.
func (r *raster) dashes(polygon []draw.Point, pen draw.Pen) {
	var pieces [][]draw.Point
	done := 0.0
	for i, from := range polygon {
		to := polygon[(i+1)%len(polygon)]
		length := math.Hypot(to.X-from.X, to.Y-from.Y)
		x, y, half := (to.X-from.X)/length, (to.Y-from.Y)/length, pen.Width/2
		for start := -math.Mod(done, 2*pen.Dash); start < length; start += 2 * pen.Dash {
			if first, last := max(start, 0), min(start+pen.Dash, length); first < last {
				a, b := from.Plus(first*x, first*y), from.Plus(last*x, last*y)
				pieces = append(pieces, []draw.Point{a.Plus(half*y, -half*x), b.Plus(half*y, -half*x), b.Plus(-half*y, half*x), a.Plus(-half*y, half*x)})
			}
		}
		done += length
	}
	r.fill(pen.Outline, pieces...)
}

func (r *raster) Circle(centre draw.Point, radius float64, pen draw.Pen) {
	r.Rect(centre.Plus(-radius, -radius), 2*radius, 2*radius, radius, pen)
}

func (r *raster) Line(from, to draw.Point, pen draw.Pen) {
	r.fill(pen.Outline, around([4]draw.Point{to, to, from, from}, pen.Width/2, math.Atan2(to.Y-from.Y, to.X-from.X)-math.Pi/2))
}

func (r *raster) Text(at draw.Point, words string, face draw.Type) {
	sized, _ := opentype.NewFace(fonts()[face.Bold], &opentype.FaceOptions{Size: face.Size * r.scale, DPI: 72}) // it never fails
	Typeset(r, at, words, face, func(left draw.Point, run string, painted bool) {
		if dot := (fixed.Point26_6{X: fixed.Int26_6(64 * left.X * r.scale), Y: fixed.Int26_6(64 * left.Y * r.scale)}); !painted {
			(&font.Drawer{Dst: r.pixels, Src: uniform(face.Colour), Face: sized, Dot: dot}).DrawString(run)
		}
	})
}
