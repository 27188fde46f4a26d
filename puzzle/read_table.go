package puzzle

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

// decoration is drawn between tiles so that lines can be seen. It says nothing.
const decoration = "─│╲╱"

var decorated = pattern("[" + decoration + "]")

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
	line = decorated().ReplaceAllString(line, " ")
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

var namedRow = pattern(`^(_?\d+)[:)]*(\s.*)?$`)

// cutRowName splits off the row's name, if the row starts with one.
func cutRowName(cells string) (row int, rest string, found bool) {
	parts := namedRow().FindStringSubmatch(strings.TrimSpace(cells))
	if parts == nil {
		return 0, "", false
	}
	cell, err := ParseCell("a" + parts[1])
	return cell.Row, parts[2], err == nil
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
	number := func(row int) int {
		n, _ := strconv.Atoi(leadingDigits().FindString(strings.TrimSpace(t.rows[row].cells)))
		return n
	}
	if len(t.rows) == 0 || t.rows[0].line == t.rows[len(t.rows)-1].line {
		return nil
	}
	for i := range t.rows {
		if number(i) == 0 || number(i) != number(0)+i {
			return nil
		}
	}
	return faultAt(t.rows[0].line, CodeAmbiguous, locale.Error("read.row-numbers"))
}

var leadingDigits = pattern(`^\d+`)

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

// checkSpacing refuses a table whose spaces or blank lines seem to place its tiles.
// Reading passes over both, so it would give another position than the one meant.
func (t *table) checkSpacing(variant Variant, tiles int) error {
	if i := slices.IndexFunc(t.rows, tableRow.hasWideEmpties); i >= 0 {
		return faultAt(t.rows[i].line, CodeAmbiguous, locale.Error("read.run-of-marks"))
	}
	judge := t.misplacedWord
	if strings.ContainsAny(t.cells(), emptyMarks+"xX123456789") {
		judge = t.indentedTile
	}
	if line := judge(variant); line > 0 {
		return faultAt(line, CodeAmbiguous, locale.Error("read.spaces"))
	}
	// With fewer tiles the table is one group, so no row between two others is empty.
	if line := t.blankForRow(); line > 0 && tiles == allTiles {
		return faultAt(line, CodeAmbiguous, locale.Error("read.blank-row"))
	}
	return nil
}

// hasWideEmpties reports whether a row such as "... Bhv" has a run of empty marks as one of its words.
func (r tableRow) hasWideEmpties() bool {
	words := strings.Fields(r.cells)
	return len(words) > 1 && slices.ContainsFunc(words, func(word string) bool {
		return utf8.RuneCountInString(word) > 1 && strings.Trim(word, emptyMarks) == ""
	})
}

var unspaced = pattern(`\S+`)

// misplacedWord judges a table with no mark for an empty cell. Either its rows start
// in one column and have single spaces, or the n-th words of all its rows line up.
// It returns the line of a row that fits neither, or 0.
func (t *table) misplacedWord(variant Variant) (line int) {
	var columns [][]int
	compact := true
	for _, row := range t.rows {
		spans := unspaced().FindAllStringIndex(row.cells, -1)
		wordPerTile := row.width(variant) == len(spans)
		for i, span := range spans {
			if i == len(columns) {
				columns = append(columns, span)
			}
			compact = compact && (i == 0 && span[0] == columns[0][0] || i > 0 && span[0] == spans[i-1][1]+1)
			// A short tile may be set flush left, flush right or in the middle of its column.
			overlaps := span[0] < columns[i][1] && columns[i][0] < span[1] && wordPerTile
			if line == 0 && span[0] != columns[i][0] && (variant == Simple || !overlaps) {
				line = row.line
			}
		}
	}
	if compact {
		return 0
	}
	return line
}

// indentedTile judges a ragged table that has marks for empty cells. It returns the
// line of a row that starts with a tile a whole cell further in than another row, or 0.
func (t *table) indentedTile(variant Variant) int {
	cellWidth := 2
	if variant == Advanced {
		cellWidth = 4 // a short tile may be set flush right
	}
	var indents, widths []int
	for _, row := range t.rows {
		if strings.TrimSpace(row.cells) != "" {
			indents, widths = append(indents, row.indent()), append(widths, row.width(variant))
		}
	}
	if slices.Min(widths) == slices.Max(widths) {
		return 0
	}
	for _, row := range t.rows {
		if strings.IndexAny(strings.TrimSpace(row.cells), "BGVXbgvx") == 0 && row.indent() >= slices.Min(indents)+cellWidth {
			return row.line
		}
	}
	return 0
}

// indent takes a tab for a whole cell under either rule.
func (r tableRow) indent() int { return indentOf(strings.ReplaceAll(r.cells, "\t", "    ")) }

// width counts a row's marks and tiles.
func (r tableRow) width(variant Variant) int {
	return len(slices.DeleteFunc(rowSyntax{rules: Rules{Variant: variant}}.tokens(r.cells), isNumber))
}

// blankForRow returns a blank line that may be an empty row, or 0. That is so between
// the rows of a writer who leaves out empty cells at the ends, and does not space every row.
func (t *table) blankForRow() int {
	line, everyRow := 0, true
	for i, row := range t.rows {
		last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(row.cells))
		if t.named || strings.ContainsRune(emptyMarks, last) {
			return 0
		}
		if i > 0 {
			line, everyRow = max(line, row.blank), everyRow && row.blank > 0
		}
	}
	if everyRow && len(t.rows) > 2 {
		return 0
	}
	return line
}
