// Package play is a person's attempt at a puzzle: it judges their moves, chooses
// the defence and gives hints. The terminal and the web page share its answers.
package play

import (
	"context"
	"errors"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Game is a puzzle part way through, with the player to move or solved. It is an
// immutable value, so keeping an earlier one is an undo.
type Game struct {
	// Position is the table now.
	Position puzzle.Position
	// Left is how many moves the player may still make.
	Left int
	// Moves holds the moves so far, of both sides.
	Moves []puzzle.Move
	// Save is set if the task is to find the one move that does not lose.
	Save bool
	// Sight is how many moves ahead a wrong move is valued. Zero asks for the usual [Sight].
	Sight int
	// Likely holds replies that refuted other moves. They are tried first, to save time.
	Likely []puzzle.Move

	// ahead is the rest of the stored solution, for as long as the player follows it.
	ahead  []puzzle.Move
	saveIn int
}

// Start begins a puzzle whose WinIn or SaveIn, and Solution if it has one, are known to be true.
func Start(proved puzzle.Puzzle) Game {
	if proved.SaveIn > 0 {
		return Game{Position: proved.Position, Left: 1, Save: true, ahead: proved.Solution, saveIn: proved.SaveIn}
	}
	return Game{Position: proved.Position, Left: proved.WinIn, ahead: proved.Solution}
}

// Solved reports whether the player has completed their line, or found the save.
func (g Game) Solved() bool { return tactics.Finished(g.Position) || g.Save && g.Left == 0 }

// Outcome is what comes of a legal move.
type Outcome struct {
	// Accepted is set if the move wins within the moves left, or is the key of a save.
	Accepted bool
	// Value is what a wrong move is worth, within the game's Sight: a slower win, a loss, or open.
	Value solver.Value
	// Reply is the opponent's turn: a move, or two with a double move. It is the longest
	// defence to a right move, the quickest win against a move that loses, and otherwise
	// one that leaves no win in time. It is empty if the game is solved, if the player
	// moves again, and after a wrong last move that does not lose.
	Reply []puzzle.Move
	// Revealing is set if every such reply to a wrong move goes to a key's cell. It
	// gives the answer away, so show it only on request.
	Revealing bool
	// After is the table after the move and the reply.
	After puzzle.Position
	// Next is the game to go on with. A wrong move is taken back, and leaves it unchanged.
	Next Game
}

// Try plays a move. The error for an illegal one names the rule that it breaks.
func (g Game) Try(ctx context.Context, s *solver.Solver, move puzzle.Move) (Outcome, error) {
	moved, err := g.Position.Play(move)
	if err != nil {
		return Outcome{}, err
	}
	outcome, err := g.accept(ctx, s, move, moved)
	if err == nil && !outcome.Accepted {
		outcome, err = g.refute(ctx, s, move, moved)
	}
	return outcome, err
}

// accept returns the outcome of a right move, and the zero Outcome for a wrong one.
func (g Game) accept(ctx context.Context, s *solver.Solver, move puzzle.Move, moved puzzle.Position) (Outcome, error) {
	player, next := g.Position.ToMove(), g
	next.Position, next.Left, next.ahead = moved, g.Left-1, nil
	reply, ahead, followed := g.storedReply(move, moved)
	var err error
	switch {
	case g.Save:
		if loses, err := s.Wins(ctx, moved, player.Other(), g.saveIn); err != nil || loses {
			return Outcome{}, err
		}
		reply = nil
	case followed:
		next.ahead = ahead
		next.Position, err = moved.Play(reply...)
	default:
		if wins, err := s.Wins(ctx, moved, player, next.Left); err != nil || !wins {
			return Outcome{}, err
		}
		reply, next.Position, err = solver.Defend(ctx, s, moved, player, next.Left)
	}
	next.Moves = slices.Concat(g.Moves, []puzzle.Move{move}, reply)
	return Outcome{Accepted: true, Reply: reply, After: next.Position, Next: next}, err
}

// storedReply splits what follows a move in the stored solution into the defender's
// turn and the rest, if the move is the stored one.
func (g Game) storedReply(move puzzle.Move, moved puzzle.Position) (reply, ahead []puzzle.Move, followed bool) {
	if len(g.ahead) == 0 || g.ahead[0] != move {
		return nil, nil, false
	}
	end := 1
	for ; tactics.ToPlay(moved, g.Position.ToMove().Other()); end++ {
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

// keys returns the stored move, or else the quickest wins, or the save.
func (g Game) keys(ctx context.Context, s *solver.Solver) ([]puzzle.Move, error) {
	switch {
	case len(g.ahead) > 0:
		return g.ahead[:1], nil
	case g.Save:
		return s.Holding(ctx, g.Position, g.saveIn, 0)
	}
	for n := 1; n <= g.Left; n++ {
		if keys, err := s.Keys(ctx, g.Position, n); err != nil || len(keys) > 0 {
			return keys, err
		}
	}
	return nil, errors.New("there is no forced win within the moves left")
}

// best returns the plainest of the keys.
func (g Game) best(ctx context.Context, s *solver.Solver) (tactics.Step, error) {
	keys, err := g.keys(ctx, s)
	if err != nil {
		return tactics.Step{}, err
	}
	return tactics.Plainest(g.Position, keys)
}

// Finish returns the game played out until it is solved, by the moves that hints would give.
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

// PlayOut returns some first moves from p, the best defence if it is the loser's turn, and
// then the main line. After the first moves the winner is known to force a win within n.
func PlayOut(ctx context.Context, s *solver.Solver, p puzzle.Position, winner puzzle.Colour, n int, first ...puzzle.Move) ([]puzzle.Move, error) {
	p, err := p.Play(first...)
	if err != nil {
		return nil, err
	}
	defence, p, err := solver.Defend(ctx, s, p, winner, n)
	if err != nil {
		return nil, err
	}
	if _, finished := p.Winner(); finished {
		return slices.Concat(first, defence), nil
	}
	solved, err := s.Solve(ctx, p, n)
	if err != nil {
		return nil, err
	}
	return slices.Concat(first, defence, solved.Line), nil
}
