package pdf

import (
	"bytes"
	"cmp"
	"strconv"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/export"
)

// page is a page of the book. Pages are drawn first and numbered last.
type page struct {
	drawing *drawing
	number  int
	// part is the part of the book that the footer names. The cover has none, and no footer.
	part string
	// puzzle is the number of the first puzzle that the page sets, or 0.
	puzzle int
	// later adds what must wait until the pages are in the document, with their numbers.
	later []func()
}

// page returns the page that is being drawn.
func (w *writer) page() *page { return w.pages[len(w.pages)-1] }

func (w *writer) endPage() {
	if len(w.pages) > 0 {
		w.pack(w.page().drawing)
	}
}

// newPage starts a page, with its body as the one column.
func (w *writer) newPage() {
	w.endPage()
	w.pages = append(w.pages, &page{drawing: w.draft(), part: w.part})
	w.column = w.layout.body()
	w.at = w.column.Point
}

// newPart starts a part of the book on a new page, under its heading.
func (w *writer) newPart(heading string) {
	w.part = heading
	w.newPage()
	w.bookmark(heading, 0)
	w.Text(w.at.Plus(0, 6), heading, partType)
	w.rule(w.at.Plus(0, 10), w.column.width, 0.4)
	w.at.Y += 15
}

// newListedPart is newPart for a part that the contents list.
func (w *writer) newListedPart(heading string) {
	w.newPart(heading)
	w.contents = append(w.contents, listing{title: heading, page: w.page()})
}

func (w *writer) later(add func()) { w.page().later = append(w.page().later, add) }

func (w *writer) bookmark(title string, level int) {
	top := w.at.Y - topMargin/2
	w.later(func() { w.pdf.Bookmark(title, level, top) })
}

// link makes a place on the document's last page lead to another page.
func (w *writer) link(from box, to *page) {
	target := w.pdf.AddLink()
	w.pdf.SetLink(target, 0, to.number)
	w.pdf.Link(from.X, from.Y, from.width, from.height, target)
}

func (w *writer) rule(left draw.Point, length, thickness float64) {
	w.Line(left, left.Plus(length, 0), draw.Pen{Outline: draw.Ink, Width: thickness})
}

// need turns the page, unless it has room for something of a height or is still empty.
func (w *writer) need(height float64) {
	if w.at.Y+height > w.column.bottom() && w.at.Y > w.column.Y {
		w.newPage()
	}
}

// prose sets a text of any length, with a paragraph for each of its lines.
func (w *writer) prose(text string, face draw.Type) {
	for part := range strings.SplitSeq(text, "\n") {
		p := wrap(part, face, w.column.width)
		for _, line := range p.lines {
			w.need(leading * face.Size)
			w.at = w.set(w.at, paragraph{lines: []string{line}, face: face})
		}
		w.at.Y += 2 * p.gap
	}
}

// bind puts the pages in the document, and returns its file.
func (w *writer) bind() ([]byte, error) {
	w.on = w.pdf
	for _, p := range w.pages {
		w.pdf.AddPage()
		w.pdf.UseTemplate(p.drawing)
		if p.part != "" {
			w.footer(p)
		}
		for _, add := range p.later {
			add()
		}
	}
	var file bytes.Buffer
	err := w.pdf.Output(&file)
	return file.Bytes(), err
}

// footer puts the page's number at its outer edge, as a bound book has it, with the
// name of its part. A page of puzzles also says where their hints and solutions start.
func (w *writer) footer(p *page) {
	const numberWidth = 10
	body := w.layout.body()
	outer, inner, inwards := draw.Right, draw.Left, -1.0
	if p.number%2 == 0 {
		outer, inner, inwards = inner, outer, 1
	}
	at := func(side draw.Align) draw.Point { return body.Plus(float64(side)*body.width, body.height+7) }
	room, targets := body.width/2-numberWidth, w.references[p.puzzle]
	var labels []string
	for _, to := range targets {
		labels = append(labels, w.book.Say.Say(to.id, "n", to.number))
	}
	other := cmp.Or(strings.Join(labels, " · "), w.book.Title)
	for i, to := range targets {
		width := export.Width(other, smallType)
		share := width / float64(len(targets))
		w.link(box{at(inner).Plus(float64(i)*share-width*float64(inner), 0), share, 4}, to.page)
	}
	w.set(at(outer), wrap(strconv.Itoa(p.number), aligned(bold(smallType), outer), numberWidth))
	w.set(at(outer).Plus(inwards*numberWidth, 0), wrapAtMost(p.part, aligned(smallType, outer), room, 1))
	w.set(at(inner), wrapAtMost(other, aligned(smallType, inner), room, 1))
}

// reference is a page to which a footer refers, by the message with an id.
type reference struct {
	*page
	id string
}

// refer notes that this page has more about puzzle i.
func (w *writer) refer(i int, id string) {
	w.references[i+1] = append(w.references[i+1], reference{w.page(), id})
}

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
