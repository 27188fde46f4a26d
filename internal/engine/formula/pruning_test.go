package formula

import (
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/internal/engine/board"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/search"
)

// checkPruning holds the attacker's formula against the search: no move that it
// leaves out may win within n. The positions must make it prune, and hold wins too.
func checkPruning(t *testing.T, n, rounds int, position func() puzzle.Position) {
	t.Helper()
	b, c, engine := new(board.Board), new(Choice), new(search.Engine)
	pruned, wins := 0, 0
	for range testpos.Rounds(rounds) {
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
	full := parse(t, everyStroke, "advanced:b:").TileSet()
	source := testpos.NewSource(6)
	checkPruning(t, 2, 200, func() puzzle.Position { return source.Game(puzzle.Advanced, full, 6+source.IntN(16)) })
}

func TestHopeOfForkKeepsEveryWin(t *testing.T) {
	source := testpos.NewSource(7)
	position := func() puzzle.Position { return source.Game(puzzle.Simple, puzzle.TileSet{}, 3+source.IntN(14)) }
	checkPruning(t, 3, 100, position)
	checkPruning(t, 4, 30, func() puzzle.Position { return source.Game(puzzle.Simple, puzzle.TileSet{}, 2+source.IntN(5)) })
}

func TestADefenderWhoKeepsEveryStrokeDoesNotLoseInThree(t *testing.T) {
	source, b, c, engine := testpos.NewSource(9), new(board.Board), new(Choice), new(search.Engine)
	for fired := 0; fired < testpos.Rounds(25); {
		p := source.Game(puzzle.Advanced, source.TileSet(), 10+source.IntN(6))
		if c.Defend(load(t, b, p)); p.CanWinNow() || !c.defenderKeepsEveryStroke() {
			continue
		}
		fired++
		if wins, err := engine.Wins(t.Context(), p, p.ToMove(), 3); err != nil || wins {
			t.Fatalf("%v with tiles %v is a win in 3: %v", p, p.TileSet(), err)
		}
	}
}

func TestExcludeAnsweredKeepsEveryDefence(t *testing.T) {
	for _, variant := range []puzzle.Variant{puzzle.Simple, puzzle.Advanced} {
		var source testpos.Source
		for name, position := range map[string]func() puzzle.Position{
			"fork":        func() puzzle.Position { return source.Game(variant, source.TileSet(), 10+source.IntN(7)) },
			"double move": func() puzzle.Position { return source.Game(variant, source.TileSet(), 17+source.IntN(5)) },
		} {
			t.Run(variant.String()+" "+name, func(t *testing.T) {
				source = testpos.NewSource(8)
				zoned := 0
				for range testpos.Rounds(60) {
					zoned += checkZones(t, source, position())
				}
				if zoned == 0 {
					t.Fatal("no defence was ruled out")
				}
			})
		}
	}
}

// checkZones offers each of the attacker's moves as an answer, checks that it wins in
// 2 after a sample of the defences that it rules out, and returns the size of the sample.
func checkZones(t *testing.T, source testpos.Source, p puzzle.Position) (zoned int) {
	t.Helper()
	const oneIn = 8
	b, c, engine := load(t, new(board.Board), p), new(Choice), new(search.Engine)
	attacker := p.ToMove().Other()
	for _, answer := range answersTo(p) {
		c.Defend(b)
		c.ExcludeAnswered(importAnswer(b, answer))
		if len(c.losing) == 0 {
			continue
		}
		for defence, next := range p.Successors() {
			if finished(next) || !c.losing.covers(c.term(b.Import(defence))) || source.IntN(oneIn) > 0 {
				continue
			}
			answered, err := next.Play(answer)
			if err != nil || next.ToMove() != attacker {
				t.Fatalf("%v: %v is no answer to %v: %v", p, answer, defence, err)
			}
			if wins, err := engine.Wins(t.Context(), answered, attacker, 1); err != nil || !wins {
				t.Fatalf("%v with tiles %v: %v does not beat %v", p, p.TileSet(), answer, defence)
			}
			zoned++
		}
	}
	return zoned
}

// answersTo returns the moves that the attacker has after one of the defender's.
func answersTo(p puzzle.Position) []puzzle.Move {
	for _, next := range p.Successors() {
		if !finished(next) && next.ToMove() != p.ToMove() {
			return next.Moves()
		}
	}
	return nil
}

// importAnswer is Board.Import for a move of the player who is not to move.
func importAnswer(b *board.Board, answer puzzle.Move) board.Move {
	if b.Placing() && b.InHand(b.ToMove().Other()) == 0 {
		return board.Move{From: b.Import(puzzle.Lay(answer.From, 0)).To, To: b.Import(answer).To}
	}
	return b.Import(answer)
}
