package html

import (
	"bytes"
	"fmt"
	"html/template"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Table is all that a script needs to draw a position, since it knows no rules.
type Table struct {
	// Origin is the name of Position's top left cell.
	Position string              `json:"position"`
	Origin   puzzle.Cell         `json:"origin"`
	ToMove   string              `json:"to_move"`
	Winner   string              `json:"winner,omitempty"`
	Hands    map[string][]string `json:"hands,omitempty"`
	Stranded []puzzle.Cell       `json:"stranded,omitempty"`
	Line     []puzzle.Cell       `json:"line,omitempty"`
}

// TableOf describes a position. Its cells keep their names.
func TableOf(p puzzle.Position) Table {
	cropped, origin := p.Crop()
	table := Table{Position: cropped.String(), Origin: origin, ToMove: p.ToMove().String(), Stranded: draw.Stranded(p), Line: p.Line()}
	if winner, finished := p.Winner(); finished {
		table.Winner = winner.String()
	}
	if p.Placing() {
		table.Hands = map[string][]string{"blue": text.Names(p.Hand(puzzle.Blue)), "green": text.Names(p.Hand(puzzle.Green))}
	}
	return table
}

// Script returns the code as one classic script, whose names later scripts can use.
func Script() []byte {
	return join("board/notation.js", "board/elements.js", "board/picture.js", "board/rules.js",
		"board/pointer.js", "board/hands.js", "board/board.js", "board/chooser.js")
}

// Style returns the style sheet: the colours, light and dark, buttons, and the board.
func Style() []byte { return join("board/theme.css", "board/board.css") }

// join returns embedded files end to end, with the line ends that a browser hashes.
func join(names ...string) (joined []byte) {
	for _, name := range names {
		source, _ := sources.ReadFile(name) // no page would work in the tests without it
		joined = append(joined, bytes.ReplaceAll(source, []byte("\r\n"), []byte("\n"))...)
	}
	return joined
}

// Shapes returns the element that a page with a board must hold. It defines the drawing
// model's parts for the script to place, each centred on the origin in a cell of size 1.
func Shapes() template.HTML {
	var c export.Canvas
	var origin draw.Point
	define := func(id string, paint func()) {
		c.Printf("<g id=%q>", id)
		paint()
		c.WriteString("</g>")
	}
	for _, colour := range []puzzle.Colour{puzzle.Blue, puzzle.Green} {
		for shown := range 2 * puzzle.Up {
			define(fmt.Sprintf("tile-%s-%s", colour, shown), func() { draw.PaintTile(&c, origin, 1, colour, shown) })
		}
	}
	define("stranded", func() { draw.PaintStranded(&c, origin, 1) })
	define("glow", func() { draw.PaintGlow(&c, origin, 1) })
	for _, step := range puzzle.Directions {
		define(fmt.Sprintf("win-%d-%d", step.Col, step.Row), func() {
			draw.PaintWin(&c, origin, origin.Plus(4*float64(step.Col), 4*float64(step.Row)), 1)
		})
	}
	return template.HTML(`<svg class="shapes" aria-hidden="true"><defs>` + c.String() + "</defs></svg>")
}
