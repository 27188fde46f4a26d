package solver

import (
	"context"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Threats returns the quickest threats, of a win within n moves, that are made by
// the player who is not to move, and how many moves they need. Without any, it returns 0.
func Threats(ctx context.Context, s *Solver, p puzzle.Position, n int) (threats []puzzle.Move, winIn int, err error) {
	return s.threats(ctx, p, n, false)
}

// Threatens reports whether [Threats] would find any, and is quicker.
func Threatens(ctx context.Context, s *Solver, p puzzle.Position, n int) (bool, error) {
	threats, _, err := s.threats(ctx, p, n, true)
	return len(threats) > 0, err
}

func (s *Solver) threats(ctx context.Context, p puzzle.Position, n int, oneIsEnough bool) (threats []puzzle.Move, winIn int, err error) {
	passed, canPass := tactics.Pass(p)
	for winIn = 1; winIn <= n; winIn++ {
		switch {
		case winIn == 1:
			threats = tactics.DirectThreats(p)
		case canPass && oneIsEnough:
			threats, err = s.keys(ctx, passed, winIn, 1)
		case canPass:
			threats, err = s.keys(ctx, passed, winIn, 0)
		default:
			threats, err = s.keysOfMost(ctx, p, winIn, oneIsEnough)
		}
		if puzzle.SortMoves(threats); err != nil || len(threats) > 0 {
			return threats, winIn, err
		}
	}
	return nil, 0, nil
}

// keysOfMost returns the moves that win within n after more than half of p's moves. Each
// of them wins after one of any half.
func (s *Solver) keysOfMost(ctx context.Context, p puzzle.Position, n int, oneIsEnough bool) (found []puzzle.Move, _ error) {
	all, player := tactics.Steps(p), p.ToMove().Other()
	tried := map[puzzle.Move]bool{}
	for _, step := range all[:(len(all)+1)/2] {
		if !tactics.ToPlay(step.After, player) {
			continue
		}
		keys, err := s.Keys(ctx, step.After, n)
		if err != nil {
			return nil, err
		}
		for _, key := range keys {
			if tried[key] {
				continue
			}
			if most, err := s.isKeyOfMost(ctx, all, player, key, n); err != nil {
				return nil, err
			} else if most {
				found = append(found, key)
			}
			if tried[key] = true; oneIsEnough && len(found) > 0 {
				return found, nil
			}
		}
	}
	return found, nil
}

// isKeyOfMost reports whether a player's move wins within n after more than half of some steps.
func (s *Solver) isKeyOfMost(ctx context.Context, all []tactics.Step, player puzzle.Colour, move puzzle.Move, n int) (bool, error) {
	needed := len(all)/2 + 1
	for i, step := range all {
		if needed == 0 || needed > len(all)-i {
			break
		}
		next, err := step.After.Play(move)
		if err != nil || step.After.ToMove() != player {
			continue
		}
		wins, err := s.Wins(ctx, next, player, n-1)
		if err != nil {
			return false, err
		}
		if wins {
			needed--
		}
	}
	return needed == 0, nil
}
