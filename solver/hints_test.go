package solver

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/search"
)

// liar spoils one hint in so many.
type liar struct {
	search.Engine
	testpos.Source
	oneIn int
}

func (l *liar) lies() bool { return l.IntN(l.oneIn) == 0 }

func (l *liar) Wins(ctx context.Context, p puzzle.Position, attacker puzzle.Colour, n int) (bool, error) {
	wins, err := l.Engine.Wins(ctx, p, attacker, n)
	return wins != l.lies(), err
}

func (l *liar) Working(ctx context.Context, q question) ([]puzzle.Move, error) {
	moves, err := l.Engine.Working(ctx, q)
	return l.spoil(q.Position, moves), err
}

func (l *liar) Classes(ctx context.Context, q question) ([]search.Class, error) {
	classes, err := l.Engine.Classes(ctx, q)
	for i, class := range classes {
		classes[i] = search.Class{Moves: l.spoil(q.Position, class.Moves), Reply: l.spoil(q.Position, class.Reply)}
	}
	return classes, err
}

// spoil may drop a move, or put first a legal, an illegal or a repeated one.
func (l *liar) spoil(p puzzle.Position, moves []puzzle.Move) []puzzle.Move {
	legal := p.Moves()
	switch kind := l.IntN(4); {
	case !l.lies():
		return moves
	case kind == 0 && len(moves) > 0:
		return moves[1:]
	case kind == 1 && len(moves) > 0:
		return slices.Insert(moves, 0, moves[0])
	case kind == 2:
		return append(moves, puzzle.Move{From: puzzle.Cell{Col: l.IntN(6), Row: l.IntN(6)}, To: puzzle.Cell{Col: l.IntN(6)}})
	}
	return slices.Insert(moves, 0, legal[l.IntN(len(legal))])
}

func TestWrongHintsNeverChangeAVerdict(t *testing.T) {
	t.Parallel()
	source, wins, answered, refused := testpos.NewSource(5), testpos.Wins(3), 0, 0
	for round := range testpos.Rounds(240) {
		p, n := source.Position(), 2
		if win := wins[source.IntN(len(wins))]; round%3 == 0 && win.Position.Variant() == puzzle.Simple {
			p, n = win.Position, 3
		}
		q := question{Position: p, Attacker: p.ToMove() ^ puzzle.Colour(round%4/3), N: n - round%4/3}
		want, _ := new(search.Engine).Working(t.Context(), q)
		hints := &liar{Source: source, oneIn: 1 + source.IntN(12)}
		formulas := &satEngine{jobs: func() int { return 1 }, newHints: func() engine { return hints }}
		got, err := formulas.Working(t.Context(), q)
		puzzle.SortMoves(want)
		puzzle.SortMoves(got)
		switch {
		case slices.ContainsFunc(got, func(move puzzle.Move) bool { return !slices.Contains(want, move) }):
			t.Fatalf("%+v: %v were proved; only %v work", q, got, want)
		case errors.Is(err, ErrDisagree):
			refused++
		case err != nil || !slices.Equal(got, want):
			t.Fatalf("%+v: got %v, %v; want %v", q, got, err, want)
		default:
			answered++
		}
	}
	if answered < 20 || refused < 20 {
		t.Errorf("%d answers and %d refusals: the lies do not test both", answered, refused)
	}
}

func TestADisagreementGivesThePositionAndNoVerdict(t *testing.T) {
	p := testpos.Position("simple:g://2G1B/2GBGB/3GB")
	s := New(Options{})
	s.sat.provers[0].hints = &liar{Source: testpos.NewSource(1), oneIn: 1}
	result, err := s.Solve(t.Context(), p, 3)
	if !errors.Is(err, ErrDisagree) || result.Verdict != Unknown || !strings.Contains(err.Error(), p.String()) {
		t.Errorf("got %+v, %v", result, err)
	}
}
