package solver

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// readingEffort is the steps of search that the other reading may take. That is about a quarter
// of a second, and settles a win in 4 with all tiles down.
const readingEffort = 50_000

// OtherReading returns the verdict on a position under the other reading of the lone tile,
// or nil if its N, keys and level are those that were found when looking n moves ahead for
// a win or a save. The level counts only if found has one.
//
// It searches within a counted effort, so its answer repeats. If that is spent before
// anything differs, the verdict is [Unknown], and NoWinWithin is the depth that was compared.
func OtherReading(ctx context.Context, p puzzle.Position, found Report, n int, save bool) (*Report, error) {
	depth := cmp.Or(found.WinIn, found.SaveIn, n)
	// The reading says who moves after a tile is lifted, so the last move in sight does not count.
	moves := 2*depth - 2
	if save {
		moves = 2*depth + 2
	}
	if found.Verdict == Unknown || moves <= p.InHand() {
		return nil, nil
	}
	p = p.WithLoneTile(p.Rules().LoneTile.Other())
	q := New(Options{Engine: Search, Effort: readingEffort}).Ask(ctx)
	find := q.shortestWin
	if save {
		find = q.findSave
	}
	other := Report{Result: find(p, max(n, depth))}
	if found.Unique != 0 && other.Verdict == Win {
		other.Unique, _ = Settled(q, q.level(p, other.Keys, other.WinIn, puzzle.LevelStrict))
	}
	switch err := q.Err; {
	case errors.Is(err, ErrEffort) || errors.Is(err, context.DeadlineExceeded):
		if other.Verdict == Unknown && other.NoWinWithin >= depth {
			other.Verdict = NoWin
		} else if other.Verdict == Unknown || other.WinIn == found.WinIn && slices.Equal(other.Keys, found.Keys) {
			other = Report{Result: Result{NoWinWithin: other.NoWinWithin}}
		}
	case err != nil:
		return nil, err
	}
	if other.Engine = Search; sameVerdict(found, other) {
		return nil, nil
	}
	return &other, nil
}
