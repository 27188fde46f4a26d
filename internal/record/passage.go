package record

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

var moveNumber = text.Pattern(`(?:^|[\s,;])(\d+)([.…):,;\s]+)`)

// passage is the moves on a line, up to a result if it has one, with their numbers.
type passage struct {
	moves   []puzzle.Move
	numbers []number
	err     error // of the first move that cannot be read
}

// number is a move number, and how many moves stand before it.
type number struct {
	value, after int
	second       bool // it is followed by "...", which stands for the first player's move
}

func readPassage(words string) (p passage) {
	add := func(list string) {
		moves, err := puzzle.ParseMoves(list)
		p.moves, p.err = append(p.moves, moves...), cmp.Or(p.err, err)
	}
	if words = strings.TrimSpace(words); strings.HasPrefix(words, "[") {
		words = strings.TrimSuffix(words[1:], "]")
	}
	for at := moveNumber().FindStringSubmatchIndex(words); at != nil; at = moveNumber().FindStringSubmatchIndex(words) {
		add(words[:at[0]])
		value, _ := strconv.Atoi(words[at[2]:at[3]]) // too large a number is the largest
		p.numbers = append(p.numbers, number{value, len(p.moves), strings.Count(strings.ReplaceAll(words[at[4]:at[5]], "…", ".."), ".") > 1})
		words = words[at[1]:]
	}
	add(words)
	return p
}

func (p *passage) isEmpty() bool { return len(p.moves) == 0 && len(p.numbers) == 0 && p.err == nil }

func (p *passage) append(next passage) {
	for _, n := range next.numbers {
		p.numbers = append(p.numbers, number{n.value, len(p.moves) + n.after, n.second})
	}
	p.moves, p.err = append(p.moves, next.moves...), cmp.Or(p.err, next.err)
}

// greenStarts reports whether the number before the first move is one such as "1...".
func (p *passage) greenStarts() bool {
	return slices.ContainsFunc(p.numbers, func(n number) bool { return n.after == 0 && n.second })
}
