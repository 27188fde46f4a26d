package generate_test

import (
	"testing"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

func read(t *testing.T, position, solution string) puzzle.Puzzle {
	t.Helper()
	p, err := puzzle.ParsePosition(position)
	if err != nil {
		t.Fatal(err)
	}
	moves, err := puzzle.ParseMoves(solution)
	if err == nil {
		_, err = p.Play(moves...)
	}
	if err != nil {
		t.Fatal(position, err)
	}
	return puzzle.Puzzle{Position: p, Solution: moves}
}

// areAlike asks in both orders.
func areAlike(t *testing.T, a, b puzzle.Puzzle) bool {
	t.Helper()
	var first, second generate.Set
	first.Add(a)
	second.Add(b)
	isNew := first.AddIfNew(b)
	if second.AddIfNew(a) != isNew {
		t.Errorf("%v and %v: the answer depends on the order", a.Position, b.Position)
	}
	return !isNew
}

const table, solution = "simple:g://2G1B/2GBGB/3GB", "c6 f3 c5 c2 c7"

func TestEveryImageIsAlike(t *testing.T) {
	original := read(t, table, solution)
	for _, symmetry := range original.Position.Symmetries() {
		image := puzzle.Puzzle{Position: symmetry.Position(original.Position).Shift(puzzle.Cell{Col: 40, Row: -3})}
		if !areAlike(t, original, image) {
			t.Errorf("%+v gives a new puzzle", symmetry)
		}
	}
}

func TestPairs(t *testing.T) {
	for _, c := range []struct {
		name, position, solution string
		alike                    bool
	}{
		{"one tile moved", "simple:g://2G1B/2GBG/3GBB", "", true},
		{"one tile added", "simple:g://2G1B/2GBGBB/3GB", "", true},
		{"two tiles moved", "simple:g://2G2B/2GBG/3GBB", "", false},
		{"the next step of the main line", "simple:g://2G1BB/2GBGB/3GB/2G", "", true},
		{"the next step after another defence", "simple:g://2G1B/2GBGB/2BGB/2G", "", true},
		{"two steps along the main line", "simple:g:/2B/2G1BB/2GBGB/2GGB/2G", "", true},
		{"idle tiles moved", "simple:g://2GB/2G1G1B/3G1B/4B", solution, true},
		{"the same tiles with no solution to compare", "simple:g://2GB/2G1G1B/3G1B/4B", "", false},
		{"the same idle tiles with another order of moves", "simple:g://2GB/2G1G1B/3G1B/4B", "c5 f3 c6 c2 c7", false},
	} {
		if got := areAlike(t, read(t, table, solution), read(t, c.position, c.solution)); got != c.alike {
			t.Errorf("%s: alike is %v", c.name, got)
		}
	}
}

func TestARefusedPuzzleLeavesNoMark(t *testing.T) {
	var set generate.Set
	set.Add(read(t, table, ""))
	if set.AddIfNew(read(t, "simple:g://2G1B/2GBG/3GBB", "")) {
		t.Fatal("one tile away is new")
	}
	if !set.AddIfNew(read(t, "simple:g://2G2B/2GBG/3GBB", "")) {
		t.Error("a puzzle is refused for being like one that is not in the set")
	}
}
