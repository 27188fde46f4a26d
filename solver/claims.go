package solver

import (
	"context"
	"fmt"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// checkGameAndID tests the claims that need no solving.
func checkGameAndID(given puzzle.Puzzle) []Flaw {
	var flaws []Flaw
	if len(given.Game) > 0 {
		if fault := gameFault(given.Position, given.Game); fault != "" {
			flaws = append(flaws, flawf(FlawWrongGame, "%s", fault))
		}
	}
	if given.ID != "" && given.ID != given.Position.ID() {
		flaws = append(flaws, flawf(FlawWrongID, "the position's id is %s, not %q", given.Position.ID(), given.ID))
	}
	return flaws
}

// gameFault says why a game does not reach a position, or returns "".
func gameFault(p puzzle.Position, game []puzzle.Move) string {
	start, err := p.Rules().Position(puzzle.Blue, nil)
	if err != nil {
		return err.Error()
	}
	end, err := start.Play(game...)
	if err != nil {
		return "in the game, " + err.Error()
	}
	if end.ToMove() != p.ToMove() {
		end = puzzle.Symmetry{Exchange: true}.Position(end) // so Green started
	}
	end, _ = end.Crop()
	if want, _ := p.Crop(); end != want {
		return fmt.Sprintf("the game reaches another position, %v", end)
	}
	return ""
}

// attackerMoves counts the first player's moves in a solution, as far as it is legal.
func attackerMoves(p puzzle.Position, solution []puzzle.Move) int {
	attacker, count := p.ToMove(), 0
	for _, move := range solution {
		next, err := p.Play(move)
		if err != nil {
			break
		}
		if p.ToMove() == attacker {
			count++
		}
		p = next
	}
	return count
}

// solutionFault says why a puzzle's solution is not a main line of its win in n
// that keeps the given level, or returns "".
func (s *Solver) solutionFault(ctx context.Context, given puzzle.Puzzle, n int, level puzzle.Level) (string, error) {
	p, attacker := given.Position, given.Position.ToMove()
	for i, move := range given.Solution {
		next, err := p.Play(move)
		if err != nil {
			return fmt.Sprintf("at move %d of the solution, %v", i+1, err), nil
		}
		var fault string
		if p.ToMove() == attacker {
			fault, err = s.attackFault(ctx, p, next, n, i > 0 && level >= puzzle.LevelLine)
			n--
		} else {
			fault, err = s.defenceFault(ctx, next, attacker, n)
		}
		if err != nil || fault != "" {
			return fmt.Sprintf("move %d of the solution, %v, %s", i+1, move, fault), err
		}
		p = next
	}
	if _, finished := p.Winner(); !finished {
		return "the solution stops before the winning move", nil
	}
	return "", nil
}

// attackFault judges the attacker's move from p to next, with n moves left.
func (s *Solver) attackFault(ctx context.Context, p, next puzzle.Position, n int, mustBeAlone bool) (string, error) {
	wins, err := s.Wins(ctx, next, p.ToMove(), n-1)
	if err != nil || !wins {
		return fmt.Sprintf("does not win in %d", n), err
	}
	if mustBeAlone && n > 1 {
		if count, err := s.CountKeys(ctx, p, n, 2); err != nil || count > 1 {
			return "is not the only way on: another defence gives the puzzle its level", err
		}
	}
	return "", nil
}

// defenceFault judges the defender's move to next, when the attacker needs n moves.
func (s *Solver) defenceFault(ctx context.Context, next puzzle.Position, attacker puzzle.Colour, n int) (string, error) {
	if sooner, err := s.Wins(ctx, next, attacker, n-1); err != nil || sooner {
		return "is not a longest defence", err
	}
	return "", nil
}
