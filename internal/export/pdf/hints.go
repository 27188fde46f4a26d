package pdf

import (
	"strconv"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
)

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
