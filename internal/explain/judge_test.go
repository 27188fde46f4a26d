package explain

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/dev/exhaustive"
	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

func TestEveryMoveGetsItsRuling(t *testing.T) {
	s, seen := solver.New(solver.Options{}), map[Ruling]bool{}
	for position, n := range map[string]int{
		"simple:b:B1BB/1G/GG": 2, "simple:g://3BBB/2BGGGG/4B1G": 1, "simple:b:1GBB/BG/BBGG/GGGB/G1GB/2BB": 2,
	} {
		p := testpos.Position(position)
		for _, move := range p.Moves() {
			j, err := Judge(t.Context(), s, p, solver.Result{WinIn: n}, move, time.Hour)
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
			value, err := s.MoveValue(t.Context(), p, move, n+1)
			if err != nil {
				t.Fatal(err)
			}
			if seen[Ruling(j.Result)] = true; j.Result != value.Outcome.String() || j.In != value.In {
				t.Errorf("%s: %v is worth %v, not %s %d", position, move, value, j.Result, j.In)
			}
			if value.Outcome == solver.OutcomeLoss {
				checkPunishment(t, s, p, j.Punishment, j.In)
			}
			if seen[j.Ruling] = true; j.Ruling != want || !shown {
				t.Errorf("%s: want %s, got %s", position, want, j.Text(locale.English()))
			}
		}
	}
	if len(seen) != 6 {
		t.Errorf("saw only %v", seen)
	}
}

// shallowEngine never finishes a question that looks beyond a win in 2 for Blue.
type shallowEngine struct{ exhaustive.Engine }

func (e *shallowEngine) Wins(ctx context.Context, p puzzle.Position, attacker puzzle.Colour, n int) (bool, error) {
	if n > 2 || n == 2 && attacker == puzzle.Blue {
		<-ctx.Done()
		return false, ctx.Err()
	}
	return e.Engine.Wins(ctx, p, attacker, n)
}

func TestSpentEffortIsNotFailure(t *testing.T) {
	s := solver.New(solver.Options{NewEngine: func() solver.Engine { return new(shallowEngine) }})
	p, move := testpos.Position("simple:b:B1BB/1G/GG"), testpos.Moves("e1")[0]
	j, err := Judge(t.Context(), s, p, solver.Result{WinIn: 2}, move, time.Millisecond)
	if err != nil {
		t.Fatal(err)
	}
	if j.Ruling != Undecided || j.Result != "unknown" || j.NoWinWithin != 2 || !strings.Contains(j.Text(locale.English()), "1ms ran out") || strings.Contains(j.Text(locale.English()), "fails") {
		t.Errorf("got %+v: %s", j, j.Text(locale.English()))
	}
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	if j, err := Judge(ctx, s, p, solver.Result{WinIn: 2}, move, time.Hour); j != nil || !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("the caller's own limit gave %v, %v", j, err)
	}
}
