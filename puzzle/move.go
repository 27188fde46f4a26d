package puzzle

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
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

// ParseCells reads the names of some cells, with spaces or commas between them.
func ParseCells(list string) (cells []Cell, _ error) {
	for name := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		cell, err := ParseCell(name)
		if err != nil {
			return nil, err
		}
		cells = append(cells, cell)
	}
	return cells, nil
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

// Distance counts the steps to another cell, by sides or corners.
func (c Cell) Distance(to Cell) int {
	return max(c.Col-to.Col, to.Col-c.Col, c.Row-to.Row, to.Row-c.Row)
}

// Sub returns the columns and rows from another cell to this one.
func (c Cell) Sub(other Cell) Cell { return Cell{c.Col - other.Col, c.Row - other.Row} }

// Along returns the cell n steps on in one of the [Directions].
func (c Cell) Along(direction, n int) Cell {
	return Cell{c.Col + n*Directions[direction].Col, c.Row + n*Directions[direction].Row}
}

func (c Cell) times(n int) Cell { return Cell{c.Col * n, c.Row * n} }

// Compare orders cells as a page is read.
func (c Cell) Compare(other Cell) int { return cmp.Or(c.Row-other.Row, c.Col-other.Col) }

// around holds the steps to the eight cells that touch a cell.
var around = [8]Cell{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}

// Move lays, moves or turns a tile.
//
// A tile that is moved goes From one cell To another and keeps its strokes, so
// Strokes is zero. A tile that is laid or turned has From equal to To, and under
// the advanced rule Strokes is what it shows afterwards. Laying and turning are
// written alike: the position tells them apart.
type Move struct {
	From, To Cell
	Strokes  Strokes
}

// Lay returns the move that lays a tile on a cell, or turns the tile that is there.
func Lay(cell Cell, strokes Strokes) Move { return Move{cell, cell, strokes} }

// Lifts reports whether the move takes a tile from one cell to another.
func (m Move) Lifts() bool { return m.From != m.To }

// Shift returns the move with its cells shifted by the given columns and rows.
func (m Move) Shift(by Cell) Move { return Move{m.From.Add(by), m.To.Add(by), m.Strokes} }

// String returns the move in notation: "d4", "d4=hu" or "c3-d4".
func (m Move) String() string {
	switch {
	case m.Lifts():
		return m.From.String() + "-" + m.To.String()
	case m.Strokes != 0:
		return m.To.String() + "=" + m.Strokes.String()
	}
	return m.To.String()
}

// MarshalText writes the move in notation, so that it is a string in JSON.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads the move with [ParseMove].
func (m *Move) UnmarshalText(text []byte) (err error) {
	*m, err = ParseMove(string(text))
	return err
}

var dashes = strings.NewReplacer("‐", "-", "‑", "-", "‒", "-", "–", "-", "—", "-", "−", "-")

// ParseMove reads one move, in any letter case and with any kind of dash. It
// does not know the position, so the move need not be legal.
func ParseMove(text string) (Move, error) {
	move, err := parseMove(dashes.Replace(strings.TrimSpace(text)))
	if err != nil {
		return Move{}, locale.Error("rule.not-move", "text", quoteShort(text), "cause", err)
	}
	return move, nil
}

func parseMove(text string) (Move, error) {
	if source, destination, found := strings.Cut(text, "-"); found {
		from, err := ParseCell(strings.TrimSpace(source))
		if err != nil {
			return Move{}, err
		}
		to, err := ParseCell(strings.TrimSpace(destination))
		if err == nil && from == to {
			err = locale.Error("rule.same-cell")
		}
		return Move{From: from, To: to}, err
	}
	name, letters, found := strings.Cut(text, "=")
	cell, err := ParseCell(strings.TrimSpace(name))
	if err != nil || !found {
		return Lay(cell, 0), err
	}
	strokes, err := ParseStrokes(strings.TrimSpace(letters))
	return Lay(cell, strokes), err
}

// SortMoves sorts moves by their notation, the order in which sets of moves are printed.
func SortMoves(moves []Move) {
	type named struct {
		name string
		move Move
	}
	all := make([]named, len(moves))
	for i, move := range moves {
		all[i] = named{move.String(), move}
	}
	slices.SortFunc(all, func(a, b named) int { return strings.Compare(a.name, b.name) })
	for i := range all {
		moves[i] = all[i].move
	}
}

var (
	// spacedMove matches a dash or an equals sign that belongs to a move, with the spaces round it.
	spacedMove = pattern(`(?i)(\d)\s*(?:(-)\s*([_a-z])|(=)\s*([hvdu]+\b))`)
	// notOfMove matches the number before a move and the marks after it. A number with no
	// stop stays, to be refused: it may be a move that has lost its column.
	notOfMove = pattern(`^\d*[.…):]+|^N$|(?:\$\d+|[-+=]/?[-+=]|[!?#+=.‼⁇⁈⁉±∓⩱⩲∞□→↑⇆⨀Δ])+$`)
)

// ParseMoves reads a sequence of moves as people write it: "c6 f3 c5", "c6, f3, c5",
// "1. c6 f3 2. c5" or "1... c3 – d4". Move numbers, and marks such as "!", "$4" and "±",
// are passed over. Like [ParseMove], it does not test that the moves are legal.
func ParseMoves(list string) ([]Move, error) {
	list = spacedMove().ReplaceAllString(dashes.Replace(text.Plain(list)), "$1$2$3$4$5")
	if list = strings.TrimSpace(list); strings.HasPrefix(list, "[") {
		list = strings.TrimSuffix(list[1:], "]")
	}
	var moves []Move
	for word := range strings.FieldsFuncSeq(list, func(letter rune) bool { return unicode.IsSpace(letter) || letter == ',' || letter == ';' }) {
		if word = notOfMove().ReplaceAllString(word, ""); word == "" {
			continue
		}
		move, err := ParseMove(word)
		if err != nil {
			return nil, err
		}
		moves = append(moves, move)
	}
	return moves, nil
}
