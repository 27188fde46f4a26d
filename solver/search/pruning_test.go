package search

import (
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/exhaustive"
	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// checkPruning holds the attacker's choice against the exhaustive solver: no move that it
// leaves out may win within n. The positions must make it prune, and hold wins too.
func checkPruning(t *testing.T, n, rounds int, position func() puzzle.Position) {
	t.Helper()
	b, c, engine := new(board), new(choice), new(exhaustive.Engine)
	pruned, wins := 0, 0
	for round := range testpos.Rounds(rounds) {
		p := position().WithLoneTile(puzzle.LoneTile(round % 3 / 2))
		c.attack(load(t, b, p), n)
		kept := drain(t, c)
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

func TestWinInTwoKeepsEveryWin(t *testing.T) {
	for _, variant := range []puzzle.Variant{puzzle.Simple, puzzle.Advanced} {
		source := testpos.NewSource(5)
		for name, position := range map[string]func() puzzle.Position{
			"placing":    func() puzzle.Position { return source.Game(variant, source.TileSet(), 5+source.IntN(10)) },
			"last tiles": func() puzzle.Position { return source.Game(variant, source.TileSet(), 15+source.IntN(3)) },
			"moving":     func() puzzle.Position { return source.Game(variant, source.TileSet(), 18+source.IntN(8)) },
			"scattered":  func() puzzle.Position { return source.Scattered(variant, source.TileSet()) },
		} {
			t.Run(variant.String()+" "+name, func(t *testing.T) {
				source = testpos.NewSource(5)
				checkPruning(t, 2, 150, position)
			})
		}
	}
}

// With these tiles every move marks every direction, so having to move can lose.
func TestWinInTwoKeepsZugzwangs(t *testing.T) {
	full := parse(t, fullFaces, "advanced:b:").TileSet()
	source := testpos.NewSource(6)
	checkPruning(t, 2, 200, func() puzzle.Position { return source.Game(puzzle.Advanced, full, 6+source.IntN(16)) })
}

func TestTheForkRuleKeepsEveryWin(t *testing.T) {
	source := testpos.NewSource(7)
	position := func() puzzle.Position { return source.Game(puzzle.Simple, puzzle.TileSet{}, 3+source.IntN(14)) }
	checkPruning(t, 3, 100, position)
	checkPruning(t, 4, 30, func() puzzle.Position { return source.Game(puzzle.Simple, puzzle.TileSet{}, 2+source.IntN(5)) })
}

func TestADefenderWhoKeepsEveryStrokeDoesNotLoseInThree(t *testing.T) {
	source, b, c, engine := testpos.NewSource(9), new(board), new(choice), new(exhaustive.Engine)
	for fired := 0; fired < testpos.Rounds(10); {
		p := source.Game(puzzle.Advanced, source.TileSet(), 10+source.IntN(6))
		if c.defend(load(t, b, p), 1); p.CanWinNow() || !c.defenderKeepsEveryStroke(3) {
			continue
		}
		fired++
		if wins, err := engine.Wins(t.Context(), p, p.ToMove(), 3); err != nil || wins {
			t.Fatalf("%v with tiles %v is a win in 3: %v", p, p.TileSet(), err)
		}
	}
}
