package puzzle

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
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
	case "blue", "b", "bleu", "bleue":
		return Blue, nil
	case "green", "g", "vert", "verte", "v":
		return Green, nil
	}
	return 0, fmt.Errorf("%s is not a player: write blue or green, or b or g", quoteShort(text))
}

// ParsePosition reads a one-line position, such as "simple:g:1B/BG", with the
// standard tile set. Like [NewPosition], it accepts a finished game.
func ParsePosition(text string) (Position, error) { return TileSet{}.ParsePosition(text) }

// ParsePosition reads a one-line position that is played with this tile set.
func (s TileSet) ParsePosition(text string) (Position, error) {
	return Rules{TileSet: s}.parsePosition(text, 0)
}

// parsePosition takes the variant from the text. It allows a margin of rows and columns
// beyond MaxSpan, if the tiles themselves span no more.
func (r Rules) parsePosition(text string, margin int) (Position, error) {
	parts := strings.SplitN(strings.TrimSpace(text), ":", 4)
	if len(parts) != 3 {
		return Position{}, errors.New("a position has three parts, VARIANT:SIDE:ROWS, as in " + positionExample)
	}
	variant, err := ParseVariant(parts[0])
	if err != nil {
		return Position{}, err
	}
	r.Variant = variant
	toMove, err := ParseColour(parts[1])
	if err != nil {
		return Position{}, err
	}
	if rows := strings.Count(parts[2], "/") + 1; rows > MaxSpan+margin {
		return Position{}, codedf(CodeLimit, "the table has %d rows: the limit is %d", rows, MaxSpan)
	}
	return resolveLetterV(variant, parts[2], func(how rowSyntax) (_ Position, err error) {
		how.margin = margin
		tiles := make([]Tile, 0, allTiles)
		for row, cells := range strings.Split(parts[2], "/") {
			if tiles, err = how.appendRow(tiles, Cell{Row: row}, cells); err != nil {
				return Position{}, fmt.Errorf("row %d: %w", row+1, err)
			}
		}
		return r.Position(toMove, tiles)
	})
}

// String returns the position on one line. Cells keep their names, unless tiles
// lie left of column a or above row 1: the table is then shifted just enough to
// show them.
func (p Position) String() string {
	topLeft, _ := p.Bounds()
	p = p.Shift(Cell{max(0, -topLeft.Col), max(0, -topLeft.Row)})
	var text strings.Builder
	text.WriteString(p.rules.Variant.String() + ":" + p.toMove.String()[:1] + ":")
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
