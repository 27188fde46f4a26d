package puzzle

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// The program's own output, a line of --json or a row of an export, has many keys
// that a puzzle file lacks, and gains more. They are passed over.

// outputKeys are the keys that mean the same in the output as in a puzzle file.
var outputKeys = []string{
	"position", "variant", "to_move", "tiles", "lone_tile", "id", "title", "author",
	"win_in", "save_in", "unique", "solution", "difficulty", "themes", "game",
}

// withoutTree takes an overlong line. If it is output, all that is read of it comes
// before its tree, which has no limit on its size.
func withoutTree(line text.Line) text.Line {
	before, _, found := strings.Cut(line.Text[:text.MaxBytes], `,"tree":`)
	if found && strings.Contains(before, `"input":`) && json.Valid([]byte(before+"}")) {
		line.Text = before + "}"
	}
	return line
}

// fromOutput reads a line of output as the puzzle that it is about, or as the versions that it proposes.
func fromOutput(line *yaml.Node) (all []draft) {
	versions := valueOf(line, "versions")
	switch failure := valueOf(line, "error"); {
	case failure != nil && valueOf(line, "position") == nil:
		return refused(faultAt(line.Line, CodeBadValue, locale.Error("read.holds-error", "error", failure.Value)))
	case valueOf(line, "position") == nil:
		return refused(faultAt(line.Line, CodeBadValue, locale.Error("read.no-position")))
	case versions != nil && len(versions.Content) == 0:
		return refused(faultAt(line.Line, CodeEmpty, locale.Error("read.no-version")))
	case versions != nil:
		for _, version := range versions.Content {
			for _, key := range []string{"tiles", "lone_tile"} {
				if value := valueOf(line, key); value != nil && valueOf(version, key) == nil {
					version.Content = append(version.Content, scalarOn(value.Line, key), value)
				}
			}
			all = append(all, fromOutput(version)...)
		}
		return all
	}
	entry := &yaml.Node{Kind: yaml.MappingNode, Line: line.Line}
	for pair := range slices.Chunk(line.Content, 2) {
		if isPuzzleKey(line, pair[0].Value) {
			entry.Content = append(entry.Content, pair...)
		}
	}
	return []draft{fromKeys(entry)}
}

// isPuzzleKey reports whether a key of a line of output is to be read as in a puzzle file.
func isPuzzleKey(line *yaml.Node, key string) bool {
	if squeezed(key) == "unique" && valueOf(line, "result") != nil {
		// A verdict gives the level that was found. As a claim, it would excuse a cook or a dual.
		sound := valueOf(line, "sound")
		return sound != nil && sound.Value == "true"
	}
	// A key that is one letter from a missing one is read too, to be refused as misspelt.
	name := puzzleKeys.spelt(key)
	return isUserKey(key) || slices.ContainsFunc(outputKeys, func(known string) bool {
		near := len(known) > 4 && len(key) <= len(known)+2 && text.Distance(strings.ToLower(key), known) <= 1
		return name == known || near && valueOf(line, known) == nil
	})
}

// sheet is the header of a CSV table that has a column named "position", such as the
// CSV export, as it was written or as a spreadsheet has saved it again.
type sheet struct {
	separator rune
	names     []string // as they are written
	columns   []string // spelt as a puzzle file's keys, where they are one
}

// sheetOf reads a line as a header, or returns nil.
func sheetOf(header text.Line) *sheet {
	line := text.Plain(header.Text)
	if strings.Contains(line, ":") || !strings.Contains(strings.ToLower(line), "position") || isComment(header) {
		return nil
	}
	for _, separator := range ",;\t|" {
		s := &sheet{separator: separator}
		s.names, _ = s.cells(line) // a line that is not CSV has no names
		for _, name := range s.names {
			s.columns = append(s.columns, cmp.Or(puzzleKeys.spelt(name), strings.ToLower(name)))
		}
		if slices.Contains(s.columns, "position") {
			return s
		}
	}
	return nil
}

func (s *sheet) cells(row string) ([]string, error) {
	reader := csv.NewReader(strings.NewReader(row))
	reader.Comma, reader.TrimLeadingSpace = s.separator, s.separator != '\t'
	cells, err := reader.Read()
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells, err
}

// isComment reports whether a line of a sheet is a comment. A cell may start with # too, as in #N/A.
func isComment(line text.Line) bool { return strings.HasPrefix(text.Plain(line.Text)+" ", "# ") }

// row reads a row of the sheet.
func (c *cutter) row() []draft {
	s, number, row := c.sheet, c.line.Number, c.line.Text
	if c.keep(); strings.Trim(text.Plain(c.line.Text), `" `+"\t"+string(s.separator)) == "" || isComment(c.line) {
		return nil
	}
	cells, err := s.cells(row)
	if quotes := strings.Count(row, `"`); errors.Is(err, csv.ErrQuote) { // a quoted cell may go on
		lines := []string{row}
		for ; quotes%2 == 1 && c.more(); c.keep() {
			lines, quotes = append(lines, c.line.Text), quotes+strings.Count(c.line.Text, `"`)
		}
		cells, err = s.cells(strings.Join(lines, "\n"))
	}
	if err == nil && len(cells) == 1 && len(s.columns) > 1 {
		cells, err = s.cells(cells[0]) // a spreadsheet that expected another separator has kept the row in one cell
	}
	if err != nil {
		return refused(faultAt(number, CodeSyntax, locale.Error("read.csv")))
	}
	if len(cells) > len(s.columns) && strings.Join(cells[len(s.columns):], "") != "" {
		cause := locale.Error("read.csv-cells", "cells", len(cells), "columns", len(s.columns), "separator", strconv.QuoteRune(s.separator))
		return refused(faultAt(number, CodeSyntax, cause))
	}
	return s.drafts(number, cells)
}

// drafts reads the cells of a row as it would a line of JSON output.
func (s *sheet) drafts(number int, cells []string) []draft {
	row := &yaml.Node{Kind: yaml.MappingNode, Line: number}
	for i, cell := range cells[:min(len(cells), len(s.columns))] {
		column, value := s.columns[i], scalarOn(number, s.unguarded(cell))
		switch key := claimIn(column); {
		case column == "id" || cell == "" && (column == "position" || !slices.Contains(outputKeys, column)):
			continue // a spreadsheet takes an id such as 012e45678901 for a number
		case cell == "": // the column is there, so no other is a misspelling of it
			value.Tag = "!!null"
		case column == "themes":
			value.Value = strings.Join(strings.Fields(value.Value), ",")
		case key != "" && !s.fills(cells, key):
			return refused(faultAt(number, CodeUnknownKey, locale.Error("read.claim-column", "column", quoteShort(s.names[i]), "key", key)))
		}
		row.Content = append(row.Content, scalarOn(number, column), value)
	}
	return fromOutput(row)
}

// claimKeys are the keys whose values are tested, or change what is tested.
var claimKeys = []string{"win_in", "save_in", "unique", "solution", "game", "to_move", "variant", "tiles", "lone_tile"}

// claimIn returns the key that a column seems to stand for, by its whole name or a word of it, or "".
func claimIn(column string) string {
	if isUserKey(column) || slices.Contains(outputKeys, column) {
		return ""
	}
	key := calledSo(squeezed(column), claimKeys)
	words := strings.FieldsFunc(column, func(letter rune) bool { return !unicode.IsLetter(letter) })
	for i, word := range words {
		if len(word) > 1 { // the n of "n°" is no N
			key = cmp.Or(key, calledSo(strings.Join(words[i:min(i+2, len(words))], ""), claimKeys), calledSo(word, claimKeys))
		}
	}
	return key
}

// fills reports whether a row has a value under a key's own name.
func (s *sheet) fills(cells []string, key string) bool {
	i := slices.Index(s.columns, key)
	return 0 <= i && i < len(cells) && cells[i] != ""
}

var formulaGuard = pattern(`(^|;)'([ "]*[=+\-@])`)

// unguarded drops the apostrophes that keep a spreadsheet from taking text for a formula or a
// number. The export doubles one that starts a text, but people do not.
func (s *sheet) unguarded(cell string) string {
	if rest, guarded := strings.CutPrefix(cell, "'"); guarded && slices.Contains(s.columns, "index") {
		return formulaGuard().ReplaceAllString("."+rest, "$1$2")[1:]
	}
	return formulaGuard().ReplaceAllString(cell, "$1$2")
}
