package puzzle

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

// Cell is a square of the unbounded grid. The zero value is a1, a diagram's top
// left cell; columns grow to the right and rows downwards.
type Cell struct {
	Col, Row int
}

var cellPattern = pattern(`^(_?)([a-z]{1,4})(_?)([1-9][0-9]{0,5})$`)

// ParseCell reads a cell's name, such as "d4" or "_a_1", in any letter case.
func ParseCell(text string) (Cell, error) {
	parts := cellPattern().FindStringSubmatch(strings.ToLower(text))
	if parts == nil {
		return Cell{}, locale.Error("rule.not-cell", "text", quoteShort(text))
	}
	col := 0
	for _, letter := range parts[2] {
		col = col*26 + int(letter-'a') + 1
	}
	row, _ := strconv.Atoi(parts[4]) // six digits at most
	return Cell{coordinate(col, parts[1] != ""), coordinate(row, parts[3] != "")}, nil
}

// coordinate turns a count from 1, perhaps mirrored by an underscore, into a coordinate.
func coordinate(count int, mirrored bool) int {
	if mirrored {
		return -count
	}
	return count - 1
}

// String returns the cell's name.
func (c Cell) String() string { return c.ColName() + c.RowName() }

// MarshalText writes the cell's name, so that it is a string in JSON.
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads the cell with [ParseCell].
func (c *Cell) UnmarshalText(text []byte) (err error) {
	*c, err = ParseCell(string(text))
	return err
}

// ColName returns the name of the cell's column: "a", "aa", or "_a" left of "a".
func (c Cell) ColName() string {
	prefix, count := mirroredCount(c.Col)
	var letters []byte
	for ; count > 0; count = (count - 1) / 26 {
		letters = append([]byte{byte('a' + (count-1)%26)}, letters...)
	}
	return prefix + string(letters)
}

// RowName returns the name of the cell's row: "1", or "_1" above it.
func (c Cell) RowName() string {
	prefix, count := mirroredCount(c.Row)
	return prefix + strconv.Itoa(count)
}

func mirroredCount(coordinate int) (prefix string, count int) {
	if coordinate < 0 {
		return "_", -coordinate
	}
	return "", coordinate + 1
}

// Add returns the cell shifted by the given columns and rows.
func (c Cell) Add(by Cell) Cell { return Cell{c.Col + by.Col, c.Row + by.Row} }

// Touches reports whether two cells share a side or a corner.
func (c Cell) Touches(other Cell) bool {
	cols, rows := c.Col-other.Col, c.Row-other.Row
	return c != other && -1 <= cols && cols <= 1 && -1 <= rows && rows <= 1
}

func (c Cell) times(n int) Cell { return Cell{c.Col * n, c.Row * n} }

// compareCells orders cells as a page is read.
func compareCells(a, b Cell) int {
	if a.Row != b.Row {
		return cmp.Compare(a.Row, b.Row)
	}
	return cmp.Compare(a.Col, b.Col)
}

// around holds the steps to the eight cells that touch a cell.
var around = [8]Cell{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}
