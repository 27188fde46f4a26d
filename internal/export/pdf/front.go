package pdf

import (
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/internal/game/draw"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

func (w writer) cover() {
	w.pdf.AddPage()
	body, say := w.body(), w.book.Words
	at := body.Plus(body.width/2, 0.2*body.height)
	if !strings.Contains(w.book.Title, "5/5") {
		w.Text(at, "Le 5/5", draw.Type{Size: 7, Colour: draw.Grey, Bold: true, Align: draw.Centre})
	}
	title := draw.Type{Size: 13, Colour: draw.Ink, Bold: true, Align: draw.Centre}
	at = w.lines(at.Plus(0, 4), w.wrapAtMost(w.book.Title, title, body.width, 4), title)

	const cell = 24
	emblem := [...]puzzle.Strokes{
		0, puzzle.Down, puzzle.Vertical | puzzle.Down | puzzle.Up, puzzle.Up, puzzle.Vertical,
	}
	at.Y += 34
	for i := range emblem {
		draw.PaintBody(w, at.Plus(float64(i-2)*cell, 0), cell, puzzle.Colour(i%2))
	}
	for i, shown := range emblem {
		draw.PaintStrokes(w, at.Plus(float64(i-2)*cell, 0), cell, shown|puzzle.Horizontal)
	}

	at = w.lines(at.Plus(0, 32), []string{say.Tagline}, draw.Type{Size: 6.5, Colour: draw.Ink, Align: draw.Centre})
	contents := say.Count(len(w.book.Entries))
	for variant, name := range say.Variants {
		if slices.ContainsFunc(w.book.Entries, func(e export.Entry) bool { return int(e.Position.Variant()) == variant }) {
			contents += " · " + name
		}
	}
	w.lines(at.Plus(0, 2), []string{contents}, draw.Type{Size: 4.5, Colour: draw.Grey, Align: draw.Centre})
}

// ruleExamples illustrate a win under each rule, and stranded tiles.
var ruleExamples = [...]string{
	"simple:g:4B/1G1B/1GBG/1BG/B",
	"advanced:g:Bd/1Ghd1Gv/1BhvBdu/2GhvGvd/4Bhvd",
	"simple:g:1BG/GBBG2G/1GBBG1B/BGGB/1BG",
}

func (w writer) rules() {
	say := w.book.Words
	body := w.newChapter(say.Booklet.Rules)
	at := body.Point
	for _, section := range append(slices.Clone(say.Rules), say.Booklet.Notation) {
		at = w.paragraph(at, section.Heading, draw.Type{Size: 4.1, Colour: draw.Ink, Bold: true}, body.width)
		at = w.paragraph(at.Plus(0, 0.4), section.Text, draw.Type{Size: 3.7, Colour: draw.Ink}, body.width).Plus(0, 3.2)
	}
	const captionHeight, exampleRows = 9, 5
	cell := min(7, (body.Y+body.height-at.Y-captionHeight-3)/exampleRows)
	captions := [...]string{say.Variants[puzzle.Simple], say.Variants[puzzle.Advanced], say.Stranded}
	for i, notation := range ruleExamples {
		p, err := puzzle.ParsePosition(notation)
		if err != nil {
			w.pdf.SetError(err)
			return
		}
		example := draw.New(p)
		example.Frame = draw.Around(p, 0)
		top := at.Plus((float64(i)+0.5)*body.width/float64(len(ruleExamples)), 3)
		example.PaintTable(w, top.Plus(-float64(example.Frame.Cols)*cell/2, 0), cell)
		w.Text(top.Plus(0, exampleRows*cell+5.5), captions[i], draw.Type{Size: 3.2, Colour: draw.Grey, Align: draw.Centre})
	}
}
