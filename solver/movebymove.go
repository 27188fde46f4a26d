package solver

import (
	"context"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// moveByMove lists keys with a plain Engine, by asking it about each legal move.
// It has an engine for each job.
type moveByMove []Engine

func newMoveByMove(newEngine func() Engine, jobs int) moveByMove {
	engines := make(moveByMove, jobs)
	for i := range engines {
		engines[i] = newEngine()
	}
	return engines
}

func (m moveByMove) stats() Stats { return Stats{} }

func (m moveByMove) Wins(ctx context.Context, p puzzle.Position, attacker puzzle.Colour, n int) (bool, error) {
	return m[0].Wins(ctx, p, attacker, n)
}

func (m moveByMove) keys(ctx context.Context, p puzzle.Position, n, limit int) ([]puzzle.Move, error) {
	if n == 1 {
		return p.WinningMoves(), ctx.Err()
	}
	var (
		moves = p.Moves()
		taken atomic.Int64
		mutex sync.Mutex
		keys  []puzzle.Move
	)
	group, ctx := errgroup.WithContext(ctx)
	for _, engine := range m {
		group.Go(func() error {
			for i := taken.Add(1); i <= int64(len(moves)); i = taken.Add(1) {
				wins, err := winsAfter(ctx, engine, p, moves[i-1], n-1)
				if err != nil {
					return err
				}
				if wins {
					mutex.Lock()
					if keys = append(keys, moves[i-1]); len(keys) == limit {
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

// winsAfter reports whether the player who makes a move has won, or wins within n more.
func winsAfter(ctx context.Context, engine Engine, p puzzle.Position, move puzzle.Move, n int) (bool, error) {
	next, err := p.Play(move)
	if _, finished := next.Winner(); err != nil || finished {
		return finished, err
	}
	return engine.Wins(ctx, next, p.ToMove(), n)
}
