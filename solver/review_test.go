package solver_test

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// The marks are worked out here from the conformance values, by their definitions.
func TestMarksFollowFromTheValues(t *testing.T) {
	t.Parallel()
	seen, s := map[solver.Mark]int{}, solver.New(solver.Options{})
	for i, row := range testpos.Rows("values") {
		if i%4 != 0 {
			continue
		}
		p, err := puzzle.ParsePosition(row[0])
		if err != nil {
			t.Fatal(err)
		}
		n, _ := strconv.Atoi(row[1])
		byValue := map[solver.Value][]puzzle.Move{}
		for entry := range strings.FieldsSeq(row[2]) {
			name, worth, _ := strings.Cut(entry, ":")
			move, _ := puzzle.ParseMove(name)
			in, _ := strconv.Atoi(worth)
			outcome := map[int]solver.Outcome{1: solver.OutcomeWin, 0: solver.OutcomeOpen, -1: solver.OutcomeLoss}[cmp.Compare(in, 0)]
			value := solver.Value{Outcome: outcome, In: max(in, -in)}
			byValue[value] = append(byValue[value], move)
		}
		best := slices.MaxFunc(slices.Collect(maps.Keys(byValue)), solver.Value.Compare)
		for value, moves := range byValue {
			want := solver.MoveReview{MoveValue: solver.MoveValue{Move: moves[0], Value: value}}
			switch {
			case value.Outcome == solver.OutcomeLoss && best.Outcome != solver.OutcomeLoss:
				want.Mark = solver.MarkBlunder
			case value.Outcome == solver.OutcomeOpen && best.Outcome == solver.OutcomeWin:
				want.Mark = solver.MarkMissedWin
			case value.Outcome == solver.OutcomeWin && best.In < value.In:
				want.Mark = solver.MarkSlowerWin
			}
			if seen[want.Mark]++; want.Mark != "" {
				want.Better, want.Best = byValue[best], best
			}
			if got, err := s.ReviewMove(t.Context(), p, moves[0], n); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%v:\n got %v, %v\nwant %v", p, got, err, want)
			}
		}
	}
	if len(seen) != 4 {
		t.Errorf("some mark was never tested: %v", seen)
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
