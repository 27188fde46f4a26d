package export

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// Row is what is written of one puzzle. A new field goes last, since spreadsheets
// count the columns.
type Row struct {
	Number     int           `json:"number"`
	ID         string        `json:"id"`
	Title      string        `json:"title"`
	Variant    string        `json:"variant"`
	Phase      string        `json:"phase"`
	ToMove     string        `json:"to_move"`
	Position   string        `json:"position"`
	Tiles      string        `json:"tiles,omitempty"`
	WinIn      int           `json:"win_in,omitempty"`
	Unique     string        `json:"unique,omitempty"`
	Difficulty int           `json:"difficulty"`
	Themes     []string      `json:"themes"`
	Keys       []puzzle.Move `json:"keys"`
	Solution   []puzzle.Move `json:"solution"`
	Line       string        `json:"numbered_solution"`
	Input      string        `json:"input"`
	Index      int           `json:"index"`
	SaveIn     int           `json:"save_in,omitempty"`
	LoneTile   string        `json:"lone_tile,omitempty"`
	Author     string        `json:"author,omitempty"`
	Chapter    string        `json:"chapter,omitempty"`
	Date       string        `json:"date,omitempty"`
	Idea       string        `json:"idea"`
	Hints      []string      `json:"hints"`
	// Tree is no column of the CSV.
	Tree *solver.Tree `json:"tree,omitempty"`
}

var columns = strings.Fields(`number id title variant phase to_move position tiles win_in unique difficulty
	themes keys solution numbered_solution input index save_in lone_tile author chapter date idea hints`)

const byteOrderMark = "\uFEFF"

// row returns the row of Entries[i].
func (b Book) row(i int) Row {
	e, p, chapter := b.Entries[i], b.Entries[i].Position, Chapter{}
	if n := slices.IndexFunc(b.Chapters, func(c Chapter) bool { return i < c.Start+c.Count }); n >= 0 {
		chapter = b.Chapters[n]
	}
	r := Row{
		Number: i + 1, ID: e.ID, Title: e.Title, Author: cmp.Or(e.Author, chapter.Author, b.Author), Chapter: chapter.Title,
		Variant: p.Variant().String(), Phase: generate.PhaseOf(p).String(), ToMove: p.ToMove().String(), Position: p.String(),
		WinIn: e.WinIn, SaveIn: e.SaveIn, Unique: e.Unique.String(), Difficulty: e.Difficulty, Themes: append([]string{}, e.Themes...),
		Keys: e.Keys, Solution: e.Solution, Line: draw.Moves(p, e.Solution), Input: e.Input, Index: e.Index, Tree: e.Tree,
		Idea: e.Lesson.Idea, Hints: e.Lesson.Hints,
	}
	if !e.Date.IsZero() {
		r.Date = e.Date.Format(time.DateOnly)
	}
	r.Tiles, r.LoneTile = p.Rules().Unusual()
	return r
}

// JSONL returns one JSON object a line. Titles are exact.
func JSONL(book Book) ([]byte, error) {
	var out []byte
	for i := range book.Entries {
		line, err := text.JSONLine(book.row(i))
		if err != nil {
			return nil, err
		}
		out = append(out, line...)
	}
	return out, nil
}

// CSV returns a header and a record for each puzzle. If any text is not ASCII it
// starts with a byte order mark, without which Excel garbles accents.
func CSV(book Book) ([]byte, error) {
	records := [][]string{columns}
	for i := range book.Entries {
		r := book.row(i)
		records = append(records, []string{
			strconv.Itoa(r.Number), asText(r.ID), asText(text.OneLine(r.Title)), r.Variant, r.Phase, r.ToMove, r.Position, r.Tiles,
			depth(r.WinIn), r.Unique, strconv.Itoa(r.Difficulty), asText(strings.Join(r.Themes, " ")),
			text.Join(r.Keys, " "), text.Join(r.Solution, " "), r.Line, asText(r.Input), strconv.Itoa(r.Index),
			depth(r.SaveIn), r.LoneTile, asText(text.OneLine(r.Author)), asText(text.OneLine(r.Chapter)),
			r.Date, r.Idea, strings.Join(r.Hints, " | "),
		})
	}
	var out bytes.Buffer
	err := csv.NewWriter(&out).WriteAll(records)
	if bytes.ContainsFunc(out.Bytes(), func(letter rune) bool { return letter > unicode.MaxASCII }) {
		return append([]byte(byteOrderMark), out.Bytes()...), err
	}
	return out.Bytes(), err
}

// depth returns a win's or a save's N, or nothing for a puzzle of the other kind.
func depth(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// spreadsheetValue matches what a spreadsheet may take for a truth value, an error, a
// number, a sum of money, a time or a date: figures, with no words but those of such things.
var spreadsheetValue = sync.OnceValue(func() *regexp.Regexp {
	const word = `(?:jan|ene|f[eé][bv]|m[aä]r|a[pvb]r|ma[yi]|ju[inl]|a[ou]?[gû]|sep|o[ck]t|nov|d[eéi][cz]|` +
		`mon|tue|wed|thu|fri|sat|sun|lun|mer|jeu|ven|sam|dim)\pL*|[ap]m|[ehtz]|er|st|nd|rd|th|eur|usd|chf`
	const others = `(?:\PL|` + word + `)*`
	return regexp.MustCompile(`(?i)^(?:true|false|vrai|faux|#\S+|` + others + `\pN` + others + `)$`)
})

// asText keeps a spreadsheet from reading a user's text as a value or a formula, by an
// apostrophe, which the readers take off again. Where the list separator is a semicolon,
// as in France, a formula may also start after one.
func asText(written string) string {
	pieces := strings.Split(text.Printable(written), ";")
	for i, piece := range pieces {
		formula := strings.IndexAny(strings.TrimLeft(piece, ` "`), "=+-@") == 0
		if formula || i == 0 && (strings.HasPrefix(piece, "'") || spreadsheetValue().MatchString(written)) {
			pieces[i] = "'" + piece
		}
	}
	return strings.Join(pieces, ";")
}
