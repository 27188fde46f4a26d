package pdf

import (
	"strconv"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/explain"
	"github.com/fivefive-puzzles/fivefive/internal/export"
)

const (
	// A solution's diagram has cells of solutionCell, unless it would outgrow solutionWidth.
	solutionCell  = 8.0
	solutionWidth = 70.0
	solutionGap   = 6.0
)

// solutions says how to read a solution, and sets each whole on one page, under the title of its chapter.
func (w *writer) solutions() {
	w.newListedPart(w.book.Say.Say("booklet.solutions"))
	w.section("booklet.reading", !w.handout, w.example("simple:b:1B/GBG/1BG b4 c4 b5"))
	for _, chapter := range w.book.Chapters {
		for i := range chapter.Count {
			w.solution(chapter.Start+i, chapter.Title)
			chapter.Title = ""
		}
	}
}

// solution sets the diagram of a main line beside its lesson, under the title of the
// chapter that it opens, if any.
func (w *writer) solution(i int, chapter string) {
	entry := w.book.Entries[i]
	if w.handout && len(w.book.Entries) > handful/2 { // there is no room for them, nor for their cells
		entry.Lesson.Variations, entry.Lesson.Try = nil, explain.Note{}
	}
	diagram := entry.Solved()
	cols, rows := float64(diagram.Frame.Cols)+draw.Gutter, float64(diagram.Frame.Rows)+draw.Gutter
	const headingHeight = 8
	room, gap := w.column.height, solutionGap
	if w.handout { // those still to come share the rest of the page
		gap /= 2
		room = (w.column.bottom()-w.at.Y)/float64(len(w.book.Entries)-i) - headingHeight - gap
	}
	cell := min(solutionCell, solutionWidth/max(cols, rows), max(room/rows, leastHandoutCell))
	picture, above := box{width: min(solutionWidth, max(cols*cell, 1.3*room)) + solutionGap}, 0.0
	if cell < w.leastCell { // a large table goes above its lesson
		cell = min(leastCell, w.column.width/cols, w.column.height/2/rows)
		picture.width, above = 0, rows*cell+solutionGap
	}
	picture.height = rows*cell - above
	lesson := w.lesson(entry, picture, room)
	height := above + max(picture.height, heightOf(lesson...))
	title := wrapAtMost(chapter, draw.Type{Size: 5, Colour: draw.Ink, Bold: true}, w.column.width, 2)
	heading := wrapAtMost(w.book.Heading(i), bold(proseType), w.column.width, 2)
	w.need(heightOf(title, heading) + 1 + height)
	if chapter != "" {
		w.bookmark(chapter, 1)
	}
	w.refer(i, "booklet.see.solutions")
	w.at = w.set(w.at, title, heading).Plus(0, 1)
	w.rule(w.at.Plus(0, -1.6), w.column.width, 0.2)

	table := w.at.Plus(draw.Gutter*cell, draw.Gutter*cell)
	diagram.PaintCoordinates(w, table, cell)
	diagram.PaintTable(w, table, cell)
	w.set(w.at.Plus(0, above), lesson...)
	w.at.Y += height + gap
}

// lesson returns the words of a solution: the main line and the idea, in smaller type if need
// be, and as far as there is room, what the key does, the other defences and the best try.
// They stand beside a picture, and those that outgrow it go below, across the page.
func (w *writer) lesson(entry export.Entry, picture box, room float64) []paragraph {
	const leastSize = 2.5
	lesson, variations := entry.Lesson, ""
	for _, variation := range lesson.Variations {
		variations += "\n•\u00a0" + variation.Text
	}
	parts := [][2]string{{"idea", lesson.Idea}, {"key", lesson.Key.Text}, {"variations", variations}, {"try", lesson.Try.Text}}
	if isSave(entry) && variations != "" { // they are its lesser tries
		parts = append(parts[:2], [2]string{"tries", "•\u00a0" + lesson.Try.Text + variations})
	}
	left, face := picture.width, noteType
	labelled := func(part [2]string) paragraph {
		p := wrap(export.Unbroken(part[1]), face, w.column.width-left-labelWidth)
		p.label, p.left = w.book.Say.Say("booklet.lesson."+part[0]), left+labelWidth
		return p
	}
	all := []paragraph{wrap(entry.MainLine(), bold(proseType), w.column.width-left)}
	for all[0].left = left; face.Size > leastSize && heightOf(all[0], labelled(parts[0])) > room; {
		face.Size -= 0.1
	}
	all = append(all, labelled(parts[0]))
	for _, part := range parts[1:] {
		p, used := labelled(part), heightOf(all...)
		if len(p.lines) > 0 && left > 0 && !w.handout && used+heightOf(p) > picture.height {
			left = 0
			p = labelled(part)
			p.above = max(0, picture.height+2-used)
		}
		if used+heightOf(p) > room {
			break
		}
		all = append(all, p)
	}
	return all
}

// hints sets every puzzle's first hint, then every second one and every third, so that
// a reader who looks up one does not see the next.
func (w *writer) hints() {
	const indent, leastRoom = 13, 30
	say := w.book.Say
	w.newListedPart(say.Say("booklet.hints.heading"))
	w.prose(say.Say("booklet.hints.text"), proseType)
	for rank, name := range []string{"first", "second", "third"} {
		heading := say.Say("booklet.hints." + name)
		w.at.Y += 5
		w.need(leastRoom)
		w.bookmark(heading, 1)
		w.prose(heading, headingType)
		for i, entry := range w.book.Entries {
			hint := wrap(entry.Lesson.Hints[rank], noteType, w.column.width-indent)
			w.need(heightOf(hint))
			w.Text(w.at.Plus(indent-3, noteType.Size), strconv.Itoa(i+1), aligned(bold(noteType), draw.Right))
			if rank == 0 {
				w.refer(i, "booklet.see.hints")
			}
			w.at.Y = w.set(w.at.Plus(indent, 0), hint).Y
		}
	}
}
