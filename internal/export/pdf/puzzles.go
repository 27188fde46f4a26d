package pdf

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

const (
	rowGap       = 6.0
	headerHeight = 12.5
	// A table whose cells would be smaller than leastCell gets a page to itself.
	leastCell = 4.0
	// A handout's may be smaller, to keep it to its page.
	leastHandoutCell = 2.4
	// mastheadHeight is the room for the title over each page of puzzles, where there is no cover.
	mastheadHeight = 17.0
	// usualSpan sets the greatest size of a cell, so that most diagrams share a scale.
	usualSpan = 10.8
	// A chapter's title is cut after mostTitleLines.
	mostTitleLines = 3
)

func (w *writer) puzzles() {
	cols, rows := w.layout.grid()
	number := 0
	for _, chapter := range w.book.Chapters {
		if chapter.Title != "" {
			number++
		}
		next := w.openChapter(chapter, number)
		for i := chapter.Start; i < chapter.Start+chapter.Count; i++ {
			alone := cellSize(w.book.Entries[i].Diagram(), w.slot(0)) < w.leastCell
			if next >= cols*rows || alone && next > 0 {
				w.newSheet()
				next = 0
			}
			w.page().puzzle = cmp.Or(w.page().puzzle, i+1)
			w.at = w.slot(next).Point
			w.bookmark(w.book.Heading(i), 1)
			if alone {
				w.puzzleAlone(i)
				next = cols * rows
			} else {
				w.puzzle(i, w.slot(next))
				next++
			}
		}
	}
}

// sheet is the part of a page that puzzles fill.
func (w *writer) sheet() box {
	body := w.layout.body()
	if !w.layout.includes("cover") {
		body.Y, body.height = body.Y+mastheadHeight, body.height-mastheadHeight
	}
	return body
}

// newSheet starts a page of puzzles. With no cover, it says whose they are and what the game is.
func (w *writer) newSheet() {
	w.newPage()
	if !w.layout.includes("cover") {
		goal := "page.goal.simple"
		if w.has(isAdvanced) {
			goal = map[bool]string{false: "page.goal.advanced", true: "booklet.goals"}[w.has(isSimple)]
		}
		w.set(w.at.Plus(0, -4), wrapAtMost(w.credit(w.book.Title, w.book.Author), chapterType, w.column.width, 1),
			wrap(w.book.Say.Say(goal), smallType, w.column.width))
	}
	w.column = w.sheet()
	w.at = w.column.Point
}

// openChapter starts a chapter on a new page, and returns how many slots its words take:
// none if it has none, one if they fit, and else whole rows.
func (w *writer) openChapter(chapter export.Chapter, number int) (slots int) {
	say := w.book.Say
	entry := listing{number: strconv.Itoa(number), title: chapter.Title, note: say.Say("game.puzzle", "n", chapter.Start+1)}
	if chapter.Count > 1 {
		entry.note = say.Say("booklet.range", "first", chapter.Start+1, "last", chapter.Start+chapter.Count)
	}
	if chapter.Title == "" {
		entry.number, entry.title = "", say.Say("booklet.puzzles")
	}
	w.part = entry.title
	w.newSheet()
	w.bookmark(entry.title, 0)
	entry.page = w.page()
	w.contents = append(w.contents, entry)
	if chapter.Title+chapter.Introduction == "" {
		return 0
	}
	cols, _ := w.layout.grid()
	slot, inSlot := w.slot(0), opensIn(w.slot(0), chapter)
	if inSlot {
		w.column.width = slot.width
	}
	if width := w.column.width; chapter.Title != "" {
		w.at = w.set(w.at,
			wrap(say.Say("game.chapter", "n", number), draw.Type{Size: 4.2, Colour: draw.Grey, Bold: true}, width),
			wrapAtMost(chapter.Title, chapterType, width, mostTitleLines))
		w.rule(w.at, width, 0.6)
		caption := wrapAtMost(w.credit(entry.note, chapter.Author), draw.Type{Size: 3.7, Colour: draw.Grey}, width, 2)
		w.at = w.set(w.at.Plus(0, 2), caption).Plus(0, 5)
	}
	if w.prose(chapter.Introduction, introductionType); inSlot {
		w.column = w.sheet()
		return 1
	}
	return cols * int(math.Ceil((w.at.Y-w.column.Y)/(slot.height+rowGap)))
}

// opensIn reports whether a chapter's words fit in the place of one puzzle, with no word broken.
func opensIn(slot box, chapter export.Chapter) bool {
	const aroundTitle = 28 // the chapter's number, and its caption
	title, introduction := wrap(chapter.Title, chapterType, slot.width), wrap(chapter.Introduction, introductionType, slot.width)
	height := aroundTitle + heightOf(title, introduction) + float64(2*strings.Count(chapter.Introduction, "\n")+1)*introduction.gap
	return height <= slot.height && len(title.lines) <= mostTitleLines && strings.Join(title.lines, " ") == chapter.Title
}

// credit returns a caption with its author, if there is one.
func (w *writer) credit(caption, author string) string {
	return text.JoinSome(" · ", caption, w.book.Byline(author))
}

// puzzleAlone gives a puzzle the whole page, sideways if it is too wide even for that.
func (w *writer) puzzleAlone(i int) {
	body, diagram := w.column, w.book.Entries[i].Diagram()
	sideways := box{body.Plus(0, body.height), body.height, body.width}
	if upright := cellSize(diagram, body); upright < 1.5*leastCell && upright < cellSize(diagram, sideways) {
		w.on.TransformBegin()
		defer w.on.TransformEnd()
		w.on.TransformRotate(90, sideways.X, sideways.Y)
		body = sideways
	}
	w.puzzle(i, body)
}

// slot returns the place of a puzzle on its page, counted in reading order.
func (w *writer) slot(i int) box {
	body := w.sheet()
	cols, rows := w.layout.grid()
	across, down := (body.width+columnGap)/float64(cols), (body.height+rowGap)/float64(rows)
	return box{body.Plus(float64(i%cols)*across, float64(i/cols)*down), across - columnGap, down - rowGap}
}

func cellSize(d draw.Diagram, slot box) float64 {
	cols, rows := d.Size()
	return min(slot.width/max(cols, usualSpan), (slot.height-headerHeight)/max(rows, usualSpan))
}

func (w *writer) puzzle(i int, slot box) {
	const pipPitch = 2.9
	entry, title, room := w.book.Entries[i], w.book.Heading(i), slot.width-6*pipPitch
	face := headingType
	if export.Width(title, face) > room { // a long title takes a second line, and the diagram gives way
		face.Size = 3.5
	}
	at := w.set(slot.Point, wrapAtMost(title, face, room, 2)).Plus(0, -0.8)
	draw.PaintDifficulty(w, slot.Plus(slot.width, 2.6), pipPitch, entry.Difficulty)
	w.rule(at, slot.width, 0.2)

	task, caption := w.book.Task(entry), w.credit(w.book.Caption(entry), entry.Author)
	at.Y += 1.2
	below := w.set(at, wrap(task, noteType, slot.width))
	if export.Width(task, noteType)+export.Width(caption, smallType)+3 > slot.width {
		below = w.set(below.Plus(0, -1), wrapAtMost(caption, smallType, slot.width, 2))
	} else {
		w.Text(at.Plus(slot.width, noteType.Size), caption, aligned(smallType, draw.Right))
	}
	at = below

	slot.height -= at.Y - slot.Y - headerHeight
	diagram := entry.Diagram()
	cell := cellSize(diagram, slot)
	cols, _ := diagram.Size()
	diagram.Paint(w, at.Plus((slot.width-cols*cell)/2, 0), cell, w.book.Hands())
}
