package search_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// heavyFaces returns a set in which most tiles may find no safe cell, and a few are light.
func heavyFaces(t *testing.T, source testpos.Source) puzzle.TileSet {
	t.Helper()
	faces := []string{"h", "d", "hd"}[:source.IntN(4)]
	for len(faces) < puzzle.TilesEach {
		faces = append(faces, []string{"hvdu", "hvdu", "hvd", "hdu"}[source.IntN(4)])
	}
	set, err := puzzle.ParseTileSet(strings.Join(faces, ","))
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// The SAT engine shares no pruning rule with the search, so it would find a key that one of them lost.
func TestTheRulesKeepEveryKeyThatSATFinds(t *testing.T) {
	source := testpos.NewSource(12)
	for _, kind := range []struct {
		rule      string
		n, rounds int
		position  func() puzzle.Position
	}{
		{"parry", 3, 10, func() puzzle.Position { return source.Game(source.Variant(), source.TileSet(), 16+source.IntN(8)) }},
		{"parry on odd tables", 3, 5, func() puzzle.Position {
			return source.Odd(testpos.Shape(source.IntN(int(testpos.FarApart))), source.Rules())
		}},
		{"strokes in hand", 3, 30, func() puzzle.Position { return source.Game(puzzle.Advanced, source.TileSet(), 10+source.IntN(4)) }},
		{"heavy strokes in hand", 3, 20, func() puzzle.Position { return source.Game(puzzle.Advanced, heavyFaces(t, source), 8+source.IntN(5)) }},
		{"deeper strokes in hand", 4, 2, func() puzzle.Position { return source.Game(puzzle.Advanced, puzzle.TileSet{}, 3+source.IntN(4)) }},
	} {
		t.Run(kind.rule, func(t *testing.T) {
			search, sat := solver.New(solver.Options{Engine: solver.Search}), solver.New(solver.Options{Engine: solver.SAT})
			for range testpos.Rounds(kind.rounds) {
				p := kind.position()
				got, searchErr := search.Solve(t.Context(), p, kind.n)
				want, err := sat.Solve(t.Context(), p, kind.n)
				if searchErr != nil || err != nil || got.WinIn != want.WinIn || !slices.Equal(got.Keys, want.Keys) {
					t.Fatalf("%v under %+v: search says %+v, %v; SAT says %+v, %v", p, p.Rules(), got, searchErr, want, err)
				}
			}
		})
	}
}
