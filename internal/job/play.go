package job

import (
	"cmp"
	"context"
	"iter"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// Playable returns a puzzle that is proved to be a win or a save, looking up to maxN
// moves ahead if that is not zero. Cooks and false claims are forgiven.
func Playable(ctx context.Context, s *solver.Solver, given puzzle.Puzzle, maxN int) (puzzle.Puzzle, error) {
	proved, report, err := generate.Prove(ctx, s, given, generate.CertifyOptions{Check: solver.CheckOptions{Max: maxN}, Use: generate.ToPlay})
	switch {
	case err != nil || report.Sound():
	case given.SaveIn != 0:
		err = locale.Error("play.no-save", "n", max(report.NoWinWithin, given.SaveIn))
	default:
		err = locale.Error("play.no-win", "n", report.NoWinWithin)
	}
	return proved.Puzzle, err
}

// ReviewResult is a game with its moves judged. Its Position is where the game starts.
type ReviewResult struct {
	Subject
	Max int `json:"max"`
	play.Review
	Cost
}

// Review finds the faults of played games. The pool's Timeout is for each move.
func Review(ctx context.Context, pool Pool, request Request) iter.Seq[Answer[ReviewResult]] {
	n, limit := cmp.Or(request.Max, solver.DefaultMax), pool.Limit
	pool.Timeout = 0
	return Each(ctx, pool, request.Items, func(ctx context.Context, w *Worker, item pack.Item) (ReviewResult, error) {
		started := 0
		eachMove := func(ctx context.Context) (context.Context, context.CancelFunc) {
			w.tracker.update(func() { w.progress.Moves = min(started, len(item.Game.Moves)-1) })
			started++
			return limit(ctx)
		}
		judged, err := play.ReviewGame(ctx, w.Solver(), item.Game, n, eachMove)
		return ReviewResult{SubjectOf(item), n, judged, w.Cost()}, err
	})
}
