package play_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

const sample = "simple:g://2G1B/2GBGB/3GB"

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Exactly the vectors' keys are accepted, each against a longest defence, and every
// refutation really escapes.
func TestFirstMovesOfTheVectors(t *testing.T) {
	s, source := solver.New(solver.Options{}), testpos.NewSource(6)
	for _, win := range testpos.Wins(3) {
		game, moves := play.Start(puzzle.Puzzle{Position: win.Position, WinIn: win.WinIn}), win.Position.Moves()
		game.Sight = 1
		for _, move := range []puzzle.Move{win.Keys[source.IntN(len(win.Keys))], moves[source.IntN(len(moves))], moves[0]} {
			response, err := game.Try(t.Context(), s, move)
			check(t, err)
			wins, err := s.Wins(t.Context(), response.After, win.Position.ToMove(), win.WinIn-1)
			check(t, err)
			if isKey := slices.Contains(win.Keys, move); response.Accepted != isKey || wins != isKey {
				t.Fatalf("%v in %v: accepted is %v, and after %v a win is %v", move, win.Position, response.Accepted, response.Reply, wins)
			}
			if !response.Accepted && response.Next.Position != win.Position {
				t.Fatalf("%v in %v is not taken back", move, win.Position)
			}
			end, err := response.Next.Finish(t.Context(), s)
			check(t, err)
			table, err := win.Position.Play(end.Moves...)
			check(t, err)
			if winner, won := table.Winner(); !won || winner != win.Position.ToMove() || end.Left != 0 {
				t.Fatalf("%v: the line %v ends with %d moves left", win.Position, end.Moves, end.Left)
			}
		}
	}
}

func TestFollowsTheSolutionOnlyWhileThePlayerDoes(t *testing.T) {
	s := solver.New(solver.Options{})
	game := play.Start(puzzle.Puzzle{Position: testpos.Position(sample), WinIn: 3, Solution: testpos.Moves("c6 c7 f3 b7 g2")})
	first, err := game.Try(t.Context(), s, testpos.Moves("c6")[0])
	check(t, err)
	if got := fmt.Sprint(first.Reply); got != "[c7]" {
		t.Fatalf("the reply is %s", got)
	}
	accepted, err := s.Keys(t.Context(), first.Next.Position, first.Next.Left)
	check(t, err)
	if got := fmt.Sprint(accepted); got != "[b7 f3]" {
		t.Fatalf("accepts %s", got)
	}
	second, err := first.Next.Try(t.Context(), s, accepted[0])
	check(t, err)
	if got := fmt.Sprint(second.Accepted, second.Reply); got != "true [f3]" {
		t.Errorf("off the solution: %s", got)
	}
}
