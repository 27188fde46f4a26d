package puzzle

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// emptyMarks stand for empty cells: one each, but three for the ellipsis that a word
// processor makes of three dots.
const emptyMarks = ".-_·–…"

const tileLetters = "BGVHDUbgvhdu"

// rowSyntax says how to read the letters of a row. V is a green tile (vert) where it
// cannot be a stroke: under the simple rule, where a tile must start, and on a tile
// that has its v already.
type rowSyntax struct {
	variant Variant
	// byCase also takes a capital V between small strokes for a tile, as in "BhVd".
	byCase bool
	// margin is how many cells a row may have beyond MaxSpan.
	margin int
}

// resolveLetterV reads the rows both ways if their letter case suggests a green tile where
// a stroke could be, and returns the reading that makes a valid position.
func resolveLetterV(variant Variant, rows string, read func(rowSyntax) (Position, error)) (Position, error) {
	asStroke, errStroke := read(rowSyntax{variant: variant})
	if variant == Simple || !strings.Contains(rows, "V") {
		return asStroke, errStroke
	}
	asTile, errTile := read(rowSyntax{variant: variant, byCase: true})
	switch {
	case errTile == nil && errStroke == nil && asTile != asStroke:
		return Position{}, codedf(CodeAmbiguous, "a V may be a green tile or a stroke: write G for the tile, as in BhGd, "+
			"or a small v for the stroke, as in Bhvd")
	case errors.Is(errStroke, errWhoMoves):
	case errors.Is(errTile, errWhoMoves), errTile == nil:
		return asTile, errTile
	}
	return asStroke, errStroke
}

// appendRow reads a row that starts on the given cell.
func (r rowSyntax) appendRow(tiles []Tile, start Cell, cells string) ([]Tile, error) {
	text := []rune(cells)
	for col := 0; len(text) > 0; {
		length, width := 1, 1
		switch first := text[0]; {
		case unicode.IsSpace(first):
			width = 0
		case first == '…':
			width = 3
		case strings.ContainsRune(emptyMarks, first):
		case '0' <= first && first <= '9':
			if length, width = readGap(text); width == 0 {
				return nil, errors.New("a gap of 0 cells means nothing: write . or 1 for one empty cell")
			}
		default:
			cell := start.Add(Cell{Col: col})
			tile, letters, err := r.readTile(text)
			if err != nil {
				return nil, fmt.Errorf("on %v, %w", cell, err)
			}
			tile.Cell, length = cell, letters
			tiles = append(tiles, tile)
		}
		if col += width; col > MaxSpan+r.margin {
			return nil, codedf(CodeLimit, "the row is wider than the limit of %d cells", MaxSpan)
		}
		text = text[length:]
	}
	return tiles, nil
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
		return Tile{}, 0, fmt.Errorf("%q is not a tile: write B or G, and . for an empty cell", text[0])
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
	case r.variant == Simple:
		return true
	case i == 1 || i+1 == len(text) || !isStroke(text[i+1]):
		return false // each of the two tiles needs a stroke
	case r.byCase && text[i] == 'V' && unicode.IsLower(text[i-1]) && unicode.IsLower(text[i+1]):
		return true
	}
	return text[i] == 'V' && strings.ContainsRune(string(text[1:i]), 'v')
}
