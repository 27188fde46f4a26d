package puzzle

import (
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

// decoration is drawn between tiles so that lines can be seen. It says nothing.
const decoration = "─│╲╱"

// table is the rows of a diagram, before the variant says how to read their tiles.
type table struct {
	rows   []tableRow
	origin Cell   // the first cell of the first row
	header string // the names of the columns, if they are given
	named  bool   // each row started with its name
	blank  int    // a blank line since the last row, or 0
}

type tableRow struct {
	line  int
	cells string // as written, with its indentation
	blank int    // a blank line between this row and the one above, or 0
}

// add takes a line that is a row, several rows with slashes between, a header or decoration.
func (t *table) add(number int, line string) error {
	line = strings.Map(func(letter rune) rune {
		if strings.ContainsRune(decoration, letter) {
			return ' '
		}
		return letter
	}, line)
	names := strings.ToLower(strings.Join(strings.Fields(line), " "))
	if names == "" || names == t.header {
		return nil
	}
	if first, isHeader := headerStart(line); isHeader && t.header == "" && len(t.rows) == 0 {
		t.header, t.origin.Col = names, first
		return nil
	}
	for cells := range strings.SplitSeq(strings.TrimSuffix(line, "/"), "/") {
		if len(t.rows) == MaxSpan+t.margin() {
			return errTooManyRows
		}
		t.rows = append(t.rows, tableRow{number, cells, t.blank})
		t.blank = 0
	}
	return nil
}

// margin allows for the margin of one cell that show draws round even the widest table.
func (t *table) margin() int {
	if t.header == "" {
		return 0
	}
	return 2
}

// headerStart returns the first column of a line that names columns in order.
func headerStart(line string) (first int, isHeader bool) {
	names := strings.Fields(line)
	if len(names) == 1 && strings.HasPrefix(strings.ToLower(names[0]), "ab") {
		names = strings.Split(names[0], "")
	}
	tiles := true // "Bu Bv" is a row, though bu and bv are columns too
	for i, name := range names {
		letters := strings.TrimPrefix(name, "_")
		tiles = tiles && strings.IndexAny(letters, "BGVbgv") == 0 && strings.Trim(letters, tileLetters) == ""
		cell, err := ParseCell(name + "1")
		if i == 0 {
			first = cell.Col
		}
		if err != nil || cell != (Cell{first + i, 0}) {
			return 0, false
		}
	}
	return first, !tiles && (len(names) > 1 || first == 0)
}

// cutRowName splits off the row's name, if the row starts with one.
func cutRowName(cells string) (row int, rest string, found bool) {
	cells = strings.TrimSpace(cells)
	name, rest := cells, ""
	if i := strings.IndexAny(cells, " \t"); i >= 0 {
		name, rest = cells[:i], cells[i:]
	}
	cell, err := ParseCell("a" + strings.TrimRight(name, ":)"))
	if err != nil || cell.Col != 0 {
		return 0, "", false
	}
	return cell.Row, rest, true
}

// locate takes the rows' names off, and finds the first row's place from them.
func (t *table) locate() error {
	t.named = slices.ContainsFunc(t.rows, func(row tableRow) bool {
		_, rest, found := cutRowName(row.cells)
		return found && (rest != "" || t.header != "")
	})
	if !t.named {
		return t.checkNumbers()
	}
	for i := range t.rows {
		row := &t.rows[i]
		place, rest, found := cutRowName(row.cells)
		if i == 0 {
			t.origin.Row = place
		}
		name := Cell{Row: t.origin.Row + i}.RowName()
		if !found || place != t.origin.Row+i {
			return faultAt(row.line, CodeAmbiguous, locale.Error("read.row-name", "row", name))
		}
		if words := strings.Fields(rest); len(words) > 1 && words[len(words)-1] == name {
			rest = strings.TrimSuffix(rest, name)
		}
		row.cells = strings.Repeat(" ", strings.LastIndex(row.cells, rest)) + rest
	}
	return nil
}

// checkNumbers refuses lines that start 1, 2, 3 with no space after: a number in a
// row counts empty cells, but these are as likely to be the names of the rows.
func (t *table) checkNumbers() error {
	first := 0
	for i, row := range t.rows {
		_, number := readGap([]rune(strings.TrimSpace(row.cells)))
		if i == 0 {
			first = number
		}
		if number == 0 || number != first+i || t.rows[0].line == t.rows[len(t.rows)-1].line {
			return nil
		}
	}
	if first == 0 {
		return nil
	}
	return faultAt(t.rows[0].line, CodeAmbiguous, locale.Error("read.row-numbers"))
}

// cells returns the text of all the rows.
func (t *table) cells() string {
	var all strings.Builder
	for _, row := range t.rows {
		all.WriteString(row.cells + "\n")
	}
	return all.String()
}

func (t *table) read(how rowSyntax) (Sketch, error) {
	s := Sketch{Rules: how.rules}
	how.margin = t.margin()
	for i, row := range t.rows {
		if err := how.readRow(&s, t.origin.Add(Cell{Row: i}), row.cells); err != nil {
			return s, faultAt(row.line, CodeInvalidPosition, err)
		}
	}
	return s, t.checkSpacing(how.rules.Variant, len(s.Tiles))
}
