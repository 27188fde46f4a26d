package solver

import (
	"strconv"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// checkGameAndID tests the claims that need no solving.
func (r *Report) checkGameAndID(given puzzle.Puzzle) {
	if len(given.Game) > 0 {
		r.flag(FlawWrongGame, gameFault(given.Position, given.Game))
	}
	if given.ID != "" && given.ID != given.Position.ID() {
		r.flag(FlawWrongID, locale.Error("flaw.wrong-id", "id", given.Position.ID(), "claimed", strconv.Quote(given.ID)))
	}
}

// gameFault says why a game does not reach a position, or returns nil.
func gameFault(p puzzle.Position, game []puzzle.Move) error {
	start, _ := p.Rules().Position(puzzle.Blue, nil) // an empty table is valid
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

// solutionFault says why a solution is not a main line of p's win in n that keeps the
// given level, or returns nil.
func (q *Inquiry) solutionFault(p puzzle.Position, solution []puzzle.Move, n int, level puzzle.Level) error {
	attacker := p.ToMove()
	for i, move := range solution {
		next, illegal := p.Play(move)
		if illegal != nil {
			return locale.Error("flaw.solution.illegal", "n", i+1, "cause", illegal)
		}
		switch attacking, sooner := p.ToMove() == attacker, q.Wins(next, attacker, n-1); {
		case attacking && !sooner:
			return locale.Error("flaw.solution.no-win", "place", i+1, "move", move, "n", n)
		case !attacking && sooner:
			return locale.Error("flaw.solution.weak", "place", i+1, "move", move)
		case attacking && i > 0 && n > 1 && level >= puzzle.LevelLine && len(q.SomeKeys(p, n, 2)) > 1:
			return locale.Error("flaw.solution.dual", "place", i+1, "move", move)
		}
		p, n = next, leftAfter(p, attacker, n)
	}
	if !p.Finished() {
		return locale.Error("flaw.solution.short")
	}
	return nil
}
