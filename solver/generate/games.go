package generate

import (
	"context"
	"iter"
	"math"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// played yields each position of the shard's games that could be a puzzle, with the game
// that reaches it, after passing over some.
func (o Options) played(skip int64) iter.Seq[puzzle.Puzzle] {
	const margins = 4 // of a written table
	return func(yield func(puzzle.Puzzle) bool) {
		games := 0
		for game := range o.Games {
			if games++; (games-o.Shard.Index)%o.Shard.Of != 0 {
				continue
			}
			steps, _ := tactics.Along(o.empty(), game) // it is legal
			for i, step := range steps {
				if p := step.After; !p.Finished() && o.allows(p) && span(p)+margins <= puzzle.MaxSpan {
					if skip--; skip < 0 && !yield(puzzle.Puzzle{Position: p, Game: game[:i+1]}) {
						return
					}
				}
			}
		}
	}
}

// examine grades a position from someone's game, as it stands, if it is a puzzle of the kind asked for.
func (o Options) examine(ctx context.Context, s *solver.Solver, given puzzle.Puzzle) outcome {
	j, p := judge{asker: &asker{Inquiry: s.Ask(ctx), budget: math.MaxInt64}, goal: o.goal()}, given.Position
	for j.n = o.depths().Min; j.n <= o.depths().Max && !j.tooShort(p); j.n++ {
		if keys, few := j.solutions(p, 1); few && len(keys) == 1 && j.isReal(p, keys[0]) {
			claim := j.claim(p)
			claim.Game = given.Game
			find, report, err := filledIn(ctx, s, claim, solver.CheckOptions{Unique: o.Unique})
			if j.Err = err; report.Sound() {
				return outcome{find: &find, err: err}
			}
		}
	}
	return outcome{err: j.Err}
}
