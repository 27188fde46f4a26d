package solver

import (
	"reflect"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

func TestCoresThatComeFreeAreUsedAndChangeNoAnswer(t *testing.T) {
	t.Parallel()
	asked := 0
	source, shared := testpos.NewSource(9), New(Options{JobsNow: func() int { asked++; return 1 + asked/3%3 }})
	for range testpos.Rounds(40) {
		p := source.Game(puzzle.Simple, puzzle.TileSet{}, 5+source.IntN(7))
		want, err := New(Options{}).Solve(t.Context(), p, 4)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := shared.Solve(t.Context(), p, 4); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%v: got %+v, %v; want %+v", p, got, err, want)
		}
	}
	if provers := len(shared.engine.(*satEngine).provers); provers < 3 { // the root, and two jobs
		t.Errorf("only %d provers were made", provers)
	}
}
