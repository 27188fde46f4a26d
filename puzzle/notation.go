package puzzle

import (
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

var (
	variants = map[string]Variant{"simple": Simple, "advanced": Advanced, "avancée": Advanced, "avancee": Advanced, "avancé": Advanced, "avance": Advanced}
	colours  = map[string]Colour{"blue": Blue, "b": Blue, "bleu": Blue, "bleus": Blue, "green": Green, "g": Green, "vert": Green, "verts": Green, "v": Green}
	readings = map[string]LoneTile{"now": LoneTileNow, "next-turn": LoneTileNextTurn}
)

// ParseVariant reads "simple" or "advanced", or the rule sheet's French for them, in any letter case.
func ParseVariant(text string) (Variant, error) { return parseName(text, variants, "rule.not-variant") }

// ParseColour reads "blue" or "green", their first letters or their French, in any letter case.
func ParseColour(text string) (Colour, error) { return parseName(text, colours, "rule.not-player") }

// ParseLoneTile reads "now" or "next-turn", in any letter case.
func ParseLoneTile(text string) (LoneTile, error) {
	return parseName(text, readings, "rule.not-reading")
}

// parseName looks a name up in any letter case. The message is for one that is not there.
func parseName[T any](name string, values map[string]T, message string) (T, error) {
	value, found := values[norm.NFC.String(strings.ToLower(strings.TrimSpace(name)))]
	if !found {
		return value, locale.Error(message, "text", quoteShort(name))
	}
	return value, nil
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
	if r.rules.Variant = variant; strings.Count(parts[2], "/") >= MaxSpan+r.margin {
		return Sketch{}, errTooManyRows
	}
	s := Sketch{Rules: r.rules, ToMove: toMove}
	for row, cells := range strings.Split(parts[2], "/") {
		if err := r.readRow(&s, Cell{Row: row}, cells); err != nil {
			return s, locale.Error("rule.in-row", "row", row+1, "cause", err)
		}
	}
	return s, nil
}

// Origin returns the cell that [Position.String] calls a1.
func (p Position) Origin() Cell {
	topLeft, _ := p.Bounds()
	return Cell{min(topLeft.Col, 0), min(topLeft.Row, 0)}
}

// String returns the position on one line. Cells keep their names, unless tiles
// lie left of column a or above row 1: the table is then shifted just enough to
// show them.
func (p Position) String() string {
	p = p.Shift(p.Origin().times(-1))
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

// emptyMarks stand for empty cells: one each, but three for the ellipsis that a word
// processor makes of three dots.
const emptyMarks = ".-_·–…"

const tileLetters = "BGVHDUbgvhdu"

// rowSyntax says how to read the letters of a row. V is a green tile (vert) where it cannot be a
// stroke: under the simple rule, where a tile must start, and as a capital among small strokes.
type rowSyntax struct {
	rules Rules
	// sketch takes x for a cell to keep empty.
	sketch bool
	// margin is how many cells a row may have beyond MaxSpan.
	margin int
}

var errTooManyRows = coded(CodeLimit, locale.Error("rule.too-many-rows", "limit", MaxSpan))

// strokesUnder lists what may follow a tile's letter. The simple rule has strokes only so that Rules.Position can say what is wrong.
var strokesUnder = [...]string{Simple: "hduHDU", Advanced: "hvduHVDU"}

var amongSmallStrokes = pattern(`[hvdu](?:V[hvdu]+)+`)

// tokens cuts a row into numbers, tiles and other signs, as far as one token beyond the limit.
func (r rowSyntax) tokens(cells string) (tokens []string) {
	if r.rules.Variant == Advanced && strings.Contains(cells, "V") {
		cells = amongSmallStrokes().ReplaceAllStringFunc(cells, func(tiles string) string { return strings.ReplaceAll(tiles, "V", "G") })
	}
	for cells = strings.TrimSpace(cells); cells != "" && len(tokens) <= MaxSpan+r.margin; {
		first, size := utf8.DecodeRuneInString(cells)
		rest := cells[size:]
		if isNumber(cells) {
			rest = strings.TrimLeft(rest, "0123456789")
		} else if strings.ContainsRune("BGVbgv", first) {
			rest = strings.TrimLeft(rest, strokesUnder[r.rules.Variant])
		}
		tokens, cells = append(tokens, strings.TrimSuffix(cells, rest)), strings.TrimSpace(rest)
	}
	return tokens
}

// readRow adds a row, which starts on the given cell, to a sketch.
func (r rowSyntax) readRow(s *Sketch, start Cell, cells string) error {
	col := 0
	for _, token := range r.tokens(cells) {
		cell, width := start.Add(Cell{Col: col}), 1
		switch {
		case token == "…":
			width = 3
		case strings.ContainsAny(token, emptyMarks):
		case r.sketch && strings.EqualFold(token, "x"):
			s.Empty = append(s.Empty, cell)
		case isNumber(token):
			if width, _ = strconv.Atoi(token); width == 0 { // too large a number is the largest
				return locale.Error("rule.gap")
			}
		default:
			tile, err := parseTile(cell, token)
			if err != nil {
				return locale.Error("rule.on-cell", "cell", cell, "cause", err)
			}
			s.Tiles = append(s.Tiles, tile)
		}
		if width > MaxSpan+r.margin-col {
			return coded(CodeLimit, locale.Error("rule.too-wide", "limit", MaxSpan))
		}
		col += width
	}
	return nil
}

func isNumber(token string) bool { return '0' <= token[0] && token[0] <= '9' }

func parseTile(cell Cell, token string) (tile Tile, err error) {
	colour, found := colours[strings.ToLower(token[:1])]
	if tile = (Tile{Cell: cell, Colour: colour}); !found {
		err = locale.Error("rule.not-tile", "letter", strconv.QuoteRune([]rune(token)[0]))
	} else if len(token) > 1 {
		tile.Strokes, err = ParseStrokes(token[1:])
	}
	return tile, err
}
