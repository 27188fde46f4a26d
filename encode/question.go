package encode

import (
	"errors"
	"fmt"
	"math/bits"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/sat"
)

// ErrNotAllPlacements is the error for a QBF in which some move would lift a tile.
var ErrNotAllPlacements = errors.New("a QBF can be written only where every move within N lays a tile")

// DIMACS returns a CNF that is satisfiable exactly when the player to move wins in 1.
// Comment lines of the form "c move VARIABLE MOVE" name the variable of each legal move.
func DIMACS(p puzzle.Position) ([]byte, error) {
	q, err := newQuestion(p, 1)
	if err != nil {
		return nil, err
	}
	return sat.DIMACS(q.CNF(q.comments)), nil
}

// QDIMACS returns a QBF that is true exactly when the player to move forces a win
// within n moves, all of which must be placements. Its comments are those of [DIMACS].
func QDIMACS(p puzzle.Position, n int) ([]byte, error) {
	if n < 1 || n > puzzle.MaxWinIn {
		return nil, fmt.Errorf("a win in %d cannot be asked for: N runs from 1 to %d", n, puzzle.MaxWinIn)
	}
	if inHand := p.InHand(); inHand < 2*n-1 {
		return nil, fmt.Errorf("%w: a win in %d takes %d tiles, and %d are in hand", ErrNotAllPlacements, n, 2*n-1, inHand)
	}
	q, err := newQuestion(p, n)
	if err != nil {
		return nil, err
	}
	return q.QDIMACS(q.comments, q.universal), nil
}

// question is a whole game of some moves as one circuit, with no replies chosen for it.
type question struct {
	sat.Formula
	universal []sat.Lit
	comments  []string
}

func newQuestion(p puzzle.Position, n int) (*question, error) {
	if p.Finished() {
		return nil, puzzle.ErrFinished
	}
	q := &question{comments: append([]string{fmt.Sprintf("fivefive: does %v win within %d in %v?", p.ToMove(), n, p)}, describe(p)[1:]...)}
	steps := []*step{q.firstMove(p)}
	legal := []sat.Lit{sat.True}
	wins := []sat.Lit{steps[0].after.line(p.ToMove())}
	for len(steps) < 2*n-1 {
		last := steps[len(steps)-1]
		player := last.landed.colour.Other()
		next, chosen := q.placement(last.after, player, player != p.ToMove())
		steps, legal, wins = append(steps, next), append(legal, q.And(chosen, next.legal(nil))), append(wins, next.after.line(player))
	}
	// From the last move back: whoever first moves illegally loses, and whoever first
	// completes a line wins. Gates after that point are computed, and ignored.
	attackerWins := sat.False
	for i := len(steps) - 1; i >= 0; i-- {
		if i%2 == 0 {
			attackerWins = q.And(legal[i], q.Or(wins[i], attackerWins))
		} else {
			attackerWins = q.Or(legal[i].Not(), q.And(wins[i].Not(), attackerWins))
		}
	}
	q.Add(attackerWins)
	return q, nil
}

// firstMove gives each legal move a variable of its own, in either phase.
func (q *question) firstMove(p puzzle.Position) *step {
	moves := p.Moves()
	puzzle.SortMoves(moves)
	named := make([]sat.Lit, len(moves))
	for i, move := range moves {
		named[i] = q.Var()
		q.comments = append(q.comments, fmt.Sprintf("move %d %v", q.Number(named[i]), move))
	}
	first := newTable(&q.Formula, p).among(p.ToMove(), moves)
	for i, move := range moves {
		q.Add(named[i].Not(), first.is(move))
	}
	q.Add(named...)
	return first
}

// placement lets a player lay a tile, and returns the gate that they chose a piece and a cell.
func (q *question) placement(t *table, player puzzle.Colour, universal bool) (*step, sat.Lit) {
	pieces, cells := t.pieces(player), t.targets(player)
	pieceBits, cellBits := q.bits(len(pieces), universal), q.bits(len(cells), universal)
	chosen, is := q.decode(pieceBits, len(pieces)), q.decode(cellBits, len(cells))
	for i := range pieces {
		pieces[i].chosen = chosen[i]
	}
	return t.play(pieces, slot{colour: player, place: newPlace(&q.Formula, cells, is)}), q.And(q.Or(chosen...), q.Or(is...))
}

// bits makes a number below a bound. Every value of a universal variable must mean
// something, so these choices are binary rather than one-hot.
func (q *question) bits(bound int, universal bool) (number []sat.Lit) {
	for range bits.Len(uint(bound - 1)) {
		number = append(number, q.Var())
	}
	if universal {
		q.universal = append(q.universal, number...)
	}
	return number
}

// decode returns a gate for each value of a number below a bound.
func (q *question) decode(number []sat.Lit, bound int) []sat.Lit {
	values := make([]sat.Lit, bound)
	for value := range values {
		digits := make([]sat.Lit, len(number))
		for i, bit := range number {
			if digits[i] = bit; value>>i&1 == 0 {
				digits[i] = bit.Not()
			}
		}
		values[value] = q.And(digits...)
	}
	return values
}
