package explain

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/game/ply"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// mostRefutingCells is on how many cells a move may be refuted, and be a try for that alone.
const mostRefutingCells = 2

// Try is a first move that tempts but fails. Either it threatens to complete a line
// and does not lose at once, or the single moves that refute it go to one or two cells.
type Try struct {
	Move puzzle.Move `json:"move"`
	// Threats holds the moves with which it threatens to complete a line.
	Threats []puzzle.Move `json:"threats,omitempty"`
	// Refutation is the defender's turn, after which there is no win in the moves left.
	Refutation []puzzle.Move `json:"refutation"`
	// Loses is set if the refutation completes a line.
	Loses bool `json:"loses,omitempty"`

	rank int // the lower, the more tempting
}

// findTries returns the tries of a win in n, the most tempting first.
func findTries(ctx context.Context, s *solver.Solver, p puzzle.Position, keys []puzzle.Move, n int) ([]Try, error) {
	tries := []Try{}
	for _, step := range ply.Steps(p) {
		if n == 1 || step.Double() || slices.Contains(keys, step.Move) {
			continue
		}
		try := Try{Move: step.Move, Threats: step.Threats()}
		cells, err := refutingCells(ctx, s, step.After, n-1)
		if err != nil {
			return nil, err
		}
		if cells > mostRefutingCells && (len(try.Threats) == 0 || ply.LosesAtOnce(step.After, p.ToMove())) {
			continue
		}
		if try.Refutation, try.Loses, err = refute(ctx, s, step, n-1, tries); err != nil {
			return nil, err
		}
		if !slices.Contains(ply.Cells(keys), step.Move.To) {
			try.rank = 1 + cells
		}
		if try.Loses {
			try.rank += 2 + mostRefutingCells
		}
		puzzle.SortMoves(try.Threats)
		tries = append(tries, try)
	}
	slices.SortFunc(tries, func(a, b Try) int {
		return cmp.Or(a.rank-b.rank, strings.Compare(a.Move.String(), b.Move.String()))
	})
	return tries, nil
}

// refutingCells counts the cells on which a single move of the defender escapes a
// win within n. It stops when they are too many for a try.
func refutingCells(ctx context.Context, s *solver.Solver, p puzzle.Position, n int) (int, error) {
	cells := map[puzzle.Cell]bool{}
	for move, next := range p.Successors() {
		if cells[move.To] || ply.ToPlay(next, p.ToMove()) {
			continue
		}
		wins, err := s.Wins(ctx, next, p.ToMove().Other(), n)
		if err != nil {
			return 0, err
		}
		if !wins {
			cells[move.To] = true
		}
		if len(cells) > mostRefutingCells {
			break
		}
	}
	return len(cells), nil
}

// refute returns the refutation of a try that leaves n moves, and whether it wins. It
// prefers an earlier try's, on the same cell, so that the two can be shown together.
func refute(ctx context.Context, s *solver.Solver, try ply.Step, n int, earlier []Try) ([]puzzle.Move, bool, error) {
	attacker := try.Before.ToMove()
	turn, after, err := tactics.Defend(ctx, s, try.After, attacker, n)
	if err != nil || len(turn) > 1 || ply.Finished(after) {
		return turn, ply.Finished(after), err
	}
	for _, other := range earlier {
		if len(other.Refutation) > 1 || other.Refutation[0].To != turn[0].To {
			continue
		}
		next, illegal := try.After.Play(other.Refutation...)
		if illegal != nil || !ply.ToPlay(next, attacker) || ply.Split(next) && !ply.Split(after) {
			continue
		}
		if wins, err := s.Wins(ctx, next, attacker, n); err != nil || !wins {
			return other.Refutation, false, err
		}
	}
	return turn, false, nil
}
