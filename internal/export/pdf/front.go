package pdf

import (
	"strconv"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// front sets the contents and the introduction.
func (w *writer) front() {
	w.newPart(w.book.Say.Say("booklet.contents"))
	for _, entry := range w.contents {
		w.list(entry)
	}
	if w.book.Introduction != "" {
		const leastRoom = 25
		w.at.Y += 12
		w.need(leastRoom)
		heading := w.book.Say.Say("booklet.introduction")
		w.bookmark(heading, 0)
		w.prose(heading, draw.Type{Size: 5, Colour: draw.Ink, Bold: true})
		w.prose(w.book.Introduction, proseType)
	}
}

func (w *writer) cover() {
	w.part = ""
	w.newPage()
	body, say := w.column, w.book.Say
	centred := func(text string, size float64, colour draw.RGB, bold bool, most int) paragraph {
		return wrapAtMost(text, draw.Type{Size: size, Colour: colour, Bold: bold, Align: draw.Centre}, body.width, most)
	}
	at := body.Plus(body.width/2, 0.16*body.height)
	if name := say.Say("game.name"); !strings.Contains(w.book.Title, "5/5") {
		at = w.set(at, centred(name, 7, draw.Grey, true, 1))
	}
	at = w.set(at, centred(w.book.Title, 13, draw.Ink, true, 4), centred(w.book.Author, 6, draw.Ink, false, 2))

	const cell = 24
	emblem := [...]puzzle.Strokes{0, puzzle.Down, puzzle.Vertical | puzzle.Down | puzzle.Up, puzzle.Up, puzzle.Vertical}
	at.Y += 32
	for i, shown := range emblem {
		draw.PaintTile(w, at.Plus(float64(i-2)*cell, 0), cell, puzzle.Colour(i%2), shown|puzzle.Horizontal)
	}

	tagline, facts := "booklet.tagline.win", []string{say.Say("game.puzzles", "n", len(w.book.Entries))}
	if w.has(isSave) {
		tagline = "booklet.tagline.save"
	}
	if w.has(isSimple) {
		facts = append(facts, say.Say("game.variant.simple"))
	}
	if w.has(isAdvanced) {
		facts = append(facts, say.Say("game.variant.advanced"))
	}
	w.set(at.Plus(0, 32), centred(say.Say(tagline), 6.5, draw.Ink, false, 1), centred(strings.Join(facts, " · "), 4.5, draw.Grey, false, 1))
}

// listing is an entry of the contents. A chapter has a number, and its puzzles as a note.
type listing struct {
	number, title, note string
	page                *page
}

// list sets an entry of the contents, with dots that lead to its page.
func (w *writer) list(entry listing) {
	const indent, numberWidth = 9, 14
	face := draw.Type{Size: 4.2, Colour: draw.Ink, Bold: entry.note != ""}
	title := wrapAtMost(entry.title, face, w.column.width-indent-2*numberWidth, 2)
	title.gap = 0
	note := wrap(entry.note, smallType, w.column.width)
	height := heightOf(title, note)
	w.need(height)
	w.set(w.at, wrap(entry.number, face, indent))
	w.set(w.at.Plus(indent, 0), title, note)

	last, plain := len(title.lines)-1, draw.Type{Size: face.Size, Colour: draw.Ink, Align: draw.Right}
	baseline := w.at.Plus(0, (1+float64(last)*leading)*face.Size)
	from := baseline.Plus(indent+export.Width(title.lines[last], face)+3, 0)
	w.Line(baseline.Plus(w.column.width-numberWidth, 0), from, draw.Pen{Outline: draw.Grey, Width: 0.2, Dash: 0.4})
	w.Text(baseline.Plus(w.column.width, 0), strconv.Itoa(entry.page.number), plain)
	place := box{w.at, w.column.width, height}
	w.later(func() { w.link(place, entry.page) })
	w.at.Y += height + 2
}
