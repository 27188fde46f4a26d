package play

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// deeperEffort is how many steps of search a review may spend on a losing move that lies
// beyond its depth: about two seconds.
const deeperEffort = 400_000

// Move is a move of a game, with the verdict on it. The fields from Mark to Line are those of a faulty move.
type Move struct {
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

	Before puzzle.Position `json:"-"`
	// Turn is the number that a record gives the move, and Numbered names it so: "7. c3", or
	// "7… c3" for the second player.
	Turn     int    `json:"-"`
	Numbered string `json:"-"`
}

// Review is a game with its moves judged. Its JSON is part of the output of review.
type Review struct {
	Moves  []Move `json:"moves"`
	Winner string `json:"winner,omitempty"`
	// Resigned is set if the record says that the loser gave up.
	Resigned bool `json:"resigned,omitempty"`
	// LosingMove is the place in Moves, from 1, of the blunder that lost the game. If it took
	// a longer look to see that, Deeper is the move as that look found it.
	LosingMove int   `json:"losing_move,omitempty"`
	Deeper     *Move `json:"deeper,omitempty"`
	// LostBy stands in for LosingMove where the effort ran out: the game was lost after this
	// move at the latest.
	LostBy int `json:"lost_by,omitempty"`

	Game record.Game `json:"-"`
}

// ReviewGame judges each move of a legal game as [solver.Solver.Review] does, and finds the one that lost.
func ReviewGame(ctx context.Context, s *solver.Solver, game record.Game, n int, limit solver.Limit) (Review, error) {
	judged, err := s.Review(ctx, game.Start, game.Moves, n, limit)
	r, turn, starter := Review{Game: game, Resigned: game.Result.Resigned}, 0, game.Start.ToMove()
	for i, verdict := range judged {
		player, form := verdict.Before.ToMove(), "%d. %v"
		if player != starter {
			form = "%d… %v"
		} else if i == 0 || judged[i-1].Before.ToMove() != starter {
			turn++
		}
		move := Move{Player: player.String(), Before: verdict.Before, Turn: turn, Numbered: fmt.Sprintf(form, turn, verdict.Move)}
		r.Moves = append(r.Moves, move.judged(ctx, s, verdict, limit))
	}
	winner, decided := game.Winner()
	if decided {
		r.Winner = winner.String()
	}
	if loser, lost := r.Loser(); lost && len(r.Moves) == len(game.Moves) && (!decided || winner != loser) {
		limited, cancel := limit(ctx)
		defer cancel()
		r.findLosing(limited, loser)
	}
	return r, cmp.Or(err, ctx.Err())
}

// judged returns the move with a verdict. A fault gets its line, unless the solver is
// stopped: the verdict is whole without it.
func (m Move) judged(ctx context.Context, s *solver.Solver, verdict solver.MoveReview, limit solver.Limit) Move {
	if m.MoveValue, m.Within, m.Mark = verdict.MoveValue, verdict.Within, verdict.Mark; m.Mark == "" {
		return m
	}
	m.Position, m.Origin = m.Before.String(), m.Before.Origin().String()
	m.Better, m.Best = verdict.Better, &verdict.Best
	ctx, cancel := limit(ctx)
	defer cancel()
	q := s.Ask(ctx)
	if player := m.Before.ToMove(); m.Mark == solver.MarkBlunder {
		m.Line = q.PlayOut(m.Before, player.Other(), m.In, m.Move)
	} else {
		m.Line = q.PlayOut(m.Before, player, m.Best.In)
	}
	if q.Err != nil {
		m.Line = nil
	}
	return m
}

// Loser returns the player whom the last move leaves beaten, or facing a forced win.
func (r Review) Loser() (loser puzzle.Colour, found bool) {
	if len(r.Moves) == 0 {
		return loser, false
	}
	last := r.Moves[len(r.Moves)-1]
	if last.Outcome == solver.OutcomeWin {
		return last.Before.ToMove().Other(), true
	}
	return last.Before.ToMove(), last.Outcome == solver.OutcomeLoss
}

// findLosing goes back through the loser's moves for as long as they had no way out. Each of
// them is known to lose, since the next one did whatever it was. One that was not seen to is
// judged again, as far ahead as it takes.
func (r *Review) findLosing(ctx context.Context, loser puzzle.Colour) {
	q := solver.New(solver.Options{Engine: solver.Search, Effort: deeperEffort}).Ask(ctx)
	for i, move := range slices.Backward(r.Moves) {
		if move.Before.ToMove() != loser {
			continue
		}
		if move.Outcome != solver.OutcomeLoss && move.Outcome != solver.OutcomeUnknown {
			in := q.Value(move.Before, move.Move, puzzle.MaxWinIn).In
			verdict, err := q.Solver.ReviewMove(ctx, move.Before, move.Move, in)
			if q.Keep(err); q.Err == nil && verdict.Mark == solver.MarkBlunder {
				r.Deeper = new(move.judged(ctx, q.Solver, verdict, context.WithCancel))
			}
		}
		switch {
		case q.Err != nil || move.Outcome == solver.OutcomeUnknown:
			r.LostBy = i + 1
			return
		case move.Mark == solver.MarkBlunder || r.Deeper != nil:
			r.LosingMove = i + 1
			return
		}
	}
}
