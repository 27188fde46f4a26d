package puzzle

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// decoration is drawn between tiles so that lines can be seen. It says nothing.
const decoration = "─│╲╱"

// table is the rows of a diagram, before the variant says how to read their tiles.
type table struct {
	line   int // where the diagram starts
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
	for cells := range strings.SplitSeq(line, "/") {
		if len(t.rows) == MaxSpan {
			return codedf(codeLimit, "the table has more rows than the limit of %d", MaxSpan)
		}
		t.rows = append(t.rows, tableRow{number, cells, t.blank})
		t.blank = 0
	}
	return nil
}

// headerStart returns the first column of a line that names columns in order.
func headerStart(line string) (first int, isHeader bool) {
	names := strings.Fields(line)
	if len(names) == 1 && strings.HasPrefix(strings.ToLower(names[0]), "ab") {
		names = strings.Split(names[0], "")
	}
	for i, name := range names {
		cell, err := ParseCell(name + "1")
		if i == 0 {
			first = cell.Col
		}
		if err != nil || cell != (Cell{first + i, 0}) {
			return 0, false
		}
	}
	return first, len(names) > 1 || len(names) == 1 && first == 0
}

// cutRowName splits off the row's name, if the row starts with one.
func cutRowName(cells string) (row int, rest string, found bool) {
	cells = strings.TrimSpace(cells)
	name, rest := cells, ""
	if i := strings.IndexAny(cells, " \t"); i >= 0 {
		name, rest = cells[:i], cells[i:]
	}
	cell, err := ParseCell("a" + name)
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
		return nil
	}
	for i := range t.rows {
		row := &t.rows[i]
		place, rest, found := cutRowName(row.cells)
		if i == 0 {
			t.origin.Row = place
		}
		name := Cell{Row: t.origin.Row + i}.RowName()
		if !found || place != t.origin.Row+i {
			return faultf(row.line, codeAmbiguous, `row %s is expected here: number every row from the top down, as in "%s . B G", `+
				"or none, and write . for each empty cell", name, name)
		}
		if words := strings.Fields(rest); len(words) > 1 && words[len(words)-1] == name {
			rest = strings.TrimSuffix(rest, name)
		}
		row.cells = rest
	}
	return nil
}

// cells returns the text of all the rows.
func (t *table) cells() string {
	var all strings.Builder
	for _, row := range t.rows {
		all.WriteString(row.cells + "\n")
	}
	return all.String()
}

func (t *table) tiles(how reading) (tiles []Tile, err error) {
	for i, row := range t.rows {
		if tiles, err = how.appendRow(tiles, t.origin.Add(Cell{Row: i}), row.cells); err != nil {
			return nil, faultAt(row.line, codeInvalid, err)
		}
		if row.hasWideEmpties() {
			return nil, faultf(row.line, codeAmbiguous, `a run of marks between spaces may be one empty cell or several: `+
				`write one mark for each, as in ". . B"`)
		}
	}
	if line := t.spacesForCells(how.variant); line > 0 {
		return nil, faultf(line, codeAmbiguous, `the spaces in this row may stand for empty cells: write . for each, `+
			`as in ". B . G", and start every row in the same column`)
	}
	if line := t.blankForRow(); line > 0 && len(tiles) == allTiles {
		return nil, faultf(line, codeAmbiguous, `this blank line may stand for an empty row: write "." on it if it does, or remove it`)
	}
	return tiles, nil
}

// hasWideEmpties reports whether a row such as "... Bhv" has a run of empty marks as one of its words.
func (r tableRow) hasWideEmpties() bool {
	words := strings.Fields(r.cells)
	return len(words) > 1 && slices.ContainsFunc(words, func(word string) bool {
		return utf8.RuneCountInString(word) > 1 && strings.Trim(word, emptyMarks) == ""
	})
}

// spacesForCells returns the line of a row whose tiles seem to be placed by spaces
// or tabs alone, which reading would close up; or 0.
func (t *table) spacesForCells(variant Variant) int {
	if strings.ContainsAny(t.cells(), emptyMarks+"123456789") {
		return t.indentedTile(variant)
	}
	// With no mark for an empty cell, the n-th words of all rows must line up.
	var starts, ends []int
	singleSpaced := true
	for _, row := range t.rows {
		singleSpaced = singleSpaced && !strings.Contains(strings.TrimSpace(row.cells), "  ") && !strings.Contains(strings.TrimSpace(row.cells), "\t\t")
		for i, span := range wordSpans(row.cells) {
			if i == len(starts) {
				starts, ends = append(starts, span[0]), append(ends, span[1])
			}
			linedUp := starts[i] == span[0] || variant == Advanced && ends[i] == span[1]
			if !linedUp && (i == 0 && !t.named || !singleSpaced || variant == Simple && !t.named) {
				return row.line
			}
		}
	}
	return 0
}

// indentedTile returns the line of a row that starts with a tile a whole cell
// further in than another row starts; or 0.
func (t *table) indentedTile(variant Variant) int {
	if t.named {
		return 0
	}
	cellWidth := 2
	if variant == Advanced {
		cellWidth = 4 // a short tile may be set flush right
	}
	indents := make([]int, len(t.rows))
	for i, row := range t.rows {
		indents[i] = indentOf(withPlainIndent(row.cells))
	}
	for i, row := range t.rows {
		if strings.IndexAny(strings.TrimSpace(row.cells), "BGVbgv") == 0 && indents[i] >= slices.Min(indents)+cellWidth {
			return row.line
		}
	}
	return 0
}

// wordSpans returns the offsets at which each word of a line starts and ends.
func wordSpans(line string) (spans [][2]int) {
	end := 0
	for word := range strings.FieldsSeq(line) {
		start := end + strings.Index(line[end:], word)
		end = start + len(word)
		spans = append(spans, [2]int{start, end})
	}
	return spans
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
