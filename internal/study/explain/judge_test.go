package explain

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/search"
)

func TestEveryMoveGetsItsVerdict(t *testing.T) {
	s, seen := solver.New(solver.Options{}), map[Verdict]bool{}
	for position, n := range map[string]int{
		"simple:b:B1BB/1G/GG": 2, "simple:g://3BBB/2BGGGG/4B1G": 1, "simple:b:1GBB/BG/BBGG/GGGB/G1GB/2BB": 2,
	} {
		p := testpos.Position(position)
		for _, move := range p.Moves() {
			j, err := Judge(t.Context(), s, p, n, move, time.Hour)
			if err != nil {
				t.Fatal(err)
			}
			want := Fails
			if winsAfter(t, s, p, p.ToMove(), n-1, move) {
				want = Wins
			} else if winsAfter(t, s, p, p.ToMove(), n, move) {
				want = Slower
			}
			// A line ends in the win, and a refutation holds against the deeper look too.
			shown := winsAfter(t, s, p, p.ToMove(), 0, j.Line...)
			if want == Fails {
				shown = !winsAfter(t, s, p, p.ToMove(), n, append([]puzzle.Move{move}, j.Refutation...)...)
			}
			if seen[j.Verdict] = true; j.Verdict != want || !shown {
				t.Errorf("%s: want %s, got %s", position, want, j.Text())
			}
		}
	}
	if len(seen) != 3 {
		t.Errorf("saw only %v", seen)
	}
}

// shallowEngine never finishes a question of more than one move.
type shallowEngine struct{ search.Engine }

func (e *shallowEngine) Wins(ctx context.Context, p puzzle.Position, attacker puzzle.Colour, n int) (bool, error) {
	if n > 1 {
		<-ctx.Done()
		return false, ctx.Err()
	}
	return e.Engine.Wins(ctx, p, attacker, n)
}

func TestSpentEffortIsNotFailure(t *testing.T) {
	s := solver.New(solver.Options{NewEngine: func() solver.Engine { return new(shallowEngine) }})
	p, move := testpos.Position("simple:b:B1BB/1G/GG"), testpos.Moves("e1")[0]
	j, err := Judge(t.Context(), s, p, 2, move, time.Millisecond)
	if err != nil {
		t.Fatal(err)
	}
	if j.Verdict != Undecided || j.NoWinWithin != 2 || !strings.Contains(j.Text(), "1ms ran out") || strings.Contains(j.Text(), "fails") {
		t.Errorf("got %+v: %s", j, j.Text())
	}
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	if j, err := Judge(ctx, s, p, 2, move, time.Hour); j != nil || !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("the caller's own limit gave %v, %v", j, err)
	}
}
