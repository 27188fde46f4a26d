package puzzle

import (
	"strings"
	"unicode"

	"github.com/fivefive-puzzles/fivefive/internal/text"
)

var (
	// spacedMove matches a dash or an equals sign that belongs to a move, with the spaces round it.
	spacedMove = pattern(`(?i)(\d)\s*(?:(-)\s*([_a-z])|(=)\s*([hvdu]+\b))`)
	// notOfMove matches the number before a move and the marks after it. A number with no
	// stop stays, to be refused: it may be a move that has lost its column.
	notOfMove = pattern(`^\d*[.…):]+|^N$|(?:\$\d+|[-+=]/?[-+=]|[!?#+=.‼⁇⁈⁉±∓⩱⩲∞□])+$`)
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
