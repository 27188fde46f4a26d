package job

import (
	"cmp"
	"context"
	"iter"

	"github.com/fivefive-puzzles/fivefive/internal/explain"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// ReviewRequest asks for the faults of played games. The pool's Timeout is for each move.
type ReviewRequest struct {
	// Games are items as pack.Games and pack.ReadGames yield them.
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
	// Resigned is set if the record says that the loser gave up.
	Resigned bool `json:"resigned,omitempty"`
	// LosingMove is the place in Moves, from 1, of the blunder that lost the game. If it took
	// a longer look than Max to see that, Deeper is the move as that look found it.
	LosingMove int         `json:"losing_move,omitempty"`
	Deeper     *PlayedMove `json:"deeper,omitempty"`
	// LostBy stands in for LosingMove where the effort ran out: the game was lost after this
	// move at the latest.
	LostBy int `json:"lost_by,omitempty"`
	Cost
	Review play.Review `json:"-"`
}

// Summary says how the game ended and, if that is known, how it was lost.
func (r ReviewResult) Summary(say *locale.Words) []string {
	return explain.ReviewSummary(say, r.Review)
}

// PlayedMove is a move of a game. The fields from Mark on are those of a faulty move.
type PlayedMove struct {
	Player string `json:"player"`
	solver.MoveValue
	// Within is how many moves ahead its value and its mark look.
	Within int         `json:"within,omitempty"`
	Mark   solver.Mark `json:"mark,omitempty"`
	// Position is the one before the move, and Origin the record's name for its a1.
	Position string        `json:"position,omitempty"`
	Origin   string        `json:"origin,omitempty"`
	Better   []puzzle.Move `json:"better,omitempty"`
	// Best is the value of the better moves.
	Best *solver.Value `json:"best,omitempty"`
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
			w.tracker.update(func() { w.progress.Moves = min(started, len(item.Game.Moves)-1) })
			started++
			return limit(ctx)
		}
		judged, err := play.ReviewGame(ctx, w.Solver(), item.Game, n, eachMove)
		result := ReviewResult{Subject: SubjectOf(item), Max: n, Resigned: item.Game.Result.Resigned, Cost: w.Cost(), Review: judged}
		for _, move := range judged.Moves {
			result.Moves = append(result.Moves, playedMoveOf(move))
		}
		if winner, decided := item.Game.Winner(); decided {
			result.Winner = winner.String()
		}
		if losing := judged.Losing; losing != nil && losing.Mark != solver.MarkBlunder {
			result.LostBy = losing.Place
		} else if losing != nil {
			if result.LosingMove = losing.Place; judged.Deeper() {
				result.Deeper = new(playedMoveOf(*losing))
			}
		}
		return result, err
	})
}

func playedMoveOf(move play.Move) PlayedMove {
	played := PlayedMove{Player: move.Player().String(), MoveValue: move.MoveValue, Within: move.Within}
	if move.Mark != "" {
		played.Mark, played.Better, played.Best, played.Line = move.Mark, move.Better, &move.Best, move.Line
		played.Position, played.Origin = move.Before.String(), originOf(move.Before).String()
	}
	return played
}
