package solver

import (
	"context"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/search"
)

// Defend returns the best move for the player to move in p, against an attacker
// who has n moves left. If some move escapes a win within n, it returns one, and 0.
// Otherwise it returns a move that holds out longest, and the number of moves that
// the attacker then needs.
//
// Among equal moves it follows a fixed rule that prefers what a person would play:
// a win, then the move that blocks most and leaves the table whole.
func (s *Solver) Defend(ctx context.Context, p puzzle.Position, n int) (move puzzle.Move, winIn int, err error) {
	if tactics.Finished(p) {
		return puzzle.Move{}, 0, puzzle.ErrFinished
	}
	if wins := p.WinningMoves(); len(wins) > 0 {
		step, err := tactics.Plainest(p, wins)
		return step.Move, 0, err
	}
	attacker := p.ToMove().Other()
	for depth := 1; depth <= n && winIn == 0; depth++ {
		wins, err := s.Wins(ctx, p, attacker, depth)
		if err != nil {
			return puzzle.Move{}, 0, err
		}
		if wins {
			winIn, n = depth, depth-1
		}
	}
	for step := range tactics.Natural(p, tactics.Defending) {
		if wins, err := s.Wins(ctx, step.After, attacker, n); err != nil || !wins {
			return step.Move, winIn, err
		}
	}
	return puzzle.Move{}, 0, search.ErrContradiction
}

// DefendTurn plays the moves of [Solver.Defend] for as long as the defender is to move,
// which may be none or two, and returns them with the position that they lead to.
func (s *Solver) DefendTurn(ctx context.Context, p puzzle.Position, attacker puzzle.Colour, n int) ([]puzzle.Move, puzzle.Position, error) {
	var turn []puzzle.Move
	for tactics.ToPlay(p, attacker.Other()) {
		move, _, err := s.Defend(ctx, p, n)
		if err != nil {
			return nil, p, err
		}
		turn = append(turn, move)
		p, _ = p.Play(move) // it is legal
	}
	return turn, p, nil
}

// SoleDefence returns the moves that escape a loss within n, sorted by notation, if they all
// go to one cell, and else none. Often any of several tiles can block there, which a
// person counts as one defence.
func (s *Solver) SoleDefence(ctx context.Context, p puzzle.Position, n int) (escapes []puzzle.Move, err error) {
	const moreThanFitOneCell = 2*puzzle.TilesEach + 1
	for _, limit := range [...]int{2, moreThanFitOneCell} {
		if escapes, err = s.Holding(ctx, p, n, limit); err != nil || len(tactics.Cells(escapes)) > 1 {
			return nil, err
		}
		if len(escapes) < limit {
			break
		}
	}
	return escapes, nil
}
