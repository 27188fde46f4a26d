package testpos

import (
	"strconv"
	"strings"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Win is a position of the "solve" vectors that is a forced win.
type Win struct {
	Position puzzle.Position
	WinIn    int
	Keys     []puzzle.Move
}

// Wins returns the "solve" vectors that are wins in at most maxN.
func Wins(maxN int) []Win {
	var wins []Win
	for _, row := range Rows("solve") {
		verdict := strings.Fields(row[2])
		n, err := strconv.Atoi(verdict[0])
		if err != nil {
			panic(err)
		}
		if n == 0 || n > maxN {
			continue
		}
		wins = append(wins, Win{Position(row[0]), n, Moves(strings.Join(verdict[2:], " "))})
	}
	return wins
}

// Position reads a one-line position that is known to be valid.
func Position(text string) puzzle.Position {
	p, err := puzzle.ParsePosition(text)
	if err != nil {
		panic(err)
	}
	return p
}

// Moves reads moves that are separated by spaces, and known to be well written.
func Moves(text string) []puzzle.Move {
	var moves []puzzle.Move
	for word := range strings.FieldsSeq(text) {
		move, err := puzzle.ParseMove(word)
		if err != nil {
			panic(err)
		}
		moves = append(moves, move)
	}
	return moves
}
