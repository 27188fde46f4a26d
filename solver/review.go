package solver

import (
	"context"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Mark is a fixed word for what is wrong with a move that was played.
type Mark string

// The marks. A move gets the first that applies, or none.
const (
	MarkBlunder   Mark = "blunder"    // it is a loss, and some other move is not
	MarkMissedWin Mark = "missed-win" // it is open, and some move wins
	MarkSlowerWin Mark = "slower-win" // it wins, and some move wins sooner
)

// MoveReview is the verdict on a move that was played.
type MoveReview struct {
	MoveValue
	// Mark is empty unless the move is faulty.
	Mark Mark
	// Better holds, for a faulty move, every move of the best value, sorted by notation.
	Better []puzzle.Move
	// Best is the value of those moves.
	Best Value
}

// Review judges each move of a game, looking n moves ahead, with the SAT engine.
func Review(ctx context.Context, start puzzle.Position, moves []puzzle.Move, n int) ([]MoveReview, error) {
	s, reviews := New(Options{}), make([]MoveReview, 0, len(moves))
	for _, move := range moves {
		review, err := s.ReviewMove(ctx, start, move, n)
		if err == nil {
			start, err = start.Play(move)
		}
		if err != nil {
			return reviews, err
		}
		reviews = append(reviews, review)
	}
	return reviews, nil
}

// ReviewMove judges one move, looking n moves ahead. With an error its value is
// [OutcomeUnknown], so that a move without a mark is never taken for a good one.
func (s *Solver) ReviewMove(ctx context.Context, p puzzle.Position, move puzzle.Move, n int) (MoveReview, error) {
	review := MoveReview{MoveValue: MoveValue{Move: move}}
	played, err := s.MoveValue(ctx, p, move, n)
	if err != nil {
		return review, err
	}
	better, best, err := s.betterThan(ctx, p, played, n)
	if err != nil {
		return review, err
	}
	if review.Value = played; len(better) > 0 {
		marks := map[Outcome]Mark{OutcomeLoss: MarkBlunder, OutcomeOpen: MarkMissedWin, OutcomeWin: MarkSlowerWin}
		review.Mark, review.Better, review.Best = marks[played.Outcome], better, best
	}
	return review, nil
}

// betterThan returns the best moves, if they win sooner than a value does, or avoid its loss.
func (s *Solver) betterThan(ctx context.Context, p puzzle.Position, played Value, n int) ([]puzzle.Move, Value, error) {
	if played.Outcome == OutcomeWin {
		n = played.In - 1
	}
	for depth := 1; depth <= n; depth++ {
		if keys, err := s.Keys(ctx, p, depth); err != nil || len(keys) > 0 {
			return keys, Value{OutcomeWin, depth}, err
		}
	}
	if played.Outcome != OutcomeLoss {
		return nil, Value{}, nil
	}
	holding, err := s.Holding(ctx, p, n, 0)
	return holding, Value{Outcome: OutcomeOpen}, err
}
