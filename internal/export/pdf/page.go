package pdf

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/export"
)

// page is a page of the book. Pages are drawn first and numbered last, so whatever
// names a page waits for bind.
type page struct {
	drawing *drawing
	number  int
	// part is the part of the book that the footer names. The cover has none, and no footer.
	part      string
	bookmarks []bookmark
	links     []link
	// puzzle is the number of the first puzzle that the page sets, or 0.
	puzzle int
}

type bookmark struct {
	title string
	level int
	y     float64
}

type link struct {
	from box
	to   *page
}

// page returns the page that is being drawn.
func (w *writer) page() *page { return w.pages[len(w.pages)-1] }

func (w *writer) endPage() {
	if len(w.pages) > 0 {
		w.page().drawing = w.take()
	}
}

// newPage starts a page, with its body as the one column.
func (w *writer) newPage() {
	w.endPage()
	w.pages = append(w.pages, &page{part: w.part})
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

func (w *writer) bookmark(title string, level int) {
	w.page().bookmarks = append(w.page().bookmarks, bookmark{title, level, w.at.Y})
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

// bind puts the pages in the document, with their footers, bookmarks and links.
func (w *writer) bind() {
	w.pdf.SetTitle(w.book.Title, true)
	if w.book.Author != "" {
		w.pdf.SetAuthor(w.book.Author, true)
	}
	w.pdf.SetCreator("fivefive", false)
	w.pdf.SetLang(w.book.Say.Lang)
	for _, p := range w.pages {
		w.pdf.AddPage()
		w.pdf.UseTemplate(p.drawing)
		if p.part != "" {
			w.footer(p)
		}
		for _, mark := range p.bookmarks {
			w.pdf.Bookmark(mark.title, mark.level, mark.y-topMargin/2)
		}
		for _, l := range p.links {
			target := w.pdf.AddLink()
			w.pdf.SetLink(target, 0, l.to.number)
			w.pdf.Link(l.from.X, l.from.Y, l.from.width, l.from.height, target)
		}
	}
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
	room := body.width/2 - numberWidth
	var others []string
	for i, on := range [][]*page{w.hintOn, w.solutionOn} {
		if p.puzzle > 0 && on != nil {
			others = append(others, w.book.Say.Say([]string{"booklet.see.hints", "booklet.see.solutions"}[i], "n", on[p.puzzle-1].number))
			p.links = append(p.links, link{to: on[p.puzzle-1]})
		}
	}
	other := cmp.Or(strings.Join(others, " · "), w.book.Title)
	for i := range others { // a page of puzzles has no other links
		width := export.Width(other, smallType)
		share := width / float64(len(others))
		p.links[i].from = box{at(inner).Plus(float64(i)*share-width*float64(inner), 0), share, 4}
	}
	w.set(at(outer), wrap(strconv.Itoa(p.number), aligned(bold(smallType), outer), numberWidth))
	w.set(at(outer).Plus(inwards*numberWidth, 0), wrapAtMost(p.part, aligned(smallType, outer), room, 1))
	w.set(at(inner), wrapAtMost(other, aligned(smallType, inner), room, 1))
	w.playOn(w.pdf)
}
