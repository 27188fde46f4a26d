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
func (o Options) played(skip int64) iter.Seq2[puzzle.Puzzle, error] {
	return func(yield func(puzzle.Puzzle, error) bool) {
		const margins = 4 // of a written table
		games := 0
		for game, err := range o.Games {
			if err != nil {
				yield(puzzle.Puzzle{}, err)
				return
			}
			if games++; (games-o.Shard.Index)%o.Shard.Of != 0 {
				continue
			}
			p := o.empty()
			for i, move := range game {
				if p, err = p.Play(move); err != nil || tactics.Finished(p) {
					break
				}
				if !o.allows(p) || span(p)+margins > puzzle.MaxSpan {
					continue
				}
				if skip--; skip < 0 && !yield(puzzle.Puzzle{Position: p, Game: game[:i+1]}, nil) {
					return
				}
			}
		}
	}
}

// examine grades a position from someone's game, as it stands, if it is a puzzle of the kind asked for.
func (o Options) examine(ctx context.Context, s *solver.Solver, given puzzle.Puzzle) outcome {
	j, p := judge{asker: &asker{ctx: ctx, solver: s, budget: math.MaxInt64}, goal: o.goal()}, given.Position
	for j.n = o.depths().Min; j.n <= o.depths().Max && !j.tooShort(p); j.n++ {
		if keys, few := j.solutions(p, 1); few && len(keys) == 1 && (j.goal == Win || j.reallySaves(p, keys[0])) {
			claim := j.claim(p)
			claim.Game = given.Game
			find, report, err := filledIn(ctx, s, claim, solver.CheckOptions{Unique: o.Unique})
			if j.err = err; report.Sound() {
				return outcome{find: &find, err: err}
			}
		}
	}
	return outcome{err: j.err}
}
