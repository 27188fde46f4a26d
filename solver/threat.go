package solver

import (
	"context"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Threats returns the quickest threats, of a win within n moves, that are made by
// the player who is not to move, and how many moves they need. Without any, it returns 0.
func Threats(ctx context.Context, s *Solver, p puzzle.Position, n int) (threats []puzzle.Move, winIn int, err error) {
	if threats = tactics.DirectThreats(p); len(threats) > 0 && n > 0 {
		puzzle.SortMoves(threats)
		return threats, 1, nil
	}
	for winIn = 2; winIn <= n; winIn++ {
		keys := func(next puzzle.Position) ([]puzzle.Move, error) { return s.Keys(ctx, next, winIn) }
		if passed, ok := tactics.Pass(p); ok {
			threats, err = keys(passed)
		} else {
			threats, err = tactics.WinsAfterMost(p, keys)
		}
		if err != nil || len(threats) > 0 {
			return threats, winIn, err
		}
	}
	return nil, 0, nil
}

// Threatens reports whether [Threats] would find any, and is quicker.
func Threatens(ctx context.Context, s *Solver, p puzzle.Position, n int) (bool, error) {
	if direct := len(tactics.DirectThreats(p)) > 0; direct || n < 2 {
		return direct && n > 0, nil
	}
	player := p.ToMove().Other()
	if passed, ok := tactics.Pass(p); ok {
		return s.Wins(ctx, passed, player, n)
	}
	// A move that wins after most replies wins after one of any half of them.
	all := tactics.Replies(p)
	for winIn := 2; winIn <= n; winIn++ {
		tried := map[puzzle.Move]bool{}
		for _, next := range all[:(len(all)+1)/2] {
			if !tactics.ToPlay(next, player) {
				continue
			}
			keys, err := s.Keys(ctx, next, winIn)
			if err != nil {
				return false, err
			}
			for _, key := range keys {
				if tried[key] {
					continue
				}
				tried[key] = true
				if most, err := isKeyOfMost(ctx, s, all, player, key, winIn); err != nil || most {
					return most, err
				}
			}
		}
	}
	return false, nil
}

// isKeyOfMost reports whether a player's move wins within n in more than half of some positions.
func isKeyOfMost(ctx context.Context, s *Solver, all []puzzle.Position, player puzzle.Colour, move puzzle.Move, n int) (bool, error) {
	needed := len(all)/2 + 1
	for i, p := range all {
		if needed == 0 || needed > len(all)-i {
			break
		}
		next, err := p.Play(move)
		if err != nil || p.ToMove() != player {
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
