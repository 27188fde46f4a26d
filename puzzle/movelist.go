package puzzle

import (
	"errors"
	"strings"
	"unicode"

	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// ParseMoves reads a sequence of moves as people write it: "c6 f3 c5", "c6, f3, c5",
// "1. c6 f3 2. c5" or "1... c3 – d4". Move numbers, and marks such as "!" after a
// move, are passed over. Like [ParseMove], it does not test that the moves are legal.
func ParseMoves(list string) ([]Move, error) {
	list = strings.TrimSpace(dashes.Replace(text.Plain(list)))
	if strings.HasPrefix(list, "[") && strings.HasSuffix(list, "]") {
		list = list[1 : len(list)-1]
	}
	var moves []Move
	for _, word := range moveWords(list) {
		if word = strings.TrimRight(withoutMoveNumber(word), "!?#+."); word == "" {
			continue
		}
		if strings.Count(word, "-") > 1 {
			return nil, errors.New(quoteShort(word) + " has too many dashes for one move: separate moves with spaces, as in c3-d4 e5-f6")
		}
		move, err := ParseMove(word)
		if err != nil {
			return nil, err
		}
		moves = append(moves, move)
	}
	return moves, nil
}

// moveWords splits at commas, semicolons and spaces, but not at spaces beside - or =.
func moveWords(list string) []string {
	var words []string
	for part := range strings.FieldsFuncSeq(list, func(letter rune) bool { return letter == ',' || letter == ';' }) {
		var joined strings.Builder
		open := true
		for word := range strings.FieldsSeq(part) {
			if !open && word[0] != '-' && word[0] != '=' {
				joined.WriteByte(' ')
			}
			joined.WriteString(word)
			open = strings.HasSuffix(word, "-") || strings.HasSuffix(word, "=")
		}
		words = append(words, strings.Fields(joined.String())...)
	}
	return words
}

// withoutMoveNumber drops a leading "1.", "1...", "1)" or "…". A number with no
// such mark stays, to be refused: it may be a move that has lost its column.
func withoutMoveNumber(word string) string {
	rest := strings.TrimLeftFunc(word, unicode.IsDigit)
	if move := strings.TrimLeft(rest, ".…):"); move != rest {
		return move
	}
	return word
}
