// Package review goes through a played game: it judges each move, and finds the one
// that lost.
package play

import (
	"context"
	"errors"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Move is a move of a game, with the verdict on it.
type Move struct {
	solver.MoveReview
	// Before is the position in which it was played, in the record's coordinates.
	Before puzzle.Position
	// Turn is the number that a record gives it: that of the starting player's latest turn.
	Turn int
	// Line shows a fault. For a blunder it is the move and its punishment, and for
	// the others, the quickest win. It starts from Before.
	Line []puzzle.Move
}

// Player returns who made the move.
func (m Move) Player() puzzle.Colour { return m.Before.ToMove() }

// Review is a game with its moves judged.
type Review struct {
	Moves []Move
	// End is the position after the last move.
	End puzzle.Position
}

// Limit gives the work on one move a context of its own.
type Limit func(context.Context) (context.Context, context.CancelFunc)

// Review judges each move of a legal game, looking n moves ahead. A move for which the
// time of limit runs out is left unknown, and the others are judged all the same;
// the error is then context.DeadlineExceeded.
func ReviewGame(ctx context.Context, s *solver.Solver, game record.Game, n int, limit Limit) (_ Review, timedOut error) {
	positions := game.Positions()
	review, turn := Review{End: positions[len(positions)-1]}, 0
	for i, played := range game.Moves {
		if i == 0 || positions[i].ToMove() == game.Start.ToMove() && positions[i-1].ToMove() != game.Start.ToMove() {
			turn++
		}
		move := Move{Before: positions[i], Turn: turn}
		limited, cancel := limit(ctx)
		err := move.judge(limited, s, played, n)
		if cancel(); errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
			timedOut = err
		} else if err != nil {
			return review, err
		}
		review.Moves = append(review.Moves, move)
	}
	return review, timedOut
}

func (m *Move) judge(ctx context.Context, s *solver.Solver, played puzzle.Move, n int) (err error) {
	asPlayed := played
	if len(m.Before.Tiles()) == 0 { // a record may lay its first tile anywhere
		played = puzzle.Lay(puzzle.Cell{}, played.Strokes)
	}
	m.MoveReview, err = s.ReviewMove(ctx, m.Before, played, n)
	m.Move = asPlayed
	switch m.Mark {
	case solver.MarkBlunder:
		m.Line, err = PlayOut(ctx, s, m.Before, m.Player().Other(), m.In, played)
	case solver.MarkMissedWin, solver.MarkSlowerWin:
		m.Line, err = PlayOut(ctx, s, m.Before, m.Player(), m.Best.In)
	}
	if m.Mark != "" && errors.Is(err, context.DeadlineExceeded) {
		return nil // the verdict is whole without its line
	}
	return err
}

// Loser returns the player who lost, or who is lost when the record ends.
func (r Review) Loser() (loser puzzle.Colour, found bool) {
	if winner, finished := r.End.Winner(); finished {
		return winner.Other(), true
	}
	if len(r.Moves) == 0 {
		return loser, false
	}
	last := r.Moves[len(r.Moves)-1]
	if last.Outcome == solver.OutcomeWin {
		return last.Player().Other(), true
	}
	return last.Player(), last.Outcome == solver.OutcomeLoss
}

// LosingMove returns the index of the loser's last move that was made with a choice:
// after it, every move of theirs lost, whatever they played. If it is a blunder, it is
// the move that lost the game. If not, it lost more slowly than the review looks,
// and the game may have been lost before.
func (r Review) LosingMove() (index int, found bool) {
	loser, found := r.Loser()
	for i, move := range slices.Backward(r.Moves) {
		if found && move.Player() == loser && (move.Outcome != solver.OutcomeLoss || move.Mark == solver.MarkBlunder) {
			return i, move.Outcome != solver.OutcomeUnknown
		}
	}
	return 0, false
}
