package html

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"io/fs"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

//go:embed board/*.js board/*.css
var boardSources embed.FS

// Script returns the code as one classic script, whose names later scripts can use.
func Script() []byte {
	return Join(boardSources, "board/notation.js", "board/elements.js", "board/picture.js", "board/pointer.js", "board/hands.js", "board/board.js", "board/chooser.js")
}

// Style returns the style sheet: the colours, light and dark, buttons, and the board.
func Style() []byte { return Join(boardSources, "board/theme.css", "board/board.css") }

// Join returns embedded files end to end, with the line ends that a browser hashes.
func Join(files embed.FS, names ...string) []byte {
	var joined []byte
	for _, name := range names {
		source, err := fs.ReadFile(files, name)
		if err != nil {
			panic(err) // the name is misspelt in the program
		}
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
