package puzzle_test

import (
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Play tests legality by its own route, so that it can name the broken rule.
func TestPlayAcceptsExactlyTheListedMoves(t *testing.T) {
	source := testpos.NewSource(1)
	for range 60 {
		p := source.Position()
		var accepted []puzzle.Move
		for _, move := range conceivableMoves(p) {
			if _, err := p.Play(move); err == nil {
				accepted = append(accepted, move)
			}
		}
		if got, want := names(accepted), names(p.Moves()); got != want {
			t.Fatalf("%v:\naccepted %s\n  listed %s", p, got, want)
		}
	}
}

func conceivableMoves(p puzzle.Position) (moves []puzzle.Move) {
	topLeft, bottomRight := p.Bounds()
	for row := topLeft.Row - 2; row <= bottomRight.Row+2; row++ {
		for col := topLeft.Col - 2; col <= bottomRight.Col+2; col++ {
			to := puzzle.Cell{Col: col, Row: row}
			for strokes := range puzzle.Strokes(16) {
				moves = append(moves, puzzle.Lay(to, strokes))
			}
			for _, tile := range p.Tiles() {
				if tile.Cell != to {
					moves = append(moves, puzzle.Move{From: tile.Cell, To: to})
				}
			}
		}
	}
	return moves
}

func TestWinningMovesMatchTryingEveryMove(t *testing.T) {
	source, wins := testpos.NewSource(2), 0
	for range 600 {
		p := source.Position()
		var want []puzzle.Move
		for move, next := range p.Successors() {
			if next.Line() != nil {
				want = append(want, move)
				wins++
			}
		}
		if got := p.WinningMoves(); names(got) != names(want) || p.CanWinNow() != (want != nil) {
			t.Fatalf("%v: got %v, want %v", p, got, want)
		}
	}
	if wins == 0 {
		t.Fatal("no position had a winning move")
	}
}

func TestImagesHaveTheSameIDAndMoves(t *testing.T) {
	source := testpos.NewSource(3)
	for range 60 {
		p := source.Position()
		for _, symmetry := range p.Symmetries() {
			image := symmetry.Position(p)
			if got := image.Shift(puzzle.Cell{Col: source.IntN(9) - 4, Row: 3}).ID(); got != p.ID() {
				t.Fatalf("%v under %+v: id %s, want %s", p, symmetry, got, p.ID())
			}
			moves := p.Moves()
			for i, move := range moves {
				moves[i] = symmetry.Move(move)
			}
			if names(image.Moves()) != names(moves) {
				t.Fatalf("%v under %+v has other moves", p, symmetry)
			}
		}
	}
}

func TestMirrorCountsOnlyWithAMirrorSymmetricTileSet(t *testing.T) {
	lopsided, err := puzzle.ParseTileSet("h,d,hv,du,hd,hd,hvd,hdu,hvdu")
	if err != nil {
		t.Fatal(err)
	}
	ids := func(set puzzle.TileSet) (ids []string) {
		for _, text := range []string{"advanced:b:BhGd", "advanced:b:GuBh"} {
			p, err := set.ParsePosition(text)
			if err != nil {
				t.Fatal(err)
			}
			ids = append(ids, p.ID())
		}
		return ids
	}
	if all := slices.Concat(ids(puzzle.TileSet{}), ids(lopsided)); all[0] != all[1] || all[2] == all[3] || all[0] == all[2] {
		t.Errorf("ids %v: want only the first two equal", all)
	}
}

func TestNotationRoundTrips(t *testing.T) {
	source := testpos.NewSource(4)
	for range 200 {
		p := source.Position()
		cropped, _ := p.Crop()
		if back, err := p.TileSet().ParsePosition(cropped.String()); err != nil || back != cropped {
			t.Fatalf("%v came back as %v, %v", cropped, back, err)
		}
		if back, err := puzzle.ParseTileSet(p.TileSet().String()); err != nil || back != p.TileSet() {
			t.Fatalf("%v came back as %v, %v", p.TileSet(), back, err)
		}
		for _, move := range p.Shift(puzzle.Cell{Col: source.IntN(120) - 60}).Moves() {
			if back, err := puzzle.ParseMove(move.String()); err != nil || back != move {
				t.Fatalf("%v came back as %v, %v", move, back, err)
			}
		}
	}
}

func TestCellNames(t *testing.T) {
	for name, cell := range map[string]puzzle.Cell{
		"a1": {}, "z9": {Col: 25, Row: 8}, "aa10": {Col: 26, Row: 9}, "_a_1": {Col: -1, Row: -1}, "_aa1": {Col: -27},
	} {
		if got, err := puzzle.ParseCell(name); err != nil || got != cell || cell.String() != name {
			t.Errorf("%s: read as %#v, %v; %#v written as %v", name, got, err, cell, cell)
		}
	}
}
