package generate

import (
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

func TestPolish(t *testing.T) {
	for name, test := range map[string]struct {
		position, key, keep string
		mends, tiles        int // of the best version
	}{
		"idle tiles":     {position: "simple:b://3G/4G/2B1G1B/2B1BGB/2BG/3G/2G", mends: 0, tiles: 6},
		"kept idle tile": {position: "simple:b://3G/4G/2B1G1B/2B1BGB/2BG/3G/2G", keep: "e5", mends: 0, tiles: 8},
		"nothing to do":  {position: "simple:b:/G1BBB/1G2G", mends: 0, tiles: 6},
		"a cook":         {position: "simple:b:/2BBB/1BGG/3G/3G", mends: 1, tiles: 8},
		"a chosen key":   {position: "simple:b:/2BBB/1BGG/3G/3G", key: "f2", mends: 1, tiles: 8},
		"a bridge":       {position: "simple:g:2B/G1GB/BGB/2G", mends: 3, tiles: 6},
		"duals":          {position: "simple:g:1B/GGB/GBG/1BB/2G", mends: 1, tiles: 8},
	} {
		t.Run(name, func(t *testing.T) {
			p, s := testpos.Position(test.position), solver.New(solver.Options{})
			r := Polish{Puzzle: puzzle.Puzzle{Position: p}, Unique: puzzle.LevelLine, Max: 3, Count: 2}
			r.Puzzle.Solution, _ = puzzle.ParseMoves(test.key)
			kept, _ := puzzle.ParseMoves(test.keep)
			for _, cell := range kept {
				r.Keep = append(r.Keep, cell.To)
			}
			versions, err := r.Do(t.Context(), s)
			if err != nil || len(versions) == 0 || len(versions) > r.Count {
				t.Fatalf("%d versions, %v", len(versions), err)
			}
			if best := versions[0]; best.mends() != test.mends || len(best.Position.Tiles()) != test.tiles {
				t.Errorf("the best is %v, with %d mends and %d tiles", best.Position, best.mends(), len(best.Position.Tiles()))
			}
			before, _ := s.Solve(t.Context(), p, r.Max)
			if test.key != "" {
				before.Keys = r.Puzzle.Solution
			}
			for _, v := range versions {
				checkVersion(t, r, before, v)
			}
		})
	}
}

func TestAMendKeepsTheCoordinatesIfItCan(t *testing.T) {
	p := testpos.Position("advanced:b:Bvd/BhBhvuBhv3Bd/1BvduGv2GvuGdu2Bvu/4GvduGhvuGu1BduGhvduGvd/9BhvduGhv")
	versions, err := Polish{Puzzle: puzzle.Puzzle{Position: p}, Unique: puzzle.LevelLine, Max: 2, Count: 1}.Do(t.Context(), solver.New(solver.Options{}))
	if err != nil || len(versions) != 1 || versions[0].mends() != 1 {
		t.Fatalf("%v, %v", versions, err)
	}
	if topLeft, _ := versions[0].Position.Bounds(); beyondA1(topLeft) > 0 {
		t.Errorf("the table starts at %v", topLeft)
	}
}

func checkVersion(t *testing.T, r Polish, before solver.Result, v Version) {
	t.Helper()
	after := puzzle.Puzzle{Position: v.Position, WinIn: before.WinIn, Unique: r.Unique, Solution: v.Report.Line}
	if !standsWith(t, solver.New(solver.Options{}), after, v.Position) || !slices.Contains(before.Keys, after.Solution[0]) {
		t.Errorf("%v is unsound, or has another key", v.Position)
	}
	if r.Keep == nil && hasIdlePair(t, after, v.Position.Tiles()) {
		t.Errorf("%v has an idle pair", v.Position)
	}
	var gone, added []puzzle.Tile
	for _, change := range v.Changes {
		gone, added = append(gone, change.Before...), append(added, change.After...)
	}
	if made, _ := changed(r.Puzzle.Position, gone, added...); made != v.Position {
		t.Errorf("the changes make %v, not %v", made, v.Position)
	}
	if slices.ContainsFunc(gone, func(tile puzzle.Tile) bool { return slices.Contains(r.Keep, tile.Cell) }) {
		t.Errorf("%v has lost a kept tile", v.Position)
	}
}
