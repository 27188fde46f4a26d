package search

import (
	"errors"
	"slices"
	"strings"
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

func TestAnEffortEndsAtTheSamePointOnEveryRun(t *testing.T) {
	p := testpos.NewSource(10).Game(puzzle.Advanced, puzzle.TileSet{}, 20)
	q, whole := Question{Position: p, Attacker: p.ToMove().Other(), N: 2}, new(Engine)
	all := working(t, whole, q)
	var found [2][]puzzle.Move
	var steps [2]int64
	for run := range found {
		e := &Engine{Effort: whole.Steps() / 2, Jobs: func() int { return 1 + run }}
		moves, err := e.Working(t.Context(), q)
		if found[run], steps[run] = moves, e.Steps(); !errors.Is(err, ErrEffort) {
			t.Fatalf("half of the effort gave %v", err)
		}
	}
	if !slices.Equal(found[0], found[1]) || steps[0] != steps[1] || len(found[0]) == 0 || len(found[0]) >= len(all) {
		t.Errorf("%v steps found %v, of %v", steps, found, all)
	}
}

func TestNobodyWinsTheAdvancedOpeningWhileTilesAreLaid(t *testing.T) {
	for _, opening := range strings.Fields("b: g:Bh g:Bhvdu") {
		p := testpos.Position("advanced:" + opening)
		if wins, err := (&Engine{Effort: 1e6}).Wins(t.Context(), p, p.ToMove(), puzzle.TilesEach); wins || err != nil {
			t.Errorf("%v: %v, %v", p, wins, err)
		}
	}
}
