package testpos

import (
	"embed"
	"strconv"
	"strings"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

//go:embed testdata/*.tsv
var files embed.FS

// Rows returns the rows of a set of vectors: "moves", "perft", "play", "solve" or
// "invalid". The first line of each file in testdata names its columns.
func Rows(set string) [][]string {
	text := must(files.ReadFile("testdata/" + set + ".tsv"))
	var rows [][]string
	for line := range strings.Lines(string(text)) {
		if line = strings.TrimRight(line, "\r\n"); line != "" && !strings.HasPrefix(line, "#") {
			rows = append(rows, strings.Split(line, "\t"))
		}
	}
	return rows
}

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
		if n := must(strconv.Atoi(verdict[0])); n > 0 && n <= maxN {
			wins = append(wins, Win{Position(row[0]), n, Moves(strings.Join(verdict[2:], " "))})
		}
	}
	return wins
}

// Position reads a one-line position that is known to be valid.
func Position(text string) puzzle.Position { return must(puzzle.ParsePosition(text)) }

// Moves reads moves that are separated by spaces, and known to be well written.
func Moves(text string) (moves []puzzle.Move) {
	for word := range strings.FieldsSeq(text) {
		moves = append(moves, must(puzzle.ParseMove(word)))
	}
	return moves
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
