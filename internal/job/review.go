package job

import (
	"cmp"
	"context"
	"iter"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// ReviewRequest asks for the faults of played games. The pool's Timeout is for each move.
type ReviewRequest struct {
	// Games are items as input.Games and input.ReadGames yield them.
	Games iter.Seq[pack.Item]
	// Max is the depth. The default is solver.DefaultMax.
	Max int
}

// ReviewResult is a game with its moves judged. Its Position is where the game starts.
type ReviewResult struct {
	Subject
	Max    int          `json:"max"`
	Moves  []PlayedMove `json:"moves"`
	Winner string       `json:"winner,omitempty"`
	// LosingMove is the place in Moves, from 1, of the blunder that lost the game.
	LosingMove int `json:"losing_move,omitempty"`
	// LostBy stands in for it where the mistake lies deeper than Max: the game was lost
	// with this move at the latest.
	LostBy int `json:"lost_by,omitempty"`
	Cost
	Review play.Review `json:"-"`
}

// PlayedMove is a move of a game. The fields from Mark on are those of a faulty move.
type PlayedMove struct {
	Player string `json:"player"`
	MoveValue
	Mark solver.Mark `json:"mark,omitempty"`
	// Position is the one before the move, and Origin the record's name for its a1.
	Position string        `json:"position,omitempty"`
	Origin   string        `json:"origin,omitempty"`
	Better   []puzzle.Move `json:"better,omitempty"`
	// Best is the value of the better moves.
	Best *Value `json:"best,omitempty"`
	// Line is a blunder with its punishment, or else the quickest win.
	Line []puzzle.Move `json:"line,omitempty"`
}

// Review answers a ReviewRequest.
func Review(ctx context.Context, pool Pool, request ReviewRequest) iter.Seq[Answer[ReviewResult]] {
	n, limit := cmp.Or(request.Max, solver.DefaultMax), pool.Limit
	pool.Timeout = 0
	return Each(ctx, pool, request.Games, func(ctx context.Context, w *Worker, item pack.Item) (ReviewResult, error) {
		started := 0
		eachMove := func(ctx context.Context) (context.Context, context.CancelFunc) {
			w.tracker.update(func() { w.progress.Moves = started })
			started++
			return limit(ctx)
		}
		judged, err := play.ReviewGame(ctx, w.Solver(), record.Game{Start: item.Puzzle.Position, Moves: item.Puzzle.Solution}, n, eachMove)
		result := ReviewResult{Subject: SubjectOf(item), Max: n, Cost: w.Cost(), Review: judged}
		for _, move := range judged.Moves {
			result.Moves = append(result.Moves, playedMoveOf(move))
		}
		if winner, finished := judged.End.Winner(); finished {
			result.Winner = winner.String()
		}
		if i, found := judged.LosingMove(); found && judged.Moves[i].Mark == solver.MarkBlunder {
			result.LosingMove = i + 1
		} else if found {
			result.LostBy = i + 1
		}
		return result, err
	})
}

func playedMoveOf(move play.Move) PlayedMove {
	played := PlayedMove{Player: move.Player().String(), MoveValue: MoveValue{move.Move, valueOf(move.Value)}}
	if move.Mark != "" {
		played.Mark, played.Better, played.Best, played.Line = move.Mark, move.Better, new(valueOf(move.Best)), move.Line
		played.Position, played.Origin = move.Before.String(), originOf(move.Before).String()
	}
	return played
}
