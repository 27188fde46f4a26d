package solver

import (
	"context"
	"errors"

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
	// Before is the position in which it was played.
	Before puzzle.Position
	// Within is how many moves ahead the values and the mark look.
	Within int
	// Mark is empty unless the move is faulty.
	Mark Mark
	// Better holds, for a faulty move, every move of the best value, sorted by notation.
	Better []puzzle.Move
	// Best is the value of those moves.
	Best Value
}

// Review judges each move of a game, looking n moves ahead, as [Solver.ReviewMove] does.
func Review(ctx context.Context, start puzzle.Position, moves []puzzle.Move, n int) ([]MoveReview, error) {
	return New(Options{}).Review(ctx, start, moves, n, context.WithCancel)
}

// Limit gives the work on one move a context of its own.
type Limit func(context.Context) (context.Context, context.CancelFunc)

// Review judges each move of a game, whose first tile may lie anywhere. A move for which
// the time of limit runs out is left unknown, and the others are judged all the same; the
// error is then context.DeadlineExceeded.
func (s *Solver) Review(ctx context.Context, p puzzle.Position, moves []puzzle.Move, n int, limit Limit) (reviews []MoveReview, timedOut error) {
	for _, played := range moves {
		move, origin := played, puzzle.Cell{}
		if len(p.Tiles()) == 0 && !played.Lifts() {
			move, origin = puzzle.Lay(origin, played.Strokes), played.To
		}
		limited, cancel := limit(ctx)
		review, err := s.ReviewMove(limited, p, move, n)
		if cancel(); errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
			timedOut = err
		} else if err != nil {
			return reviews, err
		}
		p, _ = p.Play(move) // ReviewMove refuses an illegal one
		review.Move = played
		reviews, p = append(reviews, review), p.Shift(origin)
	}
	return reviews, timedOut
}

// ReviewMove judges one move, looking n moves ahead. If that finds a fault it looks one move
// further, and gives what it finds there, which may be another mark or none. With an error the
// value is [OutcomeUnknown], so that a move without a mark is never taken for a good one.
func (s *Solver) ReviewMove(ctx context.Context, p puzzle.Position, move puzzle.Move, n int) (MoveReview, error) {
	q := s.Ask(ctx)
	review := q.markMove(p, move, n)
	if review.Mark != "" && n < puzzle.MaxWinIn {
		review = q.markMove(p, move, n+1)
	}
	if q.Err != nil {
		review = MoveReview{MoveValue: MoveValue{Move: move}, Before: p}
	}
	return review, q.Err
}

var marks = map[Outcome]Mark{OutcomeLoss: MarkBlunder, OutcomeOpen: MarkMissedWin, OutcomeWin: MarkSlowerWin}

// markMove looks for moves that win sooner than one does, or else avoid its loss.
func (q *Inquiry) markMove(p puzzle.Position, move puzzle.Move, n int) MoveReview {
	review := MoveReview{MoveValue: MoveValue{move, q.Value(p, move, n)}, Before: p, Within: n}
	if review.Outcome == OutcomeWin {
		n = review.In - 1
	}
	better, winIn := q.Quickest(p, n)
	best := Value{OutcomeWin, winIn}
	if len(better) == 0 && review.Outcome == OutcomeLoss {
		better, best = q.Holding(p, n, 0), Value{Outcome: OutcomeOpen}
	}
	if len(better) > 0 {
		review.Mark, review.Better, review.Best = marks[review.Outcome], better, best
	}
	return review
}
