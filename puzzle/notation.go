package puzzle

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

const positionExample = "simple:g:1B/BG"

// ParseVariant reads "simple" or "advanced", in any letter case, or the rule
// sheet's French for them.
func ParseVariant(text string) (Variant, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "simple":
		return Simple, nil
	case "advanced", "avancée", "avancee", "avancé", "avance", "avance\u0301e", "avance\u0301":
		return Advanced, nil
	}
	return 0, fmt.Errorf("%s is not a variant: write simple or advanced", quoteShort(text))
}

// ParseColour reads "blue" or "green", their first letters or their French, in
// any letter case.
func ParseColour(text string) (Colour, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "blue", "b", "bleu":
		return Blue, nil
	case "green", "g", "vert", "v":
		return Green, nil
	}
	return 0, fmt.Errorf("%s is not a player: write blue or green, or b or g", quoteShort(text))
}

// ParsePosition reads a one-line position, such as "simple:g:1B/BG", with the
// standard tile set. Like [NewPosition], it accepts a finished game.
func ParsePosition(text string) (Position, error) { return TileSet{}.ParsePosition(text) }

// ParsePosition reads a one-line position that is played with this tile set.
func (s TileSet) ParsePosition(text string) (Position, error) {
	parts := strings.Split(strings.TrimSpace(text), ":")
	if len(parts) != 3 {
		return Position{}, errors.New("a position has three parts, VARIANT:SIDE:ROWS, as in " + positionExample)
	}
	variant, err := ParseVariant(parts[0])
	if err != nil {
		return Position{}, err
	}
	toMove, err := ParseColour(parts[1])
	if err != nil {
		return Position{}, err
	}
	if rows := strings.Count(parts[2], "/") + 1; rows > MaxSpan {
		return Position{}, fmt.Errorf("the table has %d rows: the limit is %d", rows, MaxSpan)
	}
	var tiles []Tile
	for row, cells := range strings.Split(parts[2], "/") {
		if tiles, err = appendRow(tiles, variant, row, []rune(cells)); err != nil {
			return Position{}, fmt.Errorf("row %d: %w", row+1, err)
		}
	}
	return NewPosition(variant, toMove, tiles, s)
}

// appendRow reads one row of a one-line position.
func appendRow(tiles []Tile, variant Variant, row int, text []rune) ([]Tile, error) {
	for col := 0; len(text) > 0; {
		length, width := 1, 1
		switch first := text[0]; {
		case unicode.IsSpace(first):
			width = 0
		case first == '.' || first == '-' || first == '_':
		case '0' <= first && first <= '9':
			length, width = readGap(text)
			if width == 0 {
				return nil, errors.New("a gap of 0 cells means nothing: write . or 1 for one empty cell")
			}
		default:
			var tile Tile
			var err error
			if tile, length, err = readTile(variant, text); err != nil {
				return nil, fmt.Errorf("on %v, %w", Cell{col, row}, err)
			}
			tile.Cell = Cell{col, row}
			tiles = append(tiles, tile)
		}
		if col += width; col > MaxSpan {
			return nil, fmt.Errorf("it is wider than the limit of %d cells", MaxSpan)
		}
		text = text[length:]
	}
	return tiles, nil
}

// readGap reads the number that text starts with. It stops counting past MaxSpan.
func readGap(text []rune) (length, cells int) {
	for ; length < len(text) && '0' <= text[length] && text[length] <= '9'; length++ {
		cells = min(cells*10+int(text[length]-'0'), MaxSpan+1)
	}
	return length, cells
}

// readTile reads the tile that text starts with, and says how many letters it took.
// V is a green tile (vert) where it cannot be a stroke: under the simple rule, and
// where a tile must start.
func readTile(variant Variant, text []rune) (tile Tile, length int, err error) {
	if tile.Colour, err = ParseColour(string(text[0])); err != nil {
		return Tile{}, 0, fmt.Errorf("%q is not a tile: write B or G, and . or a number for empty cells", text[0])
	}
	letters := "hvduHVDU"
	if variant == Simple {
		letters = "hduHDU" // read only so that NewPosition can say what is wrong
	}
	for length = 1; length < len(text) && strings.ContainsRune(letters, text[length]); {
		length++
	}
	if length > 1 {
		tile.Strokes, err = ParseStrokes(string(text[1:length]))
	}
	return tile, length, err
}

// String returns the position on one line. Cells keep their names, unless tiles
// lie left of column a or above row 1: the table is then shifted just enough to
// show them.
func (p Position) String() string {
	topLeft, _ := p.Bounds()
	p = p.Shift(Cell{max(0, -topLeft.Col), max(0, -topLeft.Row)})
	var text strings.Builder
	text.WriteString(p.variant.String() + ":" + p.toMove.String()[:1] + ":")
	var next Cell
	for _, tile := range p.Tiles() {
		for next.Row < tile.Cell.Row {
			text.WriteByte('/')
			next = Cell{0, next.Row + 1}
		}
		if gap := tile.Cell.Col - next.Col; gap > 0 {
			text.WriteString(strconv.Itoa(gap))
		}
		text.WriteString(tile.String())
		next.Col = tile.Cell.Col + 1
	}
	return text.String()
}
