package pdf

import (
	"strconv"

	"github.com/fivefive-puzzles/fivefive/internal/game/draw"
)

// hints sets every puzzle's first hint, and then every second one, so that a reader who
// looks up the one does not see the other. The last hint is the key, and is left out.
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
		for i, lesson := range w.lessons {
			var hint paragraph
			if rank < len(lesson.Hints)-1 {
				hint = w.wrap(lesson.Hints[rank], noteType, w.column.width-indent)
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
