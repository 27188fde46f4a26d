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

// A threat is a move that would win if the opponent passed. With all the tiles down, that is a
// question about the same table with the other player to move. While tiles are in hand a pass
// leaves no valid position. There a direct threat, to complete a line, is read off the table,
// and a slower threat is a move that wins after more than half of the opponent's moves.

// Threats returns the quickest threats, of a win within n moves, that are made by
// the player who is not to move, and how many moves they need. Without any, it returns 0.
func (q *Inquiry) Threats(p puzzle.Position, n int) (threats []puzzle.Move, winIn int) {
	return q.threats(p, n, 0)
}

// Threatens reports whether [Inquiry.Threats] would find any, and is quicker.
func (q *Inquiry) Threatens(p puzzle.Position, n int) bool {
	_, winIn := q.threats(p, n, 1)
	return winIn > 0
}

// threats may stop at limit of them, if that is positive.
func (q *Inquiry) threats(p puzzle.Position, n, limit int) (threats []puzzle.Move, winIn int) {
	passed, canPass := tactics.Pass(p)
	for winIn = 1; winIn <= n; winIn++ {
		switch {
		case winIn == 1:
			threats = p.DirectThreats()
		case canPass:
			threats = q.SomeKeys(passed, winIn, limit)
		default:
			threats = q.keysOfMost(p, winIn, limit)
		}
		if puzzle.SortMoves(threats); len(threats) > 0 {
			return threats, winIn
		}
	}
	return nil, 0
}

// keysOfMost returns the moves that win within n after more than half of p's moves. Each
// of them wins after one of any half.
func (q *Inquiry) keysOfMost(p puzzle.Position, n, limit int) (found []puzzle.Move) {
	all, player := tactics.Steps(p), p.ToMove().Other()
	tried := map[puzzle.Move]bool{}
	for _, step := range all[:(len(all)+1)/2] {
		if !tactics.ToPlay(step.After, player) {
			continue
		}
		for _, key := range q.Keys(step.After, n) {
			if !tried[key] && q.isKeyOfMost(all, player, key, n) {
				if found = append(found, key); len(found) == limit {
					return found
				}
			}
			tried[key] = true
		}
	}
	return found
}

// isKeyOfMost reports whether a player's move wins within n after more than half of some steps.
func (q *Inquiry) isKeyOfMost(all []tactics.Step, player puzzle.Colour, move puzzle.Move, n int) bool {
	needed := len(all)/2 + 1
	for i := 0; 0 < needed && needed <= len(all)-i; i++ {
		if q.IsKey(all[i].After, player, move, n) {
			needed--
		}
	}
	return needed == 0
}

// IsKey reports whether a move is legal, a player's, and wins within n.
func (q *Inquiry) IsKey(p puzzle.Position, player puzzle.Colour, move puzzle.Move, n int) bool {
	next, illegal := p.Play(move)
	return illegal == nil && p.ToMove() == player && q.Wins(next, player, n-1)
}
