// Package play is a person's attempt at a puzzle: it judges their moves, chooses
// the defence and gives hints. The terminal and the web page share its answers.
package play

import (
	"context"
	"errors"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/game/ply"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Game is a puzzle part way through, with the player to move or with their win on
// the table. It is an immutable value, so keeping an earlier one is an undo.
type Game struct {
	// Position is the table now.
	Position puzzle.Position
	// Left is how many moves the player may still make.
	Left int
	// Moves holds the moves so far, of both sides.
	Moves []puzzle.Move

	// ahead is the rest of the stored solution, for as long as the player follows it.
	ahead []puzzle.Move
}

// Start begins a puzzle whose WinIn, and Solution if it has one, are known to be true.
func Start(proved puzzle.Puzzle) Game {
	return Game{Position: proved.Position, Left: proved.WinIn, ahead: proved.Solution}
}

// Solved reports whether the player has completed their line.
func (g Game) Solved() bool { return ply.Finished(g.Position) }

// Outcome is what comes of a legal move.
type Outcome struct {
	// Accepted is set if the move wins within the moves left.
	Accepted bool
	// Reply is the defence to an accepted move, or the refutation of a wrong one: a
	// move, or two with a double move. It is empty after a win, after the first half
	// of the player's own double move, and after a wrong last move unless it wins
	// for the defender.
	Reply []puzzle.Move
	// After is the table after the move and the reply.
	After puzzle.Position
	// Next is the game to go on with. A wrong move is taken back, and leaves it unchanged.
	Next Game
}

// Try plays a move. The error for an illegal one names the rule that it breaks.
func (g Game) Try(ctx context.Context, s *solver.Solver, move puzzle.Move) (Outcome, error) {
	player, left := g.Position.ToMove(), g.Left-1
	moved, err := g.Position.Play(move)
	if err != nil {
		return Outcome{}, err
	}
	outcome := Outcome{After: moved, Next: g}
	reply, ahead, followed := g.storedReply(move, moved)
	if followed {
		outcome.Accepted, outcome.Reply = true, reply
		outcome.After, err = moved.Play(reply...)
	} else if outcome.Accepted, err = s.Wins(ctx, moved, player, left); err == nil && (left > 0 || ply.LosesAtOnce(moved, player)) {
		outcome.Reply, outcome.After, err = tactics.Defend(ctx, s, moved, player, left)
	}
	if err != nil {
		return Outcome{}, err
	}
	if outcome.Accepted {
		outcome.Next = Game{outcome.After, left, slices.Concat(g.Moves, []puzzle.Move{move}, outcome.Reply), ahead}
	}
	return outcome, nil
}

// storedReply splits what follows a move in the stored solution into the defender's
// turn and the rest, if the move is the stored one.
func (g Game) storedReply(move puzzle.Move, moved puzzle.Position) (reply, ahead []puzzle.Move, followed bool) {
	if len(g.ahead) == 0 || g.ahead[0] != move {
		return nil, nil, false
	}
	end := 1
	for ; ply.ToPlay(moved, g.Position.ToMove().Other()); end++ {
		if end == len(g.ahead) {
			return nil, nil, false
		}
		var err error
		if moved, err = moved.Play(g.ahead[end]); err != nil {
			return nil, nil, false
		}
	}
	return g.ahead[1:end:end], g.ahead[end:], true
}

// best returns the stored move, or else the plainest of the quickest wins.
func (g Game) best(ctx context.Context, s *solver.Solver) (ply.Step, error) {
	if len(g.ahead) > 0 {
		return ply.Plainest(g.Position, g.ahead[:1])
	}
	for n := 1; n <= g.Left; n++ {
		keys, err := s.Keys(ctx, g.Position, n)
		if err != nil {
			return ply.Step{}, err
		}
		if len(keys) > 0 {
			return ply.Plainest(g.Position, keys)
		}
	}
	return ply.Step{}, errors.New("there is no forced win within the moves left")
}

// Finish returns the game played out to the win, by the moves that hints would give.
func (g Game) Finish(ctx context.Context, s *solver.Solver) (Game, error) {
	for !g.Solved() {
		step, err := g.best(ctx, s)
		if err != nil {
			return Game{}, err
		}
		outcome, err := g.Try(ctx, s, step.Move)
		if err != nil {
			return Game{}, err
		}
		g = outcome.Next
	}
	return g, nil
}
