package puzzle_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

func names(moves []puzzle.Move) string {
	moves = slices.Clone(moves)
	puzzle.SortMoves(moves)
	return strings.Trim(fmt.Sprint(moves), "[]")
}

func TestMovesVectors(t *testing.T) {
	for _, row := range testpos.Rows("moves") {
		if got := names(testpos.Position(row[0]).Moves()); got != row[1] {
			t.Errorf("%s:\n got %s\nwant %s", row[0], got, row[1])
		}
	}
}

func TestPerftVectors(t *testing.T) {
	for _, row := range testpos.Rows("perft") {
		var depth, nodes int
		if _, err := fmt.Sscan(row[1]+" "+row[2], &depth, &nodes); err != nil {
			t.Fatal(err)
		}
		if nodes > testpos.Rounds(3_000_000) { // the few largest add only time
			continue
		}
		got, err := testpos.Position(row[0]).Perft(t.Context(), depth)
		if err != nil || fmt.Sprint(got) != row[2] {
			t.Errorf("%s at depth %d: got %d, %v; want %s", row[0], depth, got, err, row[2])
		}
	}
}

func TestPlayVectors(t *testing.T) {
	for _, row := range testpos.Rows("play") {
		if got := played(t, testpos.Position(row[0]), strings.Fields(row[1])); got != row[2] {
			t.Errorf("%s after %s: got %s, want %s", row[0], row[1], got, row[2])
		}
	}
}

func played(t *testing.T, p puzzle.Position, moves []string) string {
	for i, name := range moves {
		move, err := puzzle.ParseMove(name)
		if err != nil {
			t.Fatal(err)
		}
		if p, err = p.Play(move); err != nil {
			return fmt.Sprint("illegal ", i+1)
		}
	}
	p, _ = p.Crop()
	if winner, finished := p.Winner(); finished {
		return p.String() + " winner=" + winner.String()[:1]
	}
	return p.String()
}

func TestInvalidVectors(t *testing.T) {
	for _, row := range testpos.Rows("invalid") {
		p, err := puzzle.ParsePosition(row[0])
		if _, finished := p.Winner(); row[1] == "the game is over" {
			if !finished {
				t.Errorf("%s is not seen as finished: %v", row[0], err)
			}
		} else if err == nil {
			t.Errorf("%s is accepted despite: %s", row[0], row[1])
		}
	}
}
