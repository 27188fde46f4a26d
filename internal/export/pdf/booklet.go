package pdf

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Parts names the parts of a booklet, in their order.
var Parts = []string{"cover", "contents", "rules", "puzzles", "hints", "solutions", "tiles"}

// handful is the most puzzles that make a handout: one page of puzzles, and one of solutions.
const handful = 6

// Layout is how a booklet is laid out. The zero value is on A4.
type Layout struct {
	// Letter chooses US Letter paper in place of A4.
	Letter bool
	// PerPage is the number of puzzles on a page: 1, 2, 4 or 6. The default is 4, or all of a handout's.
	PerPage int
	// Parts holds some of [Parts]. The default is all of them, or a handout for a handful of puzzles.
	Parts []string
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

func (b box) bottom() float64 { return b.Y + b.height }

func (l Layout) paper() (width, height float64) {
	if l.Letter {
		return 215.9, 279.4
	}
	return 210, 297
}

// body is the part of a page inside its margins.
func (l Layout) body() box {
	width, height := l.paper()
	return box{draw.Point{X: sideMargin, Y: topMargin}, width - 2*sideMargin, height - topMargin - bottomMargin}
}

func (l Layout) grid() (cols, rows int) {
	switch l.PerPage {
	case 1, 2:
		return 1, l.PerPage
	case 5, 6:
		return 2, 3
	}
	return 2, 2
}

// writer sets one booklet.
type writer struct {
	*canvas
	layout  Layout
	book    export.Book
	handout bool

	pages []*page
	// part names the part of the book that is being set, for the footers.
	part string
	// at is where the next thing goes, in the given column.
	at     draw.Point
	column box

	contents []listing
	// The page of each puzzle's first hint, and of its solution.
	hintOn, solutionOn []*page
}

// Write returns the booklet of entries that have their whole lessons, and a warning for each
// text that its font cannot show. The same book and layout always give the same bytes.
func Write(book export.Book, layout Layout) (pdf []byte, warnings []string, err error) {
	handout := layout.Parts == nil && len(book.Entries) <= handful
	if handout {
		layout.Parts, layout.PerPage = []string{"puzzles", "solutions"}, cmp.Or(layout.PerPage, len(book.Entries))
		book.Introduction, book.Chapters = "", nil
	}
	if book, warnings, err = book.FitToFont(); err != nil {
		return nil, nil, err
	}
	w := &writer{canvas: newCanvas(layout.paper()), layout: layout, book: book, handout: handout}
	w.include("rules", w.rules, w.guide)
	w.include("puzzles", w.puzzles)
	w.include("hints", w.hints)
	w.include("solutions", w.solutions)
	w.include("tiles", w.cutOuts)
	w.endPage()
	rest := w.pages
	for range 2 { // the first time only counts the pages in front, on which the numbers depend
		w.pages = nil
		w.include("cover", w.cover)
		w.include("contents", w.front)
		w.endPage()
		w.pages = append(w.pages, rest...)
		for i, p := range w.pages {
			p.number = i + 1
		}
	}
	w.bind()
	if pdf, err = output(w.pdf); err != nil {
		return nil, nil, fmt.Errorf("cannot make the PDF: %w", err)
	}
	return pdf, warnings, nil
}

func (l Layout) includes(part string) bool { return l.Parts == nil || slices.Contains(l.Parts, part) }

// include sets a part, if the layout has it.
func (w *writer) include(part string, steps ...func()) {
	if w.layout.includes(part) {
		for _, step := range steps {
			step()
		}
	}
}

// chapters returns the book's chapters, or one that has no title.
func (w *writer) chapters() []export.Chapter {
	if len(w.book.Chapters) == 0 {
		return []export.Chapter{{Count: len(w.book.Entries)}}
	}
	return w.book.Chapters
}

// has reports whether the book has a puzzle of some kind.
func (w *writer) has(kind func(export.Entry) bool) bool {
	return slices.ContainsFunc(w.book.Entries, kind)
}

func isAdvanced(e export.Entry) bool { return e.Position.Variant() == puzzle.Advanced }
func isSimple(e export.Entry) bool   { return !isAdvanced(e) }
func isSave(e export.Entry) bool     { return e.SaveIn > 0 }
func isWin(e export.Entry) bool      { return !isSave(e) }
func alternates(e export.Entry) bool { return e.Position.Rules().LoneTile == puzzle.LoneTileNextTurn }
