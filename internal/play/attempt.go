package play

import (
	"context"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Attempt is a puzzle part way through, with the player to move or solved. It is an
// immutable value, so keeping an earlier one is an undo.
type Attempt struct {
	// Position is the table now.
	Position puzzle.Position
	// Left is how many moves the player may still make.
	Left int
	// Moves holds the moves so far, of both sides.
	Moves []puzzle.Move
	// SaveIn is set if the task is to find the one move that does not lose within so many.
	SaveIn int
	// Sight is how many moves ahead a wrong move of a win is valued. Zero asks for the usual [Sight].
	Sight int

	// ahead is the rest of the stored solution, for as long as the player follows it.
	ahead []puzzle.Move
}

// Start begins a puzzle whose WinIn or SaveIn, and Solution if it has one, are known to be true.
func Start(proved puzzle.Puzzle) Attempt {
	if proved.SaveIn > 0 {
		return Attempt{Position: proved.Position, Left: 1, SaveIn: proved.SaveIn, ahead: proved.Solution}
	}
	return Attempt{Position: proved.Position, Left: proved.WinIn, ahead: proved.Solution}
}

// Solved reports whether the player has completed their line, or found the save.
func (a Attempt) Solved() bool { return a.Left == 0 || a.Position.Finished() }

// Response is what comes of a legal move.
type Response struct {
	// Accepted is set if the move wins within the moves left, or is the key of a save.
	Accepted bool
	// Value is what a wrong move is worth: a slower win, a loss, or open.
	Value solver.Value
	// Own is the move and, if it is wrong, loses and has the player move again, their best second move.
	Own []puzzle.Move
	// Reply is the opponent's turn: a move, or two with a double move. It is the longest
	// defence to a right move, the quickest win against a move that loses, and otherwise
	// one that leaves no win in time. It is empty if the puzzle is solved, and after a last
	// move or the first half of a double move that does not lose.
	Reply []puzzle.Move
	// Revealing is set if every such reply to a wrong move goes to a cell that solves the turn. It
	// gives the answer away, so show it only on request.
	Revealing bool
	// After is the table after all those moves.
	After puzzle.Position
	// Next is the game to go on with. A wrong move is taken back, and leaves it unchanged.
	Next Attempt
}

// Try plays a move. The error for an illegal one names the rule that it breaks.
func (a Attempt) Try(ctx context.Context, s *solver.Solver, move puzzle.Move) (Response, error) {
	if _, illegal := a.Position.Play(move); illegal != nil {
		return Response{}, illegal
	}
	q := s.Ask(ctx)
	if a.follows(move) { // which takes no solving
		return a.accept(q, move), nil
	}
	response := a.newJudge(q).respond(move, func() solver.Value { return q.Value(a.Position, move, a.sight()) })
	return response, q.Err
}

// TryAll is Try for every legal move, in the order of their notation, and far quicker
// than one at a time.
func (a Attempt) TryAll(ctx context.Context, s *solver.Solver, visit func(puzzle.Move, Response)) error {
	q := s.Ask(ctx)
	judge := a.newJudge(q)
	analysis, err := s.Analyze(ctx, a.Position, a.sight())
	q.Keep(err)
	for _, each := range analysis.Moves {
		if response := judge.respond(each.Move, func() solver.Value { return each.Value }); q.Err == nil {
			visit(each.Move, response)
		}
	}
	return q.Err
}

func (a Attempt) follows(move puzzle.Move) bool { return len(a.ahead) > 0 && a.ahead[0] == move }

// accept returns the response to a right move.
func (a Attempt) accept(q *solver.Inquiry, move puzzle.Move) Response {
	next, player := a, a.Position.ToMove()
	next.Position, _ = a.Position.Play(move) // it is legal
	next.Left, next.ahead = a.Left-1, nil
	var reply []puzzle.Move
	if a.follows(move) {
		reply, next.Position = tactics.FirstTurn(next.Position, player.Other(), a.ahead[1:])
		next.ahead = a.ahead[1+len(reply):]
	} else if !next.Solved() {
		reply, next.Position = q.Defend(next.Position, player, next.Left)
	}
	next.Moves = slices.Concat(a.Moves, []puzzle.Move{move}, reply)
	return Response{Accepted: true, Own: []puzzle.Move{move}, Reply: reply, After: next.Position, Next: next}
}

// right returns every move that solves the turn.
func (a Attempt) right(q *solver.Inquiry) []puzzle.Move {
	if a.SaveIn == 0 {
		return q.Keys(a.Position, a.Left)
	}
	return q.Holding(a.Position, a.SaveIn, 0)
}

// Best returns the move that hints lead to: the stored one, or else the save, or the
// plainest of the quickest wins.
func (a Attempt) Best(ctx context.Context, s *solver.Solver) (puzzle.Move, error) {
	q := s.Ask(ctx)
	var keys []puzzle.Move
	switch {
	case len(a.ahead) > 0:
		keys = a.ahead[:1]
	case a.SaveIn > 0:
		keys = a.right(q)
	default:
		keys, _ = q.Quickest(a.Position, a.Left)
	}
	step, _ := tactics.Plainest(a.Position, keys) // they are legal
	return step.Move, q.Err
}

// Finish returns the attempt played out until it is solved, by the best moves.
func (a Attempt) Finish(ctx context.Context, s *solver.Solver) (Attempt, error) {
	q := s.Ask(ctx)
	for q.Err == nil && !a.Solved() {
		move, err := a.Best(ctx, s)
		if q.Keep(err); err == nil {
			a = a.accept(q, move).Next
		}
	}
	return a, q.Err
}
