package solver

import (
	"context"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Defend returns the defender's whole turn, one move or a double move, against an
// attacker who has n moves left. It escapes if it can, and else holds out longest,
// as solver.Defend does; but it splits the table only if no move as good goes to
// the same cell without. If the defender is not to move, the turn is empty.
func Defend(ctx context.Context, s *Solver, p puzzle.Position, attacker puzzle.Colour, n int) ([]puzzle.Move, puzzle.Position, error) {
	var turn []puzzle.Move
	for tactics.ToPlay(p, attacker.Other()) {
		step, err := defendOnce(ctx, s, p, n)
		if err != nil {
			return nil, p, err
		}
		turn, p = append(turn, step.Move), step.After
	}
	return turn, p, nil
}

func defendOnce(ctx context.Context, s *Solver, p puzzle.Position, n int) (tactics.Step, error) {
	if wins := p.WinningMoves(); len(wins) > 0 {
		return tactics.Plainest(p, wins)
	}
	move, winIn, err := s.Defend(ctx, p, n)
	if err != nil {
		return tactics.Step{}, err
	}
	natural, err := tactics.Play(p, move)
	if err != nil || winIn != 1 && natural.Oddness() == 0 {
		return natural, err
	}
	if winIn > 0 {
		n = winIn - 1
	}
	for step := range tactics.Defences(p, move) {
		// Against a win in 1 nothing holds out, so the first block will do.
		if winIn != 1 && step.Move.To != move.To {
			continue
		}
		if wins, err := s.Wins(ctx, step.After, p.ToMove().Other(), n); err != nil || !wins {
			return step, err
		}
	}
	return natural, nil
}
