package job

import (
	"context"
	"iter"

	"github.com/fivefive-puzzles/fivefive/internal/job/input"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// AnalyzeRequest asks for the value of every legal move.
type AnalyzeRequest struct {
	Items iter.Seq[input.Item]
	// Max is the depth. The default is what the item claims, else solver.DefaultMax.
	Max int
}

// Value is the worth of a move or a position to the player to move.
type Value struct {
	// Result is win, loss, open or unknown. The first two have In.
	Result string `json:"result"`
	In     int    `json:"in,omitempty"`
}

func valueOf(v solver.Value) Value { return Value{v.Outcome.String(), v.In} }

// MoveValue is a move with its value.
type MoveValue struct {
	Move puzzle.Move `json:"move"`
	Value
}

// AnalyzeResult is the value of a position and of its moves.
type AnalyzeResult struct {
	Subject
	Value
	// Max is the depth that was used.
	Max   int         `json:"max"`
	Moves []MoveValue `json:"moves"`
	Cost
	Analysis solver.Analysis `json:"-"`
}

// Analyze answers an AnalyzeRequest.
func Analyze(ctx context.Context, pool Pool, request AnalyzeRequest) iter.Seq[Answer[AnalyzeResult]] {
	return Each(ctx, pool, request.Items, request.analyze)
}

func (request AnalyzeRequest) analyze(ctx context.Context, w *Worker, item input.Item) (AnalyzeResult, error) {
	n := Depth(request.Max, item.Puzzle)
	analysis, err := w.Solver().Analyze(ctx, item.Puzzle.Position, n)
	result := AnalyzeResult{Subject: SubjectOf(item), Value: valueOf(analysis.Value), Max: n, Analysis: analysis}
	for _, move := range analysis.Moves {
		result.Moves = append(result.Moves, MoveValue{move.Move, valueOf(move.Value)})
	}
	result.Cost = w.Cost()
	return result, err
}
