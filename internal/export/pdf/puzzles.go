package pdf

import (
	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/internal/game/draw"
)

const (
	rowGap       = 6.0
	headerHeight = 12.5
	// A table whose cells would be smaller than leastCell gets a page to itself.
	leastCell = 4.0
	// usualSpan sets the greatest size of a cell, so that most diagrams share a scale.
	usualSpan = 10.8
)

func (w writer) puzzles() {
	perPage := w.layout.PerPage
	used := perPage
	for i, entry := range w.book.Entries {
		alone := cellSize(entry.Diagram(), w.slot(0)) < leastCell
		if alone || used == perPage {
			w.newPage()
			used = 0
		}
		if i == 0 {
			w.pdf.Bookmark(w.book.Words.Page.AllPuzzles, 0, 0)
		}
		if alone {
			w.puzzleAlone(i+1, entry)
			used = perPage
		} else {
			w.puzzle(i+1, entry, w.slot(used))
			used++
		}
	}
}

// puzzleAlone gives a puzzle the whole page, sideways if it is too wide even for that.
func (w writer) puzzleAlone(number int, entry export.Entry) {
	body, diagram := w.body(), entry.Diagram()
	sideways := box{body.Plus(0, body.height), body.height, body.width}
	if upright := cellSize(diagram, body); upright >= 1.5*leastCell || upright >= cellSize(diagram, sideways) {
		w.puzzle(number, entry, body)
		return
	}
	w.pdf.TransformBegin()
	w.pdf.TransformRotate(90, sideways.X, sideways.Y)
	w.puzzle(number, entry, sideways)
	w.pdf.TransformEnd()
}

// slot returns the place of a puzzle on its page, counted in reading order.
func (w writer) slot(i int) box {
	body := w.body()
	cols, rows := w.layout.grid()
	across, down := (body.width+columnGap)/float64(cols), (body.height+rowGap)/float64(rows)
	return box{body.Plus(float64(i%cols)*across, float64(i/cols)*down), across - columnGap, down - rowGap}
}

func cellSize(d draw.Diagram, slot box) float64 {
	cols, rows := d.Size()
	return min(slot.width/max(cols, usualSpan), (slot.height-headerHeight)/max(rows, usualSpan))
}

func (w writer) puzzle(number int, entry export.Entry, slot box) {
	const pipPitch = 2.9
	say := w.book.Words
	heading := draw.Type{Size: 4, Colour: draw.Ink, Bold: true}
	room := slot.width - 6*pipPitch
	title := say.Heading(number, entry.Title)
	lines := w.wrapAtMost(title, heading, room, 1)
	if lines[0] != title { // a long title takes a second line, and the diagram gives way
		heading.Size = 3.5
		lines = w.wrapAtMost(title, heading, room, 2)
	}
	at := w.lines(slot.Point, lines, heading)
	draw.PaintDifficulty(w, slot.Plus(slot.width, 2.6), pipPitch, entry.Difficulty)
	w.Line(at.Plus(0, 0.4), at.Plus(slot.width, 0.4), draw.Pen{Outline: draw.Ink, Width: 0.2})

	task, caption := draw.Type{Size: 3.3, Colour: draw.Ink}, draw.Type{Size: 2.9, Colour: draw.Grey, Align: draw.Right}
	at.Y += 5
	w.Text(at, say.Task(entry.Puzzle), task)
	if w.width(say.Task(entry.Puzzle), task)+w.width(w.book.Caption(entry), caption)+2 > slot.width {
		at.Y += 4
	}
	w.Text(at.Plus(slot.width, 0), w.book.Caption(entry), caption)

	at.Y += 2
	slot.height -= at.Y - slot.Y - headerHeight
	diagram := entry.Diagram()
	cell := cellSize(diagram, slot)
	cols, _ := diagram.Size()
	diagram.Paint(w, at.Plus((slot.width-cols*cell)/2, 0), cell, say.Hands)
}
