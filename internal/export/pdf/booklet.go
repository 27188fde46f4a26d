package pdf

import (
	"cmp"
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
	if l.PerPage == 1 || l.PerPage == 2 {
		return 1, l.PerPage
	}
	return 2, max(2, (l.PerPage+1)/2)
}

// writer sets one booklet.
type writer struct {
	*canvas
	layout    Layout
	book      export.Book
	handout   bool
	leastCell float64

	pages []*page
	// part names the part of the book that is being set, for the footers.
	part string
	// at is where the next thing goes, in the given column.
	at     draw.Point
	column box

	contents   []listing
	references map[int][]reference // by the number of a puzzle
}

// Write returns the booklet of entries that have their whole lessons, and a warning for each
// text that its font cannot show. The same book and layout always give the same bytes.
func Write(book export.Book, layout Layout) (pdf []byte, warnings []string, err error) {
	handout, least := layout.Parts == nil && len(book.Entries) <= handful, leastCell
	if handout {
		layout.Parts, layout.PerPage = []string{"puzzles", "solutions"}, cmp.Or(layout.PerPage, len(book.Entries))
		book.Introduction, book.Chapters, least = "", nil, leastHandoutCell
	}
	if book, warnings, err = book.FitToFont(); err != nil {
		return nil, nil, err
	}
	if len(book.Chapters) == 0 {
		book.Chapters = []export.Chapter{{Count: len(book.Entries)}}
	}
	w := &writer{canvas: newCanvas(layout, book), layout: layout, book: book, handout: handout, leastCell: least, references: map[int][]reference{}}
	rest := w.setParts(Parts[2:]...) // first, since the contents list them
	// The first time only counts the pages in front, on which the numbers depend.
	for range 2 {
		w.pages = append(w.setParts(Parts[:2]...), rest...)
		for i, p := range w.pages {
			p.number = i + 1
		}
	}
	pdf, err = w.bind()
	return pdf, warnings, err
}

func (l Layout) includes(part string) bool { return l.Parts == nil || slices.Contains(l.Parts, part) }

// setParts sets those of some parts that the layout has, and returns their pages.
func (w *writer) setParts(parts ...string) []*page {
	setters := map[string]func(){
		"cover": w.cover, "contents": w.front, "rules": w.rules, "puzzles": w.puzzles, "hints": w.hints, "solutions": w.solutions, "tiles": w.cutOuts,
	}
	w.pages = nil
	for _, part := range parts {
		if w.layout.includes(part) {
			setters[part]()
		}
	}
	w.endPage()
	return w.pages
}

// has reports whether the book has a puzzle of some kind.
func (w *writer) has(kind func(export.Entry) bool) bool {
	return slices.ContainsFunc(w.book.Entries, kind)
}

func isAdvanced(e export.Entry) bool     { return e.Position.Variant() == puzzle.Advanced }
func isSimple(e export.Entry) bool       { return !isAdvanced(e) }
func isSave(e export.Entry) bool         { return e.SaveIn > 0 }
func isWin(e export.Entry) bool          { return !isSave(e) }
func hasDoubleMoves(e export.Entry) bool { return !alternates(e) }
func hasDuals(e export.Entry) bool       { return isWin(e) && e.Unique < puzzle.LevelLine }
func alternates(e export.Entry) bool     { return e.Position.Rules().LoneTile == puzzle.LoneTileNextTurn }
