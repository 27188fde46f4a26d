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

// A record does not say where one game ends and the next starts. Its move numbers show it
// if it has any, and else which reading makes the moves legal.

// mostInTurn is the most moves under one number: each player's, and a double move.
const mostInTurn = 3

// numbersGoOn reports whether move numbers show that the next line belongs to the same game.
func (p *passage) numbersGoOn(next passage) bool {
	if len(p.numbers) == 0 {
		return false
	}
	last := p.numbers[len(p.numbers)-1]
	since := len(p.moves) - last.after
	if len(next.numbers) == 0 {
		return since == 0 || next.err == nil && since+len(next.moves) <= mostInTurn
	}
	first := next.numbers[0]
	step, between := first.value-last.value, since+first.after
	switch {
	case len(next.numbers) > 1 && next.numbers[1].value == 1 && next.numbers[1].after == 0: // "2) 1. e5", in a numbered list of games
		return false
	case step <= 0:
		return step == 0 && since == 1 && !last.second // "4. d3", and then "4... f3"
	case len(p.numbers) > 1 || len(next.numbers) > 1:
		return true
	}
	// One number a line may count games, or else turns or moves.
	return step == between/2 || step == between || step == 1 && between <= mostInTurn
}

// movesGoOn reports whether a line with no move number belongs to the game above it. That
// is so if it makes more sense there than alone. One or two moves are no game of their own.
func (r *reader) movesGoOn(line int, next passage) bool {
	g, count := &r.game, len(next.moves)
	if len(next.numbers) > 0 || g.err != nil && count > 2 {
		return false
	}
	joined := r.positions(g.start, passage{moves: slices.Concat(g.moves, next.moves), numbers: g.numbers})
	alone := r.positions(nil, next)
	further := len(joined) - 1 - len(g.moves) // how many of its moves are legal there
	switch {
	case further >= 0 && joined[len(g.moves)].Finished():
		return false
	case further == count && joined[len(joined)-1].Finished() && (len(alone) <= count || !alone[count].Finished()):
		g.sure = true
	case count <= 2: // in a column of moves, even a wrong one belongs to the game
		restarts := count > 0 && len(g.moves) > 0 && next.moves[0] == g.moves[0]
		inColumn := g.latest <= 2 && !g.blank && (count < 2 || len(g.moves) > 2)
		return count > 0 && further == count || inColumn && !restarts
	case further >= len(alone):
		g.sure = true
	case further == count && !g.blank:
		g.doubt = cmp.Or(g.doubt, line)
	default:
		return false
	}
	return true
}

// positions returns those of a game as far as it is legal, or none if it cannot start.
func (r *reader) positions(above start, written passage) []puzzle.Position {
	first, err := above.position(written, r.options)
	if err != nil {
		return nil
	}
	return Game{Start: first, Moves: written.moves}.Positions()
}
