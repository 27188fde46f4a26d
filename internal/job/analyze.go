package job

import (
	"context"
	"errors"
	"iter"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// AnalyzeResult is the value of a position and of its moves.
type AnalyzeResult struct {
	Subject
	solver.Analysis
	// Max is the depth that was used.
	Max int `json:"max"`
	Cost
	// Threats are the opponent's quickest, which win in ThreatIn. They are sought only
	// if some move loses.
	Threats  []puzzle.Move `json:"-"`
	ThreatIn int           `json:"-"`
	// Line is the best play of both sides in a position that is won or lost.
	Line []puzzle.Move `json:"-"`
}

// Analyze gives the value of every legal move.
func Analyze(ctx context.Context, pool Pool, request Request) iter.Seq[Answer[AnalyzeResult]] {
	return Each(ctx, pool, request.Items, request.analyze)
}

func (request Request) analyze(ctx context.Context, w *Worker, item pack.Item) (AnalyzeResult, error) {
	n := Depth(request.Max, item.Puzzle)
	analysis, err := w.Solver().Analyze(ctx, item.Puzzle.Position, n)
	result := AnalyzeResult{Subject: SubjectOf(item), Analysis: analysis, Max: n}
	if err == nil && request.Describe {
		if err = result.describe(w.Solver().Searching().Ask(ctx), item.Puzzle.Position); errors.Is(err, context.DeadlineExceeded) {
			result.Threats, err = nil, nil // every value is known all the same
		}
	}
	result.Cost = w.Cost()
	return result, err
}

func (r *AnalyzeResult) describe(q *solver.Inquiry, p puzzle.Position) error {
	switch r.Outcome {
	case solver.OutcomeWin:
		r.Line = q.PlayOut(p, p.ToMove(), r.In)
	case solver.OutcomeLoss:
		r.Line = q.PlayOut(p, p.ToMove().Other(), r.In)
	}
	longestLoss := 0
	for _, move := range r.Moves {
		if move.Outcome == solver.OutcomeLoss {
			longestLoss = max(longestLoss, move.In)
		}
	}
	r.Threats, r.ThreatIn = q.Threats(p, longestLoss)
	return q.Err
}
