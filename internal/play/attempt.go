package play

import (
	"context"
	"errors"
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
	// Save is set if the task is to find the one move that does not lose.
	Save bool
	// SaveIn is the N of a save.
	SaveIn int
	// Sight is how many moves ahead a wrong move of a win is valued. Zero asks for the usual [Sight].
	Sight int

	// ahead is the rest of the stored solution, for as long as the player follows it.
	ahead []puzzle.Move
}

// Best returns the move that hints lead to.
func (a Attempt) Best(ctx context.Context, s *solver.Solver) (puzzle.Move, error) {
	step, err := a.best(ctx, s)
	return step.Move, err
}

// Start begins a puzzle whose WinIn or SaveIn, and Solution if it has one, are known to be true.
func Start(proved puzzle.Puzzle) Attempt {
	if proved.SaveIn > 0 {
		return Attempt{Position: proved.Position, Left: 1, Save: true, ahead: proved.Solution, SaveIn: proved.SaveIn}
	}
	return Attempt{Position: proved.Position, Left: proved.WinIn, ahead: proved.Solution}
}

// Solved reports whether the player has completed their line, or found the save.
func (a Attempt) Solved() bool { return tactics.Finished(a.Position) || a.Save && a.Left == 0 }

// Response is what comes of a legal move.
type Response struct {
	// Accepted is set if the move wins within the moves left, or is the key of a save.
	Accepted bool
	// Value is what a wrong move is worth: a slower win, a loss, or open.
	Value solver.Value
	// Sight is how many moves ahead that value looks.
	Sight int
	// Second is the player's best second move, after a wrong one that loses and has them move again.
	Second []puzzle.Move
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
	moved, err := a.Position.Play(move)
	if err != nil {
		return Response{}, err
	}
	if len(a.ahead) > 0 && move == a.ahead[0] {
		return a.accept(ctx, s, move, moved)
	}
	judge, err := a.newJudge(ctx, s)
	if err != nil {
		return Response{}, err
	}
	if slices.Contains(judge.right, move) {
		return a.accept(ctx, s, move, moved)
	}
	value, err := s.MoveValue(ctx, a.Position, move, judge.sight)
	if err != nil {
		return Response{}, err
	}
	return judge.refute(moved, value)
}

// TryAll is Try for every legal move, in the order of their notation, and far quicker
// than one at a time.
func (a Attempt) TryAll(ctx context.Context, s *solver.Solver, visit func(puzzle.Move, Response)) error {
	judge, err := a.newJudge(ctx, s)
	if err != nil {
		return err
	}
	analysis, err := s.Analyze(ctx, a.Position, judge.sight)
	if err != nil {
		return err
	}
	for _, valued := range analysis.Moves {
		var response Response
		if moved, _ := a.Position.Play(valued.Move); slices.Contains(judge.right, valued.Move) {
			response, err = a.accept(ctx, s, valued.Move, moved)
		} else {
			response, err = judge.refute(moved, valued.Value)
		}
		if err != nil {
			return err
		}
		visit(valued.Move, response)
	}
	return nil
}

// accept returns the response to a right move.
func (a Attempt) accept(ctx context.Context, s *solver.Solver, move puzzle.Move, moved puzzle.Position) (_ Response, err error) {
	next := a
	next.Position, next.Left, next.ahead = moved, a.Left-1, nil
	reply, ahead, followed := a.storedReply(move, moved)
	switch {
	case a.Save:
		reply = nil
	case followed:
		next.ahead = ahead
		next.Position, err = moved.Play(reply...)
	default:
		reply, next.Position, err = s.DefendTurn(ctx, moved, a.Position.ToMove(), next.Left)
	}
	next.Moves = slices.Concat(a.Moves, []puzzle.Move{move}, reply)
	return Response{Accepted: true, Reply: reply, After: next.Position, Next: next}, err
}

// storedReply splits what follows a move in the stored solution into the defender's
// turn and the rest, if the move is the stored one.
func (a Attempt) storedReply(move puzzle.Move, moved puzzle.Position) (reply, ahead []puzzle.Move, followed bool) {
	if len(a.ahead) == 0 || a.ahead[0] != move {
		return nil, nil, false
	}
	end := 1
	for ; tactics.ToPlay(moved, a.Position.ToMove().Other()); end++ {
		if end == len(a.ahead) {
			return nil, nil, false
		}
		var err error
		if moved, err = moved.Play(a.ahead[end]); err != nil {
			return nil, nil, false
		}
	}
	return a.ahead[1:end:end], a.ahead[end:], true
}

// keys returns the stored move, or else the quickest wins, or the save.
func (a Attempt) keys(ctx context.Context, s *solver.Solver) ([]puzzle.Move, error) {
	switch {
	case len(a.ahead) > 0:
		return a.ahead[:1], nil
	case a.Save:
		return s.Holding(ctx, a.Position, a.SaveIn, 0)
	}
	for n := 1; n <= a.Left; n++ {
		if keys, err := s.Keys(ctx, a.Position, n); err != nil || len(keys) > 0 {
			return keys, err
		}
	}
	return nil, errors.New("there is no forced win within the moves left")
}

// best returns the plainest of the keys.
func (a Attempt) best(ctx context.Context, s *solver.Solver) (tactics.Step, error) {
	keys, err := a.keys(ctx, s)
	if err != nil {
		return tactics.Step{}, err
	}
	return tactics.Plainest(a.Position, keys)
}

// Finish returns the game played out until it is solved, by the moves that hints would give.
func (a Attempt) Finish(ctx context.Context, s *solver.Solver) (Attempt, error) {
	for !a.Solved() {
		step, err := a.best(ctx, s)
		if err != nil {
			return Attempt{}, err
		}
		response, err := a.Try(ctx, s, step.Move)
		if err != nil {
			return Attempt{}, err
		}
		a = response.Next
	}
	return a, nil
}

// PlayOut returns some first moves from p, the best defence if it is the loser's turn, and
// then the main line. After the first moves the winner is known to force a win within n.
func PlayOut(ctx context.Context, s *solver.Solver, p puzzle.Position, winner puzzle.Colour, n int, first ...puzzle.Move) ([]puzzle.Move, error) {
	p, err := p.Play(first...)
	if err != nil {
		return nil, err
	}
	defence, p, err := s.DefendTurn(ctx, p, winner, n)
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
