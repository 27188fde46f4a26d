package puzzle

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

// emptyMarks stand for empty cells: one each, but three for the ellipsis that a word
// processor makes of three dots.
const emptyMarks = ".-_·–…"

const tileLetters = "BGVHDUbgvhdu"

// rowSyntax says how to read the letters of a row. V is a green tile (vert) where it
// cannot be a stroke: under the simple rule, where a tile must start, and on a tile
// that has its v already.
type rowSyntax struct {
	rules Rules
	// sketch takes x for a cell to keep empty.
	sketch bool
	// byCase also takes a capital V between small strokes for a tile, as in "BhVd".
	byCase bool
	// margin is how many cells a row may have beyond MaxSpan.
	margin int
}

var errTooManyRows = coded(CodeLimit, locale.Error("rule.too-many-rows", "limit", MaxSpan))

// likeliest reads rows under each of the variants, and by letter case too if that suggests a
// green tile where a stroke could be. It returns the one valid reading, or else the first.
func (r rowSyntax) likeliest(variants []Variant, rows string, read func(rowSyntax) (Sketch, error)) (Sketch, error) {
	var ways []rowSyntax
	for _, r.rules.Variant = range variants {
		ways = append(ways, r)
	}
	if r.byCase = true; r.rules.Variant == Advanced && strings.Contains(rows, "V") {
		ways = append(ways, r)
	}
	var found Position
	best, count := ways[0], 0
	for i := 0; i < len(ways) && len(ways) > 1; i++ {
		s, err := read(ways[i])
		switch p, invalid := s.position(); {
		case err != nil || invalid != nil || count > 0 && p == found:
		case count == 0:
			best, found, count = ways[i], p, 1
		case p.Variant() != found.Variant():
			return s, coded(CodeAmbiguous, locale.Error("read.which-variant"))
		default:
			return s, coded(CodeAmbiguous, locale.Error("read.letter-v"))
		}
	}
	if best.rules.Variant == Simple {
		best.rules.TileSet = TileSet{}
	}
	return read(best)
}

// readRow adds a row, which starts on the given cell, to a sketch.
func (r rowSyntax) readRow(s *Sketch, start Cell, cells string) error {
	text := []rune(cells)
	for col := 0; len(text) > 0; {
		length, width := 1, 1
		switch first := text[0]; {
		case unicode.IsSpace(first):
			width = 0
		case first == '…':
			width = 3
		case strings.ContainsRune(emptyMarks, first):
		case r.sketch && unicode.ToLower(first) == 'x':
			s.Empty = append(s.Empty, start.Add(Cell{Col: col}))
		case '0' <= first && first <= '9':
			if length, width = readGap(text); width == 0 {
				return locale.Error("rule.gap")
			}
		default:
			cell := start.Add(Cell{Col: col})
			tile, letters, err := r.readTile(text)
			if err != nil {
				return locale.Error("rule.on-cell", "cell", cell, "cause", err)
			}
			tile.Cell, length = cell, letters
			s.Tiles = append(s.Tiles, tile)
		}
		if col += width; col > MaxSpan+r.margin {
			return coded(CodeLimit, locale.Error("rule.too-wide", "limit", MaxSpan))
		}
		text = text[length:]
	}
	return nil
}

// readGap reads the number that text starts with. It stops counting far past any limit.
func readGap(text []rune) (length, cells int) {
	for ; length < len(text) && '0' <= text[length] && text[length] <= '9'; length++ {
		cells = min(cells*10+int(text[length]-'0'), farthest)
	}
	return length, cells
}

// readTile reads the tile that text starts with, and says how many letters it took.
// Under the simple rule it reads strokes only so that Rules.Position can say what is wrong.
func (r rowSyntax) readTile(text []rune) (tile Tile, length int, err error) {
	switch text[0] {
	case 'B', 'b':
	case 'G', 'g', 'V', 'v':
		tile.Colour = Green
	default:
		return Tile{}, 0, locale.Error("rule.not-tile", "letter", strconv.QuoteRune(text[0]))
	}
	const mostLetters = 6 // a fifth stroke is a repeat, which ParseStrokes reports
	for length = 1; length < min(len(text), mostLetters) && isStroke(text[length]) && !r.startsGreen(text, length); {
		length++
	}
	if length > 1 {
		tile.Strokes, err = ParseStrokes(string(text[1:length]))
	}
	return tile, length, err
}

func isStroke(letter rune) bool { return strings.ContainsRune("hvduHVDU", letter) }

// startsGreen reports whether letter i is a V that ends the tile which text starts with.
func (r rowSyntax) startsGreen(text []rune, i int) bool {
	switch {
	case text[i] != 'V' && text[i] != 'v':
		return false
	case r.rules.Variant == Simple:
		return true
	case i == 1 || i+1 == len(text) || !isStroke(text[i+1]):
		return false // each of the two tiles needs a stroke
	case r.byCase && text[i] == 'V' && unicode.IsLower(text[i-1]) && unicode.IsLower(text[i+1]):
		return true
	}
	return text[i] == 'V' && strings.ContainsRune(string(text[1:i]), 'v')
}
