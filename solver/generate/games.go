package generate

import (
	"context"
	"iter"
	"math"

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
			p, _ := o.rules().Position(puzzle.Blue, nil)
			for i, move := range game {
				p, err = p.Play(move)
				if _, finished := p.Winner(); err != nil || finished {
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
	a, p := aim{asker: &asker{ctx: ctx, solver: s, budget: math.MaxInt64}, goal: o.goal()}, given.Position
	if a.goal == Save {
		var save solver.Result
		save, a.err = s.FindSave(ctx, p, o.SaveIn.Max)
		if a.n = save.SaveIn; save.Holds && o.SaveIn.has(a.n) && a.reallySaves(p, save.Keys[0]) {
			given.SaveIn = a.n
		}
	}
	for n, keys := 1, 0; n <= o.WinIn.Max && keys == 0; n++ {
		if keys = a.countKeys(p, n, 2); keys == 1 {
			given.WinIn = n
		}
	}
	if a.err != nil || !o.depths().has(depthOf(given)) {
		return outcome{err: a.err}
	}
	find, report, err := filledIn(ctx, s, given, solver.CheckOptions{Unique: o.Unique})
	return outcome{find: find, found: report.Sound(), err: err}
}
