package solver

import (
	"cmp"
	"context"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// moveByMove lists moves with a plain Engine, by asking it about each legal one.
type moveByMove struct{ Engine }

func (moveByMove) Steps() int64 { return 0 }

func (m moveByMove) Working(ctx context.Context, asked question) (found []puzzle.Move, _ error) {
	p, q := asked.Position, (&Solver{engine: m}).Ask(ctx)
	attacking, left := p.ToMove() == asked.Attacker, leftAfter(p, asked.Attacker, asked.N)
	for move, next := range p.Successors() {
		if !slices.Contains(asked.Except, move) && q.Wins(next, asked.Attacker, left) == attacking && q.Err == nil {
			if found = append(found, move); len(found) == asked.Limit {
				break
			}
		}
	}
	return found, cmp.Or(q.Err, ctx.Err())
}
