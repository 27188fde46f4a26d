package solver

import (
	"reflect"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/base/spare"
	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

func TestSpareCoresAreUsedReturnedAndChangeNoAnswer(t *testing.T) {
	t.Parallel()
	drained := make(chan struct{})
	close(drained)
	cores := spare.Cores{Drained: drained, Free: make(chan struct{}, 2)}
	cores.Return()
	cores.Return()
	source, borrower := testpos.NewSource(9), New(Options{})
	for range testpos.Rounds(40) {
		p := source.Game(puzzle.Simple, puzzle.TileSet{}, 5+source.IntN(7))
		want, err := New(Options{}).Solve(t.Context(), p, borrowFrom)
		if err != nil {
			t.Fatal(err)
		}
		got, err := borrower.Solve(spare.Offer(t.Context(), cores), p, borrowFrom)
		if err != nil || !reflect.DeepEqual(got, want) || len(cores.Free) != 2 {
			t.Fatalf("%v: got %+v, %v and %d free cores, want %+v", p, got, err, len(cores.Free), want)
		}
	}
	if provers := len(borrower.engine.(*satEngine).provers); provers < 3 { // the root, its own job and a borrowed one
		t.Errorf("only %d provers were made", provers)
	}
}
