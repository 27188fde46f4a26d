package solver

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/search"
)

// Defend plays the best defence against an attacker who has n moves left, for as long as the
// defender is to move. It returns those moves, which may be none or two, and the position after them.
func (q *Inquiry) Defend(p puzzle.Position, attacker puzzle.Colour, n int) (turn []puzzle.Move, after puzzle.Position) {
	for tactics.ToPlay(p, attacker.Other()) {
		step := q.bestDefence(p, n)
		if q.Err != nil {
			return nil, p
		}
		turn, p = append(turn, step.Move), step.After
	}
	return turn, p
}

// bestDefence returns a move that escapes a win within n, or else one that holds out longest.
// Among equal moves it follows a fixed rule that prefers what a person would play: a win, then
// the move that blocks most and leaves the table whole.
func (q *Inquiry) bestDefence(p puzzle.Position, n int) tactics.Step {
	if wins := p.WinningMoves(); len(wins) > 0 {
		step, _ := tactics.Plainest(p, wins) // they are legal
		return step
	}
	attacker, escapes := p.ToMove().Other(), 0
	for escapes < n && !q.Wins(p, attacker, escapes+1) {
		escapes++
	}
	for step := range tactics.Natural(p, tactics.Defending) {
		if !q.Wins(step.After, attacker, escapes) {
			return step
		}
	}
	q.Keep(search.ErrContradiction)
	return tactics.Step{}
}

// PlayOut returns some legal first moves from p, the best defence if it is the loser's turn, and
// then the main line, by search. After the first moves the winner is known to force a win within n.
func (q *Inquiry) PlayOut(p puzzle.Position, winner puzzle.Colour, n int, first ...puzzle.Move) []puzzle.Move {
	searching := Inquiry{q.Ctx, q.Solver.Searching(), q.Err}
	p, _ = p.Play(first...)
	defence, p := searching.Defend(p, winner, n)
	var rest Result
	if !p.Finished() {
		rest = searching.solve(p, n).Result
	}
	q.Err = searching.Err
	return slices.Concat(first, defence, rest.Line)
}

// SoleDefence returns the moves that escape a loss within n, sorted by notation, if they all
// go to one cell, and else none. Often any of several tiles can block there, which a
// person counts as one defence.
func (q *Inquiry) SoleDefence(p puzzle.Position, n int) []puzzle.Move {
	const moreThanFitOneCell = 2*puzzle.TilesEach + 1
	escapes := q.Holding(p, n, 2)
	if len(escapes) == 2 && escapes[0].To == escapes[1].To {
		escapes = q.Holding(p, n, moreThanFitOneCell)
	}
	if len(tactics.Cells(escapes)) > 1 {
		return nil
	}
	return escapes
}
