package search

import (
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

func TestCoresThatComeFreeAreUsedAndChangeNoAnswer(t *testing.T) {
	t.Parallel()
	asked := 0
	source, shared := testpos.NewSource(9), &Engine{Jobs: func() int { asked++; return 1 + asked/3%3 }}
	for range testpos.Rounds(40) {
		p := source.Game(puzzle.Simple, puzzle.TileSet{}, 5+source.IntN(7))
		q := Question{Position: p, Attacker: puzzle.Colour(source.IntN(2)), N: 4}
		if got, want := working(t, shared, q), working(t, new(Engine), q); !slices.Equal(got, want) {
			t.Fatalf("%v: got %v, want %v", p, got, want)
		}
	}
	if searchers := len(shared.searchers); searchers < 3 { // the root, and two jobs
		t.Errorf("only %d searchers were made", searchers)
	}
}

func working(t *testing.T, e *Engine, q Question) []puzzle.Move {
	t.Helper()
	moves, err := e.Working(t.Context(), q)
	if err != nil {
		t.Fatal(err)
	}
	puzzle.SortMoves(moves)
	return moves
}
