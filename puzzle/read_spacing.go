package puzzle

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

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
			indents = append(indents, indentOf(withPlainIndent(row.cells)))
			widths = append(widths, row.width(variant))
		}
	}
	if slices.Min(widths) == slices.Max(widths) {
		return 0
	}
	for _, row := range t.rows {
		if strings.IndexAny(strings.TrimSpace(row.cells), "BGVXbgvx") == 0 &&
			indentOf(withPlainIndent(row.cells)) >= slices.Min(indents)+cellWidth {
			return row.line
		}
	}
	return 0
}

// width counts a row's marks and tiles.
func (r tableRow) width(variant Variant) int {
	var s Sketch
	_ = rowSyntax{rules: Rules{Variant: variant}, sketch: true}.readRow(&s, Cell{}, r.cells) // it has been read before
	width := len(s.Tiles) + len(s.Empty)
	for _, mark := range emptyMarks {
		width += strings.Count(r.cells, string(mark))
	}
	return width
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
