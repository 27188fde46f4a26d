package solver_test

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// reviewOf works out the verdict on a move from the value of every move, by the definitions.
func reviewOf(p puzzle.Position, move puzzle.Move, values []solver.MoveValue, n int) solver.MoveReview {
	want := solver.MoveReview{Before: p, Within: n}
	best := slices.MaxFunc(values, func(a, b solver.MoveValue) int { return a.Compare(b.Value) }).Value
	want.MoveValue = values[slices.IndexFunc(values, func(each solver.MoveValue) bool { return each.Move == move })]
	switch {
	case want.Outcome == solver.OutcomeLoss && best.Outcome != solver.OutcomeLoss:
		want.Mark = solver.MarkBlunder
	case want.Outcome == solver.OutcomeOpen && best.Outcome == solver.OutcomeWin:
		want.Mark = solver.MarkMissedWin
	case want.Outcome == solver.OutcomeWin && best.In < want.In:
		want.Mark = solver.MarkSlowerWin
	default:
		return want
	}
	for _, each := range values {
		if want.Best = best; each.Value == best {
			want.Better = append(want.Better, each.Move)
		}
	}
	return want
}

func TestAMarkIsConfirmedOneMoveDeeper(t *testing.T) {
	t.Parallel()
	seen, s := map[[2]solver.Mark]bool{}, solver.New(solver.Options{Engine: solver.Search})
	depths := map[string]int{"simple:b:1BBBB/1GG/1GG": 2}
	for i, row := range testpos.Rows("values") {
		if i%3 == 0 {
			depths[row[0]] = 1 + i%2
		}
	}
	for position, n := range depths {
		p := testpos.Position(position)
		near, err := s.Analyze(t.Context(), p, n)
		far, farErr := s.Analyze(t.Context(), p, n+1)
		if err = cmp.Or(err, farErr); err != nil {
			t.Fatal(err)
		}
		tried := map[[2]solver.Value]bool{}
		for j, each := range near.Moves {
			values := [2]solver.Value{each.Value, far.Moves[j].Value}
			if tried[values] {
				continue
			}
			tried[values] = true
			want := reviewOf(p, each.Move, near.Moves, n)
			first := want.Mark
			if first != "" {
				want = reviewOf(p, each.Move, far.Moves, n+1)
			}
			if got, err := s.ReviewMove(t.Context(), p, each.Move, n); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%v:\n got %v, %v\nwant %v", p, got, err, want)
			}
			seen[[2]solver.Mark{first, want.Mark}] = true
		}
	}
	for _, marks := range [][2]solver.Mark{
		{"", ""}, {solver.MarkBlunder, solver.MarkBlunder}, {solver.MarkBlunder, ""},
		{solver.MarkMissedWin, solver.MarkMissedWin}, {solver.MarkMissedWin, solver.MarkSlowerWin}, {solver.MarkSlowerWin, solver.MarkSlowerWin},
	} {
		if !seen[marks] {
			t.Errorf("no move went from %q to %q", marks[0], marks[1])
		}
	}
}

func ExampleReview() {
	start, _ := puzzle.ParsePosition("simple:b:///4GGG/4BG/3BBGB/5B")
	moves, _ := puzzle.ParseMoves("f3 e8")
	reviews, _ := solver.Review(context.Background(), start, moves, 2)
	for _, review := range reviews {
		fmt.Println(review.Move, review.Mark, review.Better)
	}
	// Output:
	// f3 blunder [d4 h4]
	// e8 missed-win [d4 h4]
}
