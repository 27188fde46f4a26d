// Package html writes puzzles as one web page that works offline.
//
// The page knows no rules. [Answer] works out beforehand what comes of every legal
// move, and the script only looks that up and shows it.
package html

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html/template"

	"github.com/fivefive-puzzles/fivefive/internal/base/text"
	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/internal/export/locale"
	"github.com/fivefive-puzzles/fivefive/internal/export/svg"
	"github.com/fivefive-puzzles/fivefive/internal/game/draw"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

//go:embed page.html page.css script/*.js
var sources embed.FS

// Write returns the page for a book, given the answers to each of its entries.
func Write(book export.Book, answers []Answers) ([]byte, error) {
	data, err := pack(book, answers)
	if err != nil {
		return nil, err
	}
	script, err := join("script/data.js", "script/view.js", "script/board.js", "script/progress.js",
		"script/attempt.js", "script/panel.js", "script/main.js")
	if err != nil {
		return nil, err
	}
	style, err := join("page.css")
	if err != nil {
		return nil, err
	}
	layout, err := template.ParseFS(sources, "page.html")
	if err != nil {
		return nil, err
	}
	hash := sha256.Sum256(script)
	var out bytes.Buffer
	err = layout.Execute(&out, map[string]any{
		"Title":      text.Printable(book.Title),
		"Words":      book.Words,
		"ScriptHash": base64.StdEncoding.EncodeToString(hash[:]),
		// None of these four holds a user's text as it was written.
		"Data":   template.HTML(data),
		"Shapes": template.HTML(shapes()),
		"Style":  template.CSS(style),
		"Script": template.JS(script),
	})
	return out.Bytes(), err
}

// join returns source files end to end, with the line ends that a browser hashes.
func join(names ...string) ([]byte, error) {
	var joined []byte
	for _, name := range names {
		source, err := sources.ReadFile(name)
		if err != nil {
			return nil, err
		}
		joined = append(joined, bytes.ReplaceAll(source, []byte("\r\n"), []byte("\n"))...)
	}
	return joined, nil
}

// pack returns the page's data as JSON, gzipped, in base 64.
func pack(book export.Book, answers []Answers) (string, error) {
	data := struct {
		Words   *locale.Words `json:"words"`
		Puzzles []puzzleData  `json:"puzzles"`
	}{Words: book.Words}
	for i, entry := range book.Entries {
		frame := entry.Diagram().Frame
		last := frame.Cell(frame.Cols-1, frame.Rows-1)
		data.Puzzles = append(data.Puzzles, puzzleData{
			ID:         entry.ID,
			Heading:    book.Words.Heading(i+1, text.Printable(entry.Title)),
			Task:       book.Words.Task(entry.Puzzle),
			Caption:    book.Caption(entry),
			Difficulty: entry.Difficulty,
			Player:     int(entry.Position.ToMove()),
			Frame:      [4]int{frame.TopLeft.Col, frame.TopLeft.Row, last.Col, last.Row},
			Nodes:      answers[i].nodes,
		})
	}
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	if err := json.NewEncoder(zipper).Encode(data); err != nil {
		return "", err
	}
	err := zipper.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes()), err
}

// shapes returns the drawing model's parts for the script to place, each centred on
// the origin in a cell of size 1.
func shapes() string {
	var c svg.Canvas
	var origin draw.Point
	define := func(id string, paint func()) {
		c.Printf("<g id=%q>", id)
		paint()
		c.WriteString("</g>")
	}
	for _, colour := range []puzzle.Colour{puzzle.Blue, puzzle.Green} {
		define(fmt.Sprint("body-", int(colour)), func() { draw.PaintBody(&c, origin, 1, colour) })
	}
	for shown := range 2 * puzzle.Up {
		define(fmt.Sprint("strokes-", int(shown)), func() { draw.PaintStrokes(&c, origin, 1, shown) })
	}
	define("stranded", func() { draw.PaintStranded(&c, origin, 1) })
	define("glow", func() { draw.PaintGlow(&c, origin, 1) })
	for _, step := range []draw.Point{{X: 1}, {Y: 1}, {X: 1, Y: 1}, {X: 1, Y: -1}} {
		define(fmt.Sprintf("win-%g-%g", step.X, step.Y), func() {
			draw.PaintWin(&c, origin, draw.Point{X: 4 * step.X, Y: 4 * step.Y}, 1)
		})
	}
	return c.String()
}
