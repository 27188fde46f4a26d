package exhaustive

import (
	"context"
	"iter"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Engine searches. Its zero value is ready to use, by one goroutine at a time.
type Engine struct {
	// killers holds, for each side and number of moves left, the moves that last
	// decided a position there. They are tried first, which changes no answer.
	killers map[stage][]puzzle.Move
}

type stage struct {
	attacking bool
	n         int
}

const killersKept = 6

// Wins reports whether the attacker forces a win within n moves of their own,
// whoever is to move in p. It stops with the context's error when the context ends.
func (e *Engine) Wins(ctx context.Context, p puzzle.Position, attacker puzzle.Colour, n int) (bool, error) {
	if winner, finished := p.Winner(); finished || n < 1 {
		return finished && winner == attacker, nil
	}
	attacking := p.ToMove() == attacker
	if p.CanWinNow() {
		return attacking, nil
	}
	if attacking && n == 1 {
		return false, nil
	}
	found, err := e.hasGoodMove(ctx, p, attacker, stage{attacking, n})
	return err == nil && found == attacking, err
}

// hasGoodMove reports whether some move gives the player to move what they want:
// the win for the attacker, or anything else for the defender.
func (e *Engine) hasGoodMove(ctx context.Context, p puzzle.Position, attacker puzzle.Colour, at stage) (bool, error) {
	if err := ctx.Err(); err != nil {
		return false, err
	}
	left := at.n
	if at.attacking {
		left--
	}
	for move, next := range killersFirst(p, slices.Clone(e.killers[at])) {
		wins, err := e.Wins(ctx, next, attacker, left)
		if err != nil {
			return false, err
		}
		if wins == at.attacking {
			e.remember(move, at)
			return true, nil
		}
	}
	return false, nil
}

// killersFirst yields every legal move once, with the position after it, starting
// with the killers that are legal.
func killersFirst(p puzzle.Position, killers []puzzle.Move) iter.Seq2[puzzle.Move, puzzle.Position] {
	return func(yield func(puzzle.Move, puzzle.Position) bool) {
		for _, move := range killers {
			if next, err := p.Play(move); err == nil && !yield(move, next) {
				return
			}
		}
		for move, next := range p.Successors() {
			if !slices.Contains(killers, move) && !yield(move, next) {
				return
			}
		}
	}
}

func (e *Engine) remember(move puzzle.Move, at stage) {
	if e.killers == nil {
		e.killers = map[stage][]puzzle.Move{}
	}
	others := slices.DeleteFunc(e.killers[at], func(killer puzzle.Move) bool { return killer == move })
	e.killers[at] = slices.Insert(others[:min(len(others), killersKept-1)], 0, move)
}
