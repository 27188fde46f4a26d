package encode

import (
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/board"
	"github.com/fivefive-puzzles/fivefive/internal/vectors"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/search"
)

// checkPruning holds the attacker's formula against the search: no move that it
// leaves out may win within n. The positions must make it prune, and hold wins too.
func checkPruning(t *testing.T, n, rounds int, position func() puzzle.Position) {
	t.Helper()
	b, c, engine := new(board.Board), new(Choice), new(search.Engine)
	pruned, wins := 0, 0
	for range vectors.Rounds(rounds) {
		p := position()
		c.Attack(load(t, b, p), n)
		kept := models(t, c)
		for move, next := range p.Successors() {
			if finished(next) || kept[move] && wins > 0 {
				continue
			}
			won, err := engine.Wins(t.Context(), next, p.ToMove(), n-1)
			switch {
			case err != nil:
				t.Fatal(err)
			case won && !kept[move]:
				t.Fatalf("%v with tiles %v: %v wins within %d, but is pruned", p, p.TileSet(), move, n)
			case won:
				wins++
			case !kept[move]:
				pruned++
			}
		}
	}
	if pruned == 0 || wins == 0 {
		t.Fatalf("%d moves were pruned and %d won: the test needs both", pruned, wins)
	}
}

func TestHopeInTwoKeepsEveryWin(t *testing.T) {
	for _, variant := range []puzzle.Variant{puzzle.Simple, puzzle.Advanced} {
		source := vectors.NewSource(5)
		for name, position := range map[string]func() puzzle.Position{
			"placing":    func() puzzle.Position { return source.Game(variant, source.TileSet(), 5+source.IntN(10)) },
			"last tiles": func() puzzle.Position { return source.Game(variant, source.TileSet(), 15+source.IntN(3)) },
			"moving":     func() puzzle.Position { return source.Game(variant, source.TileSet(), 18+source.IntN(8)) },
			"scattered":  func() puzzle.Position { return source.Scattered(variant, source.TileSet()) },
		} {
			t.Run(variant.String()+" "+name, func(t *testing.T) {
				source = vectors.NewSource(5)
				checkPruning(t, 2, 150, position)
			})
		}
	}
}

// With these tiles every move marks every direction, so having to move can lose.
func TestHopeInTwoKeepsZugzwangs(t *testing.T) {
	full, err := puzzle.ParseTileSet("hvdu,hvdu,hvdu,hvdu,hvdu,hvdu,hvdu,hvdu,hvdu")
	if err != nil {
		t.Fatal(err)
	}
	p, err := full.ParsePosition("advanced:b:BhvduGhvduBhvdu/GhvduBhvduGhvdu/BhvduGhvdu")
	if err != nil {
		t.Fatal(err)
	}
	checkPruning(t, 2, 1, func() puzzle.Position { return p })
	source := vectors.NewSource(6)
	checkPruning(t, 2, 200, func() puzzle.Position { return source.Game(puzzle.Advanced, full, 6+source.IntN(16)) })
}

func TestHopeOfForkKeepsEveryWin(t *testing.T) {
	source := vectors.NewSource(7)
	position := func() puzzle.Position { return source.Game(puzzle.Simple, puzzle.TileSet{}, 3+source.IntN(12)) }
	checkPruning(t, 3, 150, position)
	checkPruning(t, 4, 30, func() puzzle.Position { return source.Game(puzzle.Simple, puzzle.TileSet{}, 2+source.IntN(5)) })
}
