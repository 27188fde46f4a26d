// Package pdf sets puzzles as a PDF to print: a cover, the rules, the puzzles,
// their solutions, and tiles to cut out. Lengths are in millimetres.
package pdf

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"

	"github.com/fivefive-puzzles/fivefive/internal/base/text"
	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/internal/game/draw"
)

// Layout is how a booklet is laid out.
type Layout struct {
	// Letter chooses US Letter paper in place of A4.
	Letter bool
	// PerPage is the number of puzzles on a page: 1, 2, 4 or 6.
	PerPage int
}

func (l Layout) paper() (width, height float64) {
	if l.Letter {
		return 215.9, 279.4
	}
	return 210, 297
}

func (l Layout) grid() (cols, rows int) {
	if l.PerPage <= 2 {
		return 1, l.PerPage
	}
	return 2, l.PerPage / 2
}

const (
	sideMargin   = 18.0
	topMargin    = 18.0
	bottomMargin = 22.0
	columnGap    = 10.0
)

// box is a rectangle on the page.
type box struct {
	draw.Point
	width, height float64
}

// writer sets one booklet.
type writer struct {
	canvas
	book   export.Book
	layout Layout
}

// Write returns the booklet, and a warning for each title that its font cannot show.
// The same book and layout always give the same bytes.
func Write(book export.Book, layout Layout) (pdf []byte, warnings []string, err error) {
	setter, err := newTypesetter()
	if err != nil {
		return nil, nil, err
	}
	w := writer{newCanvas(layout.paper()), book, layout}
	w.book.Title = setter.fit(book.Title, "the booklet's title")
	w.pdf.SetTitle(w.book.Title, true)
	w.pdf.SetCreator("fivefive", false)
	w.pdf.SetLang(book.Words.Lang)
	w.book.Entries = slices.Clone(book.Entries)
	for i, entry := range book.Entries {
		whose := fmt.Sprintf("%s: the title of puzzle %d", text.Printable(entry.Input), i+1)
		w.book.Entries[i].Title = setter.fit(entry.Title, whose)
	}
	w.cover()
	w.rules()
	w.puzzles()
	w.solutions()
	w.cutOuts()
	var out bytes.Buffer
	if err := w.pdf.Output(&out); err != nil {
		return nil, nil, fmt.Errorf("cannot make the PDF: %w", err)
	}
	return out.Bytes(), setter.warnings, nil
}

// body is the part of a page inside its margins.
func (w writer) body() box {
	width, height := w.layout.paper()
	return box{draw.Point{X: sideMargin, Y: topMargin}, width - 2*sideMargin, height - topMargin - bottomMargin}
}

// newPage starts a page with a footer, and returns its body.
func (w writer) newPage() box {
	w.pdf.AddPage()
	body := w.body()
	face := draw.Type{Size: 2.8, Colour: draw.Grey}
	foot := body.Plus(0, body.height+7)
	w.lines(foot, w.wrapAtMost(w.book.Title, face, body.width-20, 1), face)
	face.Align = draw.Right
	w.lines(foot.Plus(body.width, 0), []string{strconv.Itoa(w.pdf.PageNo())}, face)
	return body
}

// newChapter starts a page with a heading, and returns the rest of its body.
func (w writer) newChapter(heading string) box {
	const height = 15
	body := w.newPage()
	w.pdf.Bookmark(heading, 0, 0)
	w.Text(body.Plus(0, 6), heading, draw.Type{Size: 7, Colour: draw.Ink, Bold: true})
	w.Line(body.Plus(0, 10), body.Plus(body.width, 10), draw.Pen{Outline: draw.Ink, Width: 0.4})
	return box{body.Plus(0, height), body.width, body.height - height}
}
