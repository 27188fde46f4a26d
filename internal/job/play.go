package job

import (
	"context"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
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
