package pdf

import (
	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/export"
)

const leading, labelWidth = 1.36, 17

// The types that the parts of the book share.
var (
	partType         = draw.Type{Size: 7, Colour: draw.Ink, Bold: true}
	chapterType      = draw.Type{Size: 6.4, Colour: draw.Ink, Bold: true}
	introductionType = draw.Type{Size: 4.2, Colour: draw.Ink}
	headingType      = draw.Type{Size: 4.1, Colour: draw.Ink, Bold: true}
	proseType        = draw.Type{Size: 3.7, Colour: draw.Ink}
	noteType         = draw.Type{Size: 3.3, Colour: draw.Ink}
	smallType        = draw.Type{Size: 2.9, Colour: draw.Grey}
)

func aligned(face draw.Type, align draw.Align) draw.Type {
	face.Align = align
	return face
}

func bold(face draw.Type) draw.Type {
	face.Bold = true
	return face
}

// paragraph is wrapped lines in one type, with the room to their left, above them and below.
type paragraph struct {
	lines            []string
	face             draw.Type
	left, above, gap float64
	// label, if any, stands to the left of the first line.
	label string
}

func wrap(text string, face draw.Type, width float64) paragraph {
	return wrapAtMost(text, face, width, 0)
}

// wrapAtMost is wrap for a user's text, which is cut with an ellipsis after some lines.
func wrapAtMost(text string, face draw.Type, width float64, most int) paragraph {
	return paragraph{lines: export.Wrap(text, face, width, most), face: face, gap: 0.3 * face.Size}
}

func heightOf(paragraphs ...paragraph) (height float64) {
	for _, p := range paragraphs {
		if len(p.lines) > 0 {
			height += p.above + float64(len(p.lines))*leading*p.face.Size + p.gap
		}
	}
	return height
}

// set writes paragraphs downwards from a top edge, and returns their bottom edge.
func (c *canvas) set(top draw.Point, paragraphs ...paragraph) draw.Point {
	for _, p := range paragraphs {
		for i, line := range p.lines {
			baseline := top.Plus(p.left, p.above+(1+float64(i)*leading)*p.face.Size)
			if i == 0 && p.label != "" {
				c.Text(baseline.Plus(-labelWidth, 0), p.label, bold(smallType))
			}
			c.Text(baseline, line, p.face)
		}
		top.Y += heightOf(p)
	}
	return top
}
