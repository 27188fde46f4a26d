package play

import (
	"cmp"
	"context"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// deeperEffort is how many steps of search a review may spend on a losing move that lies
// beyond its depth: about two seconds.
const deeperEffort = 400_000

// Move is a move of a game, with the verdict on it.
type Move struct {
	solver.MoveReview
	// Place counts the moves of the game up to this one.
	Place int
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
	Game  record.Game
	Moves []Move
	// Losing is the loser's move after which every move of theirs lost, whatever they played.
	// If it is marked as a blunder, it lost the game. If not, the game may have been lost before.
	// It is nil if nobody is proved to be lost, or if the loser was so from the start.
	Losing *Move
}

// ReviewGame judges each move of a legal game as [solver.Solver.Review] does, and finds the one that lost.
func ReviewGame(ctx context.Context, s *solver.Solver, game record.Game, n int, limit solver.Limit) (Review, error) {
	judged, err := s.Review(ctx, game.Start, game.Moves, n, limit)
	r, turn, starter := Review{Game: game}, 0, game.Start.ToMove()
	for i, move := range judged {
		if i == 0 || move.Before.ToMove() == starter && judged[i-1].Before.ToMove() != starter {
			turn++
		}
		r.Moves = append(r.Moves, Move{MoveReview: move, Place: i + 1, Turn: turn})
		r.Moves[i].findLine(ctx, s, limit)
	}
	if len(r.Moves) == len(game.Moves) {
		r.findLosing(ctx, limit)
	}
	return r, cmp.Or(err, ctx.Err())
}

// findLine fills in the line of a fault, unless the solver is stopped: the verdict is whole without it.
func (m *Move) findLine(ctx context.Context, s *solver.Solver, limit solver.Limit) {
	if m.Mark == "" {
		return
	}
	ctx, cancel := limit(ctx)
	defer cancel()
	q := Ask(ctx, s)
	if m.Mark == solver.MarkBlunder {
		m.Line = q.PlayOut(m.Before, m.Player().Other(), m.In, m.Move)
	} else {
		m.Line = q.PlayOut(m.Before, m.Player(), m.Best.In)
	}
	if q.Err != nil {
		m.Line = nil
	}
}

// Loser returns the player whom the last move leaves beaten, or facing a forced win.
func (r Review) Loser() (loser puzzle.Colour, found bool) {
	if len(r.Moves) == 0 {
		return loser, false
	}
	last := r.Moves[len(r.Moves)-1]
	if last.Outcome == solver.OutcomeWin {
		return last.Player().Other(), true
	}
	return last.Player(), last.Outcome == solver.OutcomeLoss
}

// Deeper reports whether the losing move is a blunder that only a longer look showed.
func (r Review) Deeper() bool {
	return r.Losing != nil && r.Losing.Mark == solver.MarkBlunder && r.Moves[r.Losing.Place-1].Mark != solver.MarkBlunder
}

// findLosing goes back through the loser's moves for as long as they had no way out. Each
// of them is known to lose, since the next one did whatever it was.
func (r *Review) findLosing(ctx context.Context, limit solver.Limit) {
	loser, found := r.Loser()
	if winner, decided := r.Game.Winner(); !found || decided && winner == loser {
		return
	}
	ctx, cancel := limit(ctx)
	defer cancel()
	deep := solver.New(solver.Options{Engine: solver.Search, Effort: deeperEffort})
	for _, move := range slices.Backward(r.Moves) {
		if move.Player() != loser {
			continue
		}
		r.Losing = &move
		seen := move.Outcome == solver.OutcomeLoss || move.Outcome != solver.OutcomeUnknown && move.lookDeeper(ctx, deep)
		if !seen || move.Mark == solver.MarkBlunder {
			return
		}
	}
	r.Losing = nil
}

// lookDeeper judges a move that is known to lose, as far ahead as it takes to see that.
// It reports whether the solver got so far.
func (m *Move) lookDeeper(ctx context.Context, s *solver.Solver) bool {
	value, err := s.MoveValue(ctx, m.Before, m.Move, puzzle.MaxWinIn)
	if err != nil {
		return false
	}
	judged, err := s.ReviewMove(ctx, m.Before, m.Move, value.In)
	if err == nil {
		m.MoveReview, m.Line = judged, nil
		m.findLine(ctx, s, context.WithCancel)
	}
	return err == nil
}
