// Package table writes a row for each puzzle, as CSV for spreadsheets or as JSON
// Lines for apps.
package table

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/fivefive-puzzles/fivefive/internal/base/text"
	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/internal/game/draw"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

type row struct {
	Number     int           `json:"number"`
	ID         string        `json:"id"`
	Title      string        `json:"title"`
	Variant    string        `json:"variant"`
	Phase      string        `json:"phase"`
	ToMove     string        `json:"to_move"`
	Position   string        `json:"position"`
	Tiles      string        `json:"tiles,omitempty"`
	WinIn      int           `json:"win_in"`
	Unique     string        `json:"unique"`
	Difficulty int           `json:"difficulty"`
	Themes     []string      `json:"themes"`
	Keys       []puzzle.Move `json:"keys"`
	Solution   []puzzle.Move `json:"solution"`
	Line       string        `json:"numbered_solution"`
	Input      string        `json:"input"`
	Index      int           `json:"index"`
}

func newRow(number int, e export.Entry) row {
	p := e.Position
	r := row{
		Number: number, ID: e.ID, Title: e.Title,
		Variant: p.Variant().String(), Phase: "moving", ToMove: p.ToMove().String(), Position: p.String(),
		WinIn: e.WinIn, Unique: e.Unique.String(), Difficulty: e.Difficulty, Themes: append([]string{}, e.Themes...),
		Keys: e.Keys, Solution: e.Solution, Line: draw.Line(p, e.Solution), Input: e.Input, Index: e.Index,
	}
	if p.Placing() {
		r.Phase = "placing"
	}
	if p.TileSet() != (puzzle.TileSet{}) {
		r.Tiles = p.TileSet().String()
	}
	return r
}

// JSONL returns one JSON object a line. Titles are exact, with every control
// character escaped.
func JSONL(book export.Book) ([]byte, error) {
	var out []byte
	for i, entry := range book.Entries {
		line, err := json.Marshal(newRow(i+1, entry))
		if err != nil {
			return nil, err
		}
		for _, letter := range string(line) {
			if unicode.IsControl(letter) { // encoding/json leaves DEL and the C1 controls raw
				out = fmt.Appendf(out, `\u%04x`, letter)
			} else {
				out = append(out, string(letter)...)
			}
		}
		out = append(out, '\n')
	}
	return out, nil
}

// CSV returns a header and a record for each puzzle. If any text is not ASCII it
// starts with a byte order mark, without which Excel garbles accents.
func CSV(book export.Book) ([]byte, error) {
	records := [][]string{strings.Fields(
		"number id title variant phase to_move position tiles win_in unique difficulty themes keys solution numbered_solution input index")}
	for i, entry := range book.Entries {
		r := newRow(i+1, entry)
		records = append(records, []string{
			strconv.Itoa(r.Number), r.ID, asText(r.Title), r.Variant, r.Phase, r.ToMove, r.Position, r.Tiles,
			strconv.Itoa(r.WinIn), r.Unique, strconv.Itoa(r.Difficulty), asText(strings.Join(r.Themes, " ")),
			text.Join(r.Keys, " "), text.Join(r.Solution, " "), r.Line, asText(r.Input), strconv.Itoa(r.Index),
		})
	}
	var out bytes.Buffer
	if err := csv.NewWriter(&out).WriteAll(records); err != nil {
		return nil, err
	}
	if bytes.ContainsFunc(out.Bytes(), func(letter rune) bool { return letter > unicode.MaxASCII }) {
		return append([]byte("\uFEFF"), out.Bytes()...), nil
	}
	return out.Bytes(), nil
}

// asText keeps a spreadsheet from reading a user's text as a formula, by an
// apostrophe before a leading =, +, - or @. Where the list separator is a semicolon,
// as in France, a cell may also start after one.
func asText(written string) string {
	pieces := strings.Split(text.Printable(written), ";")
	for i, piece := range pieces {
		if start := strings.TrimLeft(piece, ` "`); start != "" && strings.ContainsAny(start[:1], "=+-@") {
			pieces[i] = "'" + piece
		}
	}
	return strings.Join(pieces, ";")
}
