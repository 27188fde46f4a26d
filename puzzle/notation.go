package puzzle

import (
	"cmp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

// ParseVariant reads "simple" or "advanced", in any letter case, or the rule
// sheet's French for them.
func ParseVariant(text string) (Variant, error) {
	switch norm.NFC.String(strings.ToLower(strings.TrimSpace(text))) {
	case "simple":
		return Simple, nil
	case "advanced", "avancée", "avancee", "avancé", "avance":
		return Advanced, nil
	}
	return 0, locale.Error("rule.not-variant", "text", quoteShort(text))
}

// ParseColour reads "blue" or "green", their first letters or their French, in
// any letter case.
func ParseColour(text string) (Colour, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "blue", "b", "bleu", "bleus":
		return Blue, nil
	case "green", "g", "vert", "verts", "v":
		return Green, nil
	}
	return 0, locale.Error("rule.not-player", "text", quoteShort(text))
}

// ParsePosition reads a one-line position, such as "simple:g:1B/BG", with the
// standard tile set. Like [Rules.Position], it accepts a finished game.
func ParsePosition(text string) (Position, error) { return TileSet{}.ParsePosition(text) }

// ParsePosition reads a one-line position that is played with this tile set.
func (s TileSet) ParsePosition(text string) (Position, error) {
	sketch, err := rowSyntax{rules: Rules{TileSet: s}}.oneLine(text)
	if err != nil {
		return Position{}, err
	}
	return sketch.position()
}

// oneLine reads VARIANT:SIDE:ROWS.
func (r rowSyntax) oneLine(text string) (Sketch, error) {
	parts := strings.SplitN(strings.TrimSpace(text), ":", 4)
	if len(parts) != 3 {
		return Sketch{}, locale.Error("rule.three-parts")
	}
	variant, errVariant := ParseVariant(parts[0])
	toMove, errSide := ParseColour(parts[1])
	if err := cmp.Or(errVariant, errSide); err != nil {
		return Sketch{}, err
	}
	if strings.Count(parts[2], "/") >= MaxSpan+r.margin {
		return Sketch{}, errTooManyRows
	}
	return r.likeliest([]Variant{variant}, parts[2], func(how rowSyntax) (Sketch, error) {
		s := Sketch{Rules: how.rules, ToMove: toMove}
		for row, cells := range strings.Split(parts[2], "/") {
			if err := how.readRow(&s, Cell{Row: row}, cells); err != nil {
				return s, locale.Error("rule.in-row", "row", row+1, "cause", err)
			}
		}
		return s, nil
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
