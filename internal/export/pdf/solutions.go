package pdf

import (
	"regexp"
	"strings"
	"sync"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
)

const (
	// A solution's diagram has cells of solutionCell, unless it would outgrow solutionWidth.
	solutionCell  = 6.0
	solutionWidth = 54.0
	solutionGap   = 5.0
	// advancedScale enlarges both for tiles that bear strokes as well as a number.
	advancedScale = 1.25
)

// solutions says how to read a solution, and sets each whole on one page, under the title of its chapter.
func (w *writer) solutions() {
	w.newListedPart(w.book.Say.Say("booklet.solutions"))
	w.section("booklet.reading", w.example("simple:b:1B/GBG/1BG", "b4 c4 b5"))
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
	diagram, err := draw.Numbered(entry.Position, entry.Solution)
	w.pdf.SetError(err)
	cols, rows := float64(diagram.Frame.Cols)+draw.Gutter, float64(diagram.Frame.Rows)+draw.Gutter
	scale := 1.0
	if isAdvanced(entry) {
		scale = advancedScale
	}
	cell := scale * min(solutionCell, solutionWidth/max(cols, rows))
	indent := scale*solutionWidth + solutionGap
	lesson := w.lesson(i, w.column.width-indent)
	height := max(rows*cell, heightOf(lesson...))
	if cell < leastCell { // a large table goes above its lesson
		cell, indent = min(leastCell, w.column.width/cols, w.column.height/2/rows), 0
		lesson = w.lesson(i, w.column.width)
		height = rows*cell + solutionGap + heightOf(lesson...)
	}
	if chapter != "" && w.at.Y > w.column.Y {
		w.at.Y += 2
	}
	title := w.wrapAtMost(chapter, draw.Type{Size: 5, Colour: draw.Ink, Bold: true}, w.column.width, 2)
	heading := w.wrapAtMost(w.book.Heading(i), bold(proseType), w.column.width, 2)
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
	w.at.Y += height + solutionGap
}

// moveNumber matches the number of a move, which is never left at the end of a line.
var moveNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(^|[ (\x{a0}])(\d+[.…]) ([a-z_])`) })

// lesson returns the words of a solution: the main line, the idea, what the key does,
// the other defences and the best try.
func (w *writer) lesson(i int, width float64) []paragraph {
	entry, lesson, say := w.book.Entries[i], w.lessons[i], w.book.Say
	wrap := func(words string, face draw.Type, width float64) paragraph {
		return w.wrap(moveNumber().ReplaceAllString(words, "$1$2"+noBreakSpace+"$3"), face, width)
	}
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
		indent = max(indent, w.width(part.label, bold(smallType))+3)
	}
	mainLine := strings.Join(draw.NumberedMoves(entry.Position, entry.Position.ToMove(), 0, entry.Solution), "   ")
	all := []paragraph{wrap(mainLine, bold(proseType), width)}
	for _, part := range parts {
		for i, words := range part.texts {
			p := wrap(words, noteType, width-indent)
			if p.indent = indent; i == 0 {
				p.label = part.label
			}
			if i < len(part.texts)-1 {
				p.gap = 0
			}
			all = append(all, p)
		}
	}
	return all
}
