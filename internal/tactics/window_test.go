package tactics_test

import (
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Under the simple rule, while tiles are in hand, a cell wins exactly when an open window through it holds four.
func TestFoursAreTheWinningCells(t *testing.T) {
	source, wins := testpos.NewSource(3), 0
	for range 300 {
		p := source.Game(puzzle.Simple, puzzle.TileSet{}, 12)
		for _, next := range p.Successors() {
			table, winning := tactics.Of(next), next.WinningMoves()
			for _, move := range next.Moves() {
				four := slices.ContainsFunc(slices.Collect(tactics.Through(move.To)), func(w tactics.Window) bool { return table.Holds(w, next.ToMove(), 4) })
				if four != slices.Contains(winning, move) {
					t.Fatalf("%v, %v: a four is %v", next, move, four)
				}
			}
			wins += len(winning)
		}
		if wins > 200 {
			return
		}
	}
	t.Errorf("only %d wins were met", wins)
}

func TestWeighCountsStrokesForEitherPlayer(t *testing.T) {
	p, err := puzzle.ParsePosition("advanced:b:BhGh")
	if err != nil {
		t.Fatal(err)
	}
	const row = 3*15 + 3 // three windows through c1 hold both tiles, and one holds b1 alone
	for _, player := range []puzzle.Colour{puzzle.Blue, puzzle.Green} {
		tile := puzzle.Tile{Cell: puzzle.Cell{Col: 2}, Strokes: puzzle.Horizontal}
		if extended, blocked := tactics.Of(p).Weigh(tile, player); extended != row || blocked != 0 {
			t.Errorf("h extends %d and blocks %d", extended, blocked)
		}
		tile.Strokes = puzzle.Vertical
		if extended, blocked := tactics.Of(p).Weigh(tile, player); extended != 0 || blocked != row {
			t.Errorf("v extends %d and blocks %d", extended, blocked)
		}
	}
}
