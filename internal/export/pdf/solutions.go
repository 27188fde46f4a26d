package pdf

import (
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/explain"
	"github.com/fivefive-puzzles/fivefive/internal/export"
)

const (
	// A solution's diagram has cells of solutionCell, unless it would outgrow solutionWidth.
	solutionCell  = 8.5
	solutionWidth = 76.0
	solutionGap   = 6.0
)

// solutions says how to read a solution, and sets each whole on one page, under the title of its chapter.
func (w *writer) solutions() {
	w.newListedPart(w.book.Say.Say("booklet.solutions"))
	if !w.handout {
		w.section("booklet.reading", w.example("simple:b:1B/GBG/1BG", "b4 c4 b5"))
	}
	for _, chapter := range w.chapters() {
		for i := chapter.Start; i < chapter.Start+chapter.Count; i++ {
			title := ""
			if i == chapter.Start {
				title = chapter.Title
			}
			w.solution(i, title)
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
	diagram, err := entry.Solved()
	w.pdf.SetError(err)
	cols, rows := float64(diagram.Frame.Cols)+draw.Gutter, float64(diagram.Frame.Rows)+draw.Gutter
	const headingHeight = 8
	room, gap := w.column.height, solutionGap
	if w.handout { // those still to come share the rest of the page
		gap /= 2
		room = (w.column.bottom()-w.at.Y)/float64(len(w.book.Entries)-i) - headingHeight - gap
	}
	cell := min(solutionCell, solutionWidth/max(cols, rows), max(room/rows, leastHandoutCell))
	indent := min(solutionWidth, max(cols*cell, 1.3*room)) + solutionGap
	lesson := w.lesson(entry, w.column.width-indent, room)
	height := max(rows*cell, heightOf(lesson...))
	if cell < w.leastCell() { // a large table goes above its lesson
		cell, indent = min(leastCell, w.column.width/cols, w.column.height/2/rows), 0
		lesson = w.lesson(entry, w.column.width, room)
		height = rows*cell + solutionGap + heightOf(lesson...)
	}
	if chapter != "" && w.at.Y > w.column.Y {
		w.at.Y += 2
	}
	title := wrapAtMost(chapter, draw.Type{Size: 5, Colour: draw.Ink, Bold: true}, w.column.width, 2)
	heading := wrapAtMost(w.book.Heading(i), bold(proseType), w.column.width, 2)
	w.need(heightOf(title, heading) + 1 + height)
	if chapter != "" {
		w.bookmark(chapter, 1)
	}
	w.solutionOn = append(w.solutionOn, w.page())
	w.at = w.set(w.at, title, heading).Plus(0, 1)
	w.rule(w.at.Plus(0, -1.6), w.column.width, 0.2)

	table := w.at.Plus(draw.Gutter*cell, draw.Gutter*cell)
	diagram.PaintCoordinates(w, table, cell)
	diagram.PaintTable(w, table, cell)
	if indent == 0 {
		w.set(w.at.Plus(0, rows*cell+solutionGap), lesson...)
	} else {
		w.set(w.at.Plus(indent, 0), lesson...)
	}
	w.at.Y += height + gap
}

// lesson returns the words of a solution: the main line and the idea, in smaller type if need
// be, and as far as there is room, what the key does, the other defences and the best try.
func (w *writer) lesson(entry export.Entry, width, room float64) []paragraph {
	lesson, say := entry.Lesson, w.book.Say
	var variations []string
	for _, variation := range lesson.Variations {
		variations = append(variations, variation.Text)
	}
	parts := []struct {
		label string
		texts []string
	}{
		{say.Say("booklet.lesson.idea"), []string{lesson.Idea}},
		{say.Say("booklet.lesson.key"), []string{lesson.Key.Text}},
		{say.Say("booklet.lesson.variations"), variations},
		{say.Say("booklet.lesson.try"), []string{lesson.Try.Text}},
	}
	if isSave(entry) && len(variations) > 0 { // they are its lesser tries
		parts = parts[:3]
		parts[2].label, parts[2].texts = say.Say("booklet.lesson.tries"), append([]string{lesson.Try.Text}, variations...)
	}
	indent := 0.0
	for _, part := range parts {
		indent = max(indent, export.Width(part.label, bold(smallType))+3)
	}
	mainLine := strings.Join(draw.NumberedMoves(entry.Position, entry.Position.ToMove(), 0, entry.Solution), "   ")
	all := []paragraph{wrap(export.Unbroken(mainLine), bold(proseType), width)}
	const leastSize = 2.5
	face := noteType
	for face.Size > leastSize && heightOf(all[0], wrap(export.Unbroken(lesson.Idea), face, width-indent)) > room {
		face.Size -= 0.1
	}
	for rank, part := range parts {
		before := len(all)
		for i, words := range part.texts {
			p := wrap(export.Unbroken(words), face, width-indent)
			if p.indent = indent; i == 0 {
				p.label = part.label
			}
			if i < len(part.texts)-1 {
				p.gap = 0
			}
			all = append(all, p)
		}
		if rank > 0 && heightOf(all...) > room {
			return all[:before]
		}
	}
	return all
}
