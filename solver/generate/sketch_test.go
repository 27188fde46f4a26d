package generate

import (
	"slices"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// sketchOf reads words such as B:c3 and G:d4=hu for tiles, and x:e5 for a cell to keep empty. Blue is to move.
func sketchOf(words string) *puzzle.Sketch {
	sketch := new(puzzle.Sketch)
	for word := range strings.FieldsSeq(words) {
		move := testpos.Moves(word[2:])[0]
		if move.Strokes != 0 {
			sketch.Rules.Variant = puzzle.Advanced
		}
		if word[0] == 'x' {
			sketch.Empty = append(sketch.Empty, move.To)
		} else {
			sketch.Tiles = append(sketch.Tiles, puzzle.Tile{Cell: move.To, Colour: puzzle.Colour(strings.Index("BG", word[:1])), Strokes: move.Strokes})
		}
	}
	return sketch
}

func keyOf(word string) *puzzle.Move { return &testpos.Moves(word)[0] }

func TestFillingsHoldTheSketch(t *testing.T) {
	two, three := Range{2, 2}, Range{3, 3}
	for name, o := range map[string]Options{
		"far apart":       {Around: sketchOf("B:a1 B:f2 G:c5"), WinIn: three, MaxTiles: 12},
		"a key":           {Around: sketchOf("B:c3 B:d3 G:d4 x:b3 x:c2"), Key: keyOf("e3"), WinIn: two},
		"a key to move":   {Around: sketchOf("B:c3=hd G:d3=h G:e3=hv"), Key: keyOf("d5-f3"), WinIn: two},
		"all tiles down":  {Around: sketchOf("B:c3 B:d3 G:d4"), Phase: Moving, WinIn: two},
		"a stroke to lay": {Around: sketchOf("B:c3=hd G:d3=h G:e3=hv"), Key: keyOf("f3=hu"), Phase: Placing, WinIn: two},
		"a tile to turn":  {Around: sketchOf("B:c3=hd G:d3=h G:e3=hv B:f3=v"), Key: keyOf("f3=h"), WinIn: two},
		"a save":          {Around: sketchOf("G:c3 G:d3 G:e3 B:d4"), SaveIn: two},
	} {
		t.Run(name, func(t *testing.T) {
			o, err := o.Settled()
			if err != nil {
				t.Fatal(err)
			}
			s := solver.New(solver.Options{Engine: solver.Search})
			for number := range int64(200) {
				h := o.newHunt(t.Context(), s, unit{n: o.depths().Min, number: number})
				if d, found := h.find(); found {
					checkFilling(t, s, o, h.claim(d.Position))
					return
				}
			}
			t.Error("none was found")
		})
	}
}

func checkFilling(t *testing.T, s *solver.Solver, o Options, p puzzle.Puzzle) {
	t.Helper()
	report, err := s.Check(t.Context(), p, solver.CheckOptions{})
	if err != nil || !report.Sound() || o.Key != nil && report.Keys[0] != *o.Key || !o.allows(p.Position) {
		t.Fatalf("%v: %+v, %v", p.Position, report, err)
	}
	if _, reached := record.Any(p.Position); !reached {
		t.Errorf("no game reaches %v", p.Position)
	}
	added := slices.DeleteFunc(p.Position.Tiles(), func(tile puzzle.Tile) bool { return slices.Contains(o.Around.Tiles, tile) })
	if len(added)+len(o.Around.Tiles) != len(p.Position.Tiles()) || slices.ContainsFunc(added, func(tile puzzle.Tile) bool { return slices.Contains(o.Around.Empty, tile.Cell) }) {
		t.Errorf("%v does not hold the sketch", p.Position)
	}
	p.Solution = report.Keys
	if hasIdlePair(t, p, added) {
		t.Errorf("%v has an idle pair outside the sketch", p.Position)
	}
}

func TestCompleteGivesTheFewestTilesFirst(t *testing.T) {
	versions, err := Polish{Max: 3, Count: 2}.Complete(t.Context(), searching(), *sketchOf("B:c3 B:d3 G:d4"), false)
	if err != nil || len(versions) != 2 {
		t.Fatalf("%v, %v", versions, err)
	}
	if first, second := len(versions[0].Changes), len(versions[1].Changes); first > second || first > 4 {
		t.Errorf("they add %d and %d tiles", first, second)
	}
}

func TestAContradictionNamesItsCell(t *testing.T) {
	french, _ := locale.For("fr")
	for want, o := range map[string]Options{
		"line, from a1 to e1":          {Around: sketchOf("B:a1 B:b1 B:c1 B:d1 B:e1")},
		"line, from a2 to e2":          {Around: sketchOf("B:a2=h G:b2=h B:c2=hv G:d2=hv B:e2=hd")},
		"c3 cannot hold a tile":        {Around: sketchOf("B:c3 x:c3")},
		"b2 cannot hold a tile":        {Around: sketchOf("B:c3 x:b2"), Key: keyOf("b2-d3")},
		"for d3 is not left":           {Around: sketchOf("B:c3=h B:d3=v")},
		"for d4 is not left":           {Around: sketchOf("B:c3=h"), Key: keyOf("d4=v")},
		"c3 is taken":                  {Around: sketchOf("B:c3"), Key: keyOf("c3")},
		"c4 is taken":                  {Around: sketchOf("B:c3 G:c4"), Key: keyOf("c3-c4")},
		"tile on c4 is not one":        {Around: sketchOf("B:c3 G:c4"), Key: keyOf("c4-d4")},
		"tile on c3 is not one":        {Around: sketchOf("B:c3=hd"), Key: keyOf("c3=v"), Phase: Moving},
		"for e5 shows strokes":         {Around: sketchOf("B:c3=h"), Key: keyOf("e5")},
		"move to d4 can be made":       {Around: sketchOf("B:c3"), Key: keyOf("c3-d4"), Phase: Placing},
		"move to d5 can be made":       {Around: sketchOf("B:c3"), Key: keyOf("d5"), Phase: Moving},
		"no tile can touch b2":         {Around: sketchOf("B:e5 x:a1 x:b1 x:c1 x:a2 x:c2 x:a3 x:b3 x:c3"), Key: keyOf("b2")},
		"sketch has at least 8 tiles":  {Around: sketchOf("B:a1 B:b1 B:c1 B:c2"), MaxTiles: 7},
		"sketch has at least 18 tiles": {Around: sketchOf("B:c3"), Key: keyOf("c3-d4"), MaxTiles: 17},
		"sketch has no tile":           {Around: sketchOf("x:a1")},
	} {
		_, err := o.Settled()
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		} else if told := french.Tell(err); told == err.Error() || strings.ContainsAny(told, "{}") {
			t.Errorf("in French: %s", told)
		}
	}
}
