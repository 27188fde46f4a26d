package pdf

import (
	"cmp"
	"strconv"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

// hints sets every puzzle's first hint, and then every second one, so that a reader who
// looks up the one does not see the other.
func (w *writer) hints() {
	const indent, leastRoom = 13, 30
	say := w.book.Say
	w.newListedPart(say.Say("booklet.hints.heading"))
	w.prose(say.Say("booklet.hints.text"), proseType)
	for rank, heading := range []string{say.Say("booklet.hints.first"), say.Say("booklet.hints.second")} {
		w.at.Y += 5
		w.need(leastRoom)
		w.bookmark(heading, 1)
		w.prose(heading, headingType)
		for i := range w.lessons {
			var hint paragraph
			if hints := w.hintsOf(i); rank < len(hints) {
				hint = w.wrap(hints[rank], noteType, w.column.width-indent)
				w.need(heightOf(hint))
				w.Text(w.at.Plus(indent-3, noteType.Size), strconv.Itoa(i+1), aligned(bold(noteType), draw.Right))
			}
			if rank == 0 {
				w.hintOn = append(w.hintOn, w.page())
			}
			w.at.Y = w.set(w.at.Plus(indent, 0), hint).Y
		}
	}
}

// hintsOf returns a puzzle's hints but the last, which is the key. The idea of its theme
// is the first, since it tells one puzzle from the next and names no cell.
func (w *writer) hintsOf(i int) []string {
	hints := w.lessons[i].Hints
	idea := analyze.Idea(w.book.Say, analyze.Leading(w.book.Entries[i].Themes))
	return append([]string{cmp.Or(idea, hints[0])}, hints[1:len(hints)-1]...)
}
