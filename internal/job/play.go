package job

import (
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

// ComputerMoveRequest asks what the computer plays in each item. Its top level makes a good hint.
type ComputerMoveRequest struct {
	Items iter.Seq[pack.Item]
	// Level runs from 1 to play.MaxLevel.
	Level int
	Seed  uint64
}

// ComputerMoveResult is one move. After the first half of a double move, ask again.
type ComputerMoveResult struct {
	Subject
	Move puzzle.Move `json:"move"`
}

// ComputerMove answers a ComputerMoveRequest. An answer that timed out has no move.
func ComputerMove(ctx context.Context, pool Pool, request ComputerMoveRequest) iter.Seq[Answer[ComputerMoveResult]] {
	return Each(ctx, pool, request.Items, func(ctx context.Context, w *Worker, item pack.Item) (ComputerMoveResult, error) {
		move, err := play.ComputerMove(ctx, w.Solver(), item.Puzzle.Position, request.Level, request.Seed)
		return ComputerMoveResult{SubjectOf(item), move}, err
	})
}
