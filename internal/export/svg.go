// Package svg draws puzzles as SVG images.
package export

import (
	"fmt"
	"unicode/utf8"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
)

// Lengths, in pixels.
const (
	cell       = 40
	padding    = 14
	lineHeight = 22
	leastWidth = 340
	titleSize  = 16
	noteSize   = 13
)

// Image returns the picture of one of a book's puzzles: its diagram, and below that
// its title, task, rules, difficulty and author. It holds nothing of the solution.
func Image(book Book, entry Entry) []byte {
	diagram := entry.Diagram()
	cols, rows := diagram.Size()
	width := max(cols*cell, leastWidth)
	var c Canvas
	diagram.Paint(&c, draw.Point{X: padding, Y: padding / 2}, cell, book.Hands())

	at := draw.Point{X: padding, Y: rows*cell + padding + lineHeight}
	task, title := book.Task(entry), Shown(entry.Title)
	if title != "" {
		c.Text(at, shorten(title, int(width/(0.62*titleSize))), draw.Type{Size: titleSize, Colour: draw.Ink, Bold: true})
		at.Y += lineHeight
	} else {
		title = task
	}
	c.Text(at, task, draw.Type{Size: 15, Colour: draw.Ink})
	at.Y += lineHeight
	note := draw.Type{Size: noteSize, Colour: draw.Grey}
	draw.PaintDifficulty(&c, at.Plus(width, -4), 13, entry.Difficulty)
	notes := book.Rules(entry)
	if author := Shown(entry.Author); author != "" {
		notes = append(notes, shorten(book.Say.Say("game.by", "author", author), int(width/(0.62*noteSize))))
	}
	for i, line := range notes {
		if i > 0 {
			at.Y += lineHeight
		}
		c.Text(at, line, note)
	}

	description := fmt.Sprintf("%s. %s. %s. %s", task, book.Caption(entry),
		book.Say.Say("game.difficulty", "n", entry.Difficulty), entry.Position)
	return fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="%[1]s" height="%[2]s" viewBox="0 0 %[1]s %[2]s" role="img" xml:lang="%[3]s" font-family="Helvetica, Arial, sans-serif">
<title>%[4]s</title>
<desc>%[5]s</desc>
<rect width="100%%" height="100%%" fill="#fff"/>
%[6]s</svg>
`, number(width+2*padding), number(at.Y+padding), book.Say.Lang, escape(title), escape(description), c.String())
}

// shorten cuts a text to a number of characters. The viewer picks the font, so its
// true width is unknown.
func shorten(title string, most int) string {
	if utf8.RuneCountInString(title) <= most {
		return title
	}
	return string([]rune(title)[:most-1]) + "…"
}
