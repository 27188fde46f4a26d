package puzzle

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// The versions of the puzzle file and of pack.yaml. A file is written in the oldest
// format that has all its keys, so that older programs read all that they can.
const (
	// Format is the format of a file that needs none of the keys that format 2 added.
	Format = 1
	// NewestFormat is the newest format that this package reads. Format 2 adds the keys
	// lone_tile, save_in, author, translations, introduction and chapters.
	NewestFormat = 2
)

// Marshal returns the puzzle as a puzzle file, in the coordinates of [Puzzle.Framed].
// The same puzzle always gives the same bytes. A puzzle that [Read] would refuse,
// such as one with a difficulty of 9, is an error.
func (p Puzzle) Marshal() ([]byte, error) {
	p = p.Framed()
	var file fileWriter
	file.format(p.Author != "" || len(p.Translations) > 0 || p.SaveIn != 0 || p.Position.rules.LoneTile != LoneTileNow)
	file.text("id", p.ID)
	file.text("title", p.Title)
	file.text("author", p.Author)
	file.translations(p.Translations)
	file.put("variant", p.Position.rules.Variant.String())
	if p.Position.rules.TileSet != (TileSet{}) {
		file.list("tiles", strings.Split(p.Position.rules.TileSet.String(), ","))
	}
	if p.Position.rules.LoneTile != LoneTileNow {
		file.put("lone_tile", p.Position.rules.LoneTile.String())
	}
	file.put("to_move", p.Position.toMove.String())
	file.put("table", "|\n  "+strings.Join(tableRows(p.Position), "\n  "))
	file.number("win_in", p.WinIn)
	file.number("save_in", p.SaveIn)
	file.text("unique", p.Unique.String())
	file.list("solution", text.Names(p.Solution))
	file.number("difficulty", p.Difficulty)
	file.list("themes", p.Themes)
	file.list("game", text.Names(p.Game))
	if err := file.userKeys(p.UserKeys); err != nil {
		return nil, err
	}
	for _, err := range Read("", bytes.NewReader(file.Bytes()), ReadOptions{}) {
		if err != nil {
			return nil, fmt.Errorf("the puzzle cannot be written: %w", faultAt(0, "", err).Err)
		}
	}
	return file.Bytes(), nil
}

// tableRows draws a framed position, with its columns lined up.
func tableRows(p Position) []string {
	topLeft, bottomRight := p.Bounds()
	widths := make([]int, topLeft.Col+bottomRight.Col+1)
	for _, tile := range p.Tiles() {
		widths[tile.Cell.Col] = max(widths[tile.Cell.Col], len(tile.String()))
	}
	rows := make([]string, topLeft.Row+bottomRight.Row+1)
	for row := range rows {
		var line strings.Builder
		for col, width := range widths {
			token := "."
			if tile, found := p.At(Cell{col, row}); found {
				token = tile.String()
			}
			fmt.Fprintf(&line, "%-*s ", width, token)
		}
		rows[row] = strings.TrimRight(line.String(), " ")
	}
	return rows
}

// fileWriter writes the keys of one mapping, and leaves out those with a zero value.
type fileWriter struct{ bytes.Buffer }

func (w *fileWriter) put(key, value string) { w.WriteString(key + ": " + value + "\n") }

func (w *fileWriter) format(hasNewKeys bool) {
	if hasNewKeys {
		w.number("format", NewestFormat)
	} else {
		w.number("format", Format)
	}
}

// nest writes a key whose value is what inner holds.
func (w *fileWriter) nest(key string, inner *fileWriter) {
	if inner.Len() > 0 {
		w.WriteString(key + ":\n" + inner.indented())
	}
}

// indented returns what has been written, two columns further in.
func (w *fileWriter) indented() string {
	var out strings.Builder
	for line := range strings.Lines(w.String()) {
		if line != "\n" {
			out.WriteString("  ")
		}
		out.WriteString(line)
	}
	return out.String()
}

func (w *fileWriter) text(key, value string) {
	if value != "" {
		w.put(key, Text(value))
	}
}

func (w *fileWriter) number(key string, value int) {
	if value != 0 {
		w.put(key, strconv.Itoa(value))
	}
}

func (w *fileWriter) list(key string, items []string) {
	written := make([]string, len(items))
	for i, item := range items {
		written[i] = String(item)
	}
	if len(items) > 0 {
		w.put(key, "["+strings.Join(written, ", ")+"]")
	}
}

func (w *fileWriter) userKeys(keys []UserKey) error {
	for _, key := range keys {
		if !isUserKey(key.Name) {
			return fmt.Errorf("the user's key %s does not start with x-", quoteShort(key.Name))
		}
		value, err := parseYAML(key.YAML + "\n")
		switch {
		case err != nil:
			return fmt.Errorf("the value of %s: %w", quoteShort(key.Name), err)
		case value == nil:
			w.put(String(key.Name), "null")
		default:
			w.put(String(key.Name), Value(value))
		}
	}
	return nil
}
