package puzzle

import (
	"encoding/csv"
	"errors"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// sheet is the header of a CSV table that has a column named "position", such as the
// CSV export, as it was written or as a spreadsheet has saved it again.
type sheet struct {
	separator rune
	columns   []string // spelt as a puzzle file's keys, where they are one
}

// sheetOf reads a line as a header.
func sheetOf(line string) (*sheet, bool) {
	if strings.Contains(line, ":") || !strings.Contains(strings.ToLower(line), "position") {
		return nil, false
	}
	for _, separator := range ",;\t|" {
		s := &sheet{separator: separator}
		names, _ := s.cells(line) // a line that is not CSV has no names
		for _, name := range names {
			if key, _ := puzzleSchema.find(name); key != "" {
				name = key
			}
			s.columns = append(s.columns, strings.ToLower(name))
		}
		if slices.Contains(s.columns, "position") {
			return s, true
		}
	}
	return nil, false
}

func isSheetHeader(line string) bool {
	_, found := sheetOf(line)
	return found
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

// isBlank reports whether a line has no cell with anything in it.
func (s *sheet) isBlank(line text.Line) bool {
	return strings.Trim(plainLine(line), `" `+"\t"+string(s.separator)) == "" || isComment(line)
}

// isComment reports whether a line of a sheet is a comment. A cell may start with # too, as in #N/A.
func isComment(line text.Line) bool { return strings.HasPrefix(plainLine(line)+" ", "# ") }

// endsInQuotes reports whether a row goes on with the next line, inside a quoted cell.
func (s *sheet) endsInQuotes(lines []text.Line) bool {
	_, err := s.cells(joinLines(lines))
	return errors.Is(err, csv.ErrQuote) && strings.Count(joinLines(lines), `"`)%2 == 1
}

func joinLines(lines []text.Line) string {
	texts := make([]string, len(lines))
	for i, line := range lines {
		texts[i] = line.Text
	}
	return strings.Join(texts, "\n")
}

// puzzle reads a row as it would a line of JSON output.
func (s *sheet) puzzle(lines []text.Line, options ReadOptions) (Puzzle, error) {
	number := lines[0].Number
	cells, err := s.cells(joinLines(lines))
	if err == nil && len(cells) == 1 && len(s.columns) > 1 {
		cells, err = s.cells(cells[0]) // a spreadsheet that expected another separator has kept the row in one cell
	}
	if fault, ok := errors.AsType[*csv.ParseError](err); ok {
		return Puzzle{}, faultf(number, CodeSyntax, "this row is not valid CSV: %w", fault.Err)
	}
	if len(cells) > len(s.columns) && strings.Join(cells[len(s.columns):], "") != "" {
		return Puzzle{}, faultf(number, CodeSyntax, "this row has %d cells, but the header names %d: put quotes round a cell that holds %q",
			len(cells), len(s.columns), s.separator)
	}
	row := &yaml.Node{Kind: yaml.MappingNode, Line: number}
	scalar := func(value string) *yaml.Node {
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: value, Line: number}
	}
	for i, cell := range cells[:min(len(cells), len(s.columns))] {
		switch column := s.columns[i]; {
		case cell == "" && column != "position" && slices.Contains(outputKeys, column):
			// The column is there, so no other is a misspelling of it.
			row.Content = append(row.Content, scalar(column), &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null", Line: number})
		case cell == "" || column == "id": // a spreadsheet takes an id such as 012e45678901 for a number
		case column == "themes":
			row.Content = append(row.Content, scalar(column), scalar(strings.Join(strings.Fields(withoutFormulaGuards(cell)), ",")))
		default:
			row.Content = append(row.Content, scalar(column), scalar(withoutFormulaGuards(cell)))
		}
	}
	return document{}.fromOutput(row, options)
}

// withoutFormulaGuards drops the apostrophes that keep a spreadsheet from taking text for a formula.
func withoutFormulaGuards(cell string) string {
	pieces := strings.Split(cell, ";")
	for i, piece := range pieces {
		if rest, guarded := strings.CutPrefix(piece, "'"); guarded && strings.IndexAny(strings.TrimLeft(rest, ` "`), "=+-@") == 0 {
			pieces[i] = rest
		}
	}
	return strings.Join(pieces, ";")
}

// takeRow takes a line while a sheet is open, or if it opens one, and reports whether it did.
func (c *cutter) takeRow(line text.Line, words string) bool {
	if c.open.kind != rowSection {
		if header, opens := c.opensSheet(line); opens {
			c.sheet = header
			return true
		}
		if words == "---" || strings.HasPrefix(words, fence) {
			c.sheet = nil
		}
		if c.sheet == nil || c.sheet.isBlank(line) {
			return c.sheet != nil
		}
		c.open.section = section{kind: rowSection, sheet: c.sheet}
	}
	c.keep(line)
	// Only a line with a quotation mark can end a quoted cell.
	if c.open.err != nil || (len(c.open.lines) == 1 || strings.Contains(line.Text, `"`)) && !c.sheet.endsInQuotes(c.open.lines) {
		c.finish()
	}
	return true
}

// opensSheet looks for a header where no document or diagram is under way. Lines of
// words above it, such as a title or "sep=;", are dropped.
func (c *cutter) opensSheet(line text.Line) (*sheet, bool) {
	if c.open.kind > diagramSection || c.open.hasRows || isComment(line) {
		return nil, false
	}
	header, opens := sheetOf(plainLine(line))
	if opens {
		c.open = openSection{}
	}
	return header, opens
}
