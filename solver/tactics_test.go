package solver_test

import (
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

func TestDirectionsAgreeWithTheRules(t *testing.T) {
	source := testpos.NewSource(2)
	wins := 0
	for range 300 {
		for _, step := range tactics.Steps(source.Position()) {
			completes := step.Before.Completes(step.Before.ToMove(), step.Move) != 0
			if completes != step.After.Finished() {
				t.Fatalf("%v in %v: completes a line is %v", step.Move, step.Before, completes)
			}
			if completes {
				wins++
			}
		}
	}
	if wins == 0 {
		t.Error("no move won")
	}
}

// While tiles are in hand, the threats read off the table must be the moves that win
// after most replies, unless most replies win for the opponent.
func TestDirectThreatsWhilePlacing(t *testing.T) {
	source := testpos.NewSource(3)
	fromHand, fromTable := 0, 0
	for i := range 60 {
		start := source.Game(source.Variant(), source.TileSet(), 16-i%2*source.IntN(8))
		for j, step := range tactics.Steps(start) {
			if j%5 != 0 || step.After.Finished() {
				continue
			}
			got, want := step.After.DirectThreats(), winsAfterMostReplies(step.After)
			puzzle.SortMoves(got)
			if !slices.Equal(got, want) {
				t.Fatalf("%v: threats %v, want %v", step.After, got, want)
			}
			if slices.ContainsFunc(got, puzzle.Move.Lifts) {
				fromTable++
			} else if len(got) > 0 {
				fromHand++
			}
		}
	}
	if fromHand == 0 || fromTable == 0 {
		t.Errorf("%d threats from hand and %d from the table", fromHand, fromTable)
	}
}

func winsAfterMostReplies(p puzzle.Position) (wins []puzzle.Move) {
	counts := map[puzzle.Move]int{}
	for _, next := range p.Successors() {
		for _, move := range next.WinningMoves() {
			counts[move]++
		}
	}
	for move, count := range counts {
		if 2*count > len(p.Moves()) {
			wins = append(wins, move)
		}
	}
	puzzle.SortMoves(wins)
	return wins
}

func TestThreatensAgreesWithThreats(t *testing.T) {
	s, source := solver.New(solver.Options{}), testpos.NewSource(4)
	seen := map[int]int{}
	for range 80 {
		p := source.Position()
		q := s.Ask(t.Context())
		_, winIn := q.Threats(p, 2)
		if threatens := q.Threatens(p, 2); q.Err != nil || threatens != (winIn > 0) {
			t.Fatalf("%v: Threatens is %v, but Threats needs %d: %v", p, threatens, winIn, q.Err)
		}
		seen[winIn]++
	}
	if len(seen) != 3 {
		t.Errorf("the threats needed %v", seen)
	}
}

func TestNaturalYieldsEveryMoveOnce(t *testing.T) {
	source := testpos.NewSource(5)
	for range 40 {
		p := source.Position()
		want := p.Moves()
		var got []puzzle.Move
		for step := range tactics.Natural(p, tactics.Defending) {
			got = append(got, step.Move)
		}
		puzzle.SortMoves(got)
		if puzzle.SortMoves(want); !slices.Equal(got, want) {
			t.Fatalf("%v: got %v, want %v", p, got, want)
		}
	}
}
