package solver

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// moveByMove lists keys with a plain Engine, by asking it about each legal move.
// It has an engine for each core.
type moveByMove []Engine

func newMoveByMove(newEngine func() Engine, jobs int) moveByMove {
	engines := make(moveByMove, jobs)
	for i := range engines {
		engines[i] = newEngine()
	}
	return engines
}

func (m moveByMove) Steps() int64 { return 0 }

func (m moveByMove) Wins(ctx context.Context, p puzzle.Position, attacker puzzle.Colour, n int) (bool, error) {
	return m[0].Wins(ctx, p, attacker, n)
}

func (m moveByMove) Working(ctx context.Context, q question) ([]puzzle.Move, error) {
	var (
		moves = slices.DeleteFunc(q.Position.Moves(), func(move puzzle.Move) bool { return slices.Contains(q.Except, move) })
		taken atomic.Int64
		mutex sync.Mutex
		keys  []puzzle.Move
	)
	group, ctx := errgroup.WithContext(ctx)
	for _, engine := range m {
		group.Go(func() error {
			for i := taken.Add(1); i <= int64(len(moves)); i = taken.Add(1) {
				works, err := works(ctx, engine, q, moves[i-1])
				if err != nil {
					return err
				}
				if works {
					mutex.Lock()
					if keys = append(keys, moves[i-1]); len(keys) == q.Limit {
						taken.Store(int64(len(moves)))
					}
					mutex.Unlock()
				}
			}
			return nil
		})
	}
	err := group.Wait()
	return keys, err
}

// works reports whether a move gives its player what the question asks.
func works(ctx context.Context, engine Engine, q question, move puzzle.Move) (bool, error) {
	next, err := q.Position.Play(move)
	if _, finished := next.Winner(); err != nil || finished {
		return finished, err
	}
	if q.Position.ToMove() != q.Attacker {
		wins, err := engine.Wins(ctx, next, q.Attacker, q.N)
		return !wins, err
	}
	if q.N == 1 {
		return false, ctx.Err()
	}
	return engine.Wins(ctx, next, q.Attacker, q.N-1)
}
