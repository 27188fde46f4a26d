package solver

import (
	"context"
	"strconv"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// checkGameAndID tests the claims that need no solving.
func checkGameAndID(given puzzle.Puzzle) []Flaw {
	var flaws []Flaw
	if len(given.Game) > 0 {
		if fault := gameFault(given.Position, given.Game); fault != nil {
			flaws = append(flaws, FlawWrongGame.Because(fault))
		}
	}
	if given.ID != "" && given.ID != given.Position.ID() {
		flaws = append(flaws, FlawWrongID.Because(locale.Error("flaw.wrong-id", "id", given.Position.ID(), "claimed", strconv.Quote(given.ID))))
	}
	return flaws
}

// gameFault says why a game does not reach a position, or returns nil.
func gameFault(p puzzle.Position, game []puzzle.Move) error {
	start, err := p.Rules().Position(puzzle.Blue, nil)
	if err != nil {
		return err
	}
	end, err := start.Play(game...)
	if err != nil {
		return locale.Error("flaw.game.illegal", "cause", err)
	}
	if end.ToMove() != p.ToMove() {
		end = puzzle.Symmetry{Exchange: true}.Position(end) // so Green started
	}
	end, _ = end.Crop()
	if want, _ := p.Crop(); end != want {
		return locale.Error("flaw.game.elsewhere", "position", end)
	}
	return nil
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
// that keeps the given level, or returns nil.
func (s *Solver) solutionFault(ctx context.Context, given puzzle.Puzzle, n int, level puzzle.Level) (fault, _ error) {
	p, attacker := given.Position, given.Position.ToMove()
	for i, move := range given.Solution {
		next, illegal := p.Play(move)
		if illegal != nil {
			return locale.Error("flaw.solution.illegal", "n", i+1, "cause", illegal), nil
		}
		attacking := p.ToMove() == attacker
		sooner, err := s.Wins(ctx, next, attacker, n-1)
		var ways []puzzle.Move
		if err == nil && sooner && attacking && i > 0 && n > 1 && level >= puzzle.LevelLine {
			ways, err = s.SomeKeys(ctx, p, n, 2)
		}
		switch {
		case err != nil:
			return nil, err
		case attacking && !sooner:
			return locale.Error("flaw.solution.no-win", "place", i+1, "move", move, "n", n), nil
		case !attacking && sooner:
			return locale.Error("flaw.solution.weak", "place", i+1, "move", move), nil
		case len(ways) > 1:
			return locale.Error("flaw.solution.dual", "place", i+1, "move", move), nil
		}
		p, n = next, leftAfter(p, attacker, n)
	}
	if _, finished := p.Winner(); !finished {
		return locale.Error("flaw.solution.short"), nil
	}
	return nil, nil
}
