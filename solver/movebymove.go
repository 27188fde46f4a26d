package solver

import (
	"context"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// moveByMove lists moves with a plain Engine, by asking it about each legal one.
type moveByMove struct{ Engine }

func (moveByMove) Steps() int64 { return 0 }

func (m moveByMove) Working(ctx context.Context, q question) (found []puzzle.Move, _ error) {
	for _, move := range q.Position.Moves() {
		if slices.Contains(q.Except, move) {
			continue
		}
		if works, err := m.works(ctx, q, move); err != nil {
			return found, err
		} else if works {
			if found = append(found, move); len(found) == q.Limit {
				break
			}
		}
	}
	return found, nil
}

// works reports whether a move gives its player what the question asks.
func (m moveByMove) works(ctx context.Context, q question, move puzzle.Move) (bool, error) {
	next, err := q.Position.Play(move)
	if _, finished := next.Winner(); err != nil || finished {
		return finished, err
	}
	if q.Position.ToMove() != q.Attacker {
		wins, err := m.Wins(ctx, next, q.Attacker, q.N)
		return !wins, err
	}
	if q.N == 1 {
		return false, ctx.Err()
	}
	return m.Wins(ctx, next, q.Attacker, q.N-1)
}
