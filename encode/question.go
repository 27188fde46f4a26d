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
	return q.AppendDIMACS(nil, q.comments), nil
}

// QDIMACS returns a QBF that is true exactly when the player to move forces a win
// within n moves, all of which must be placements. Its comments are those of [DIMACS].
func QDIMACS(p puzzle.Position, n int) ([]byte, error) {
	if n < 1 || n > puzzle.MaxWinIn {
		return nil, fmt.Errorf("a win in %d cannot be asked for: N runs from 1 to %d", n, puzzle.MaxWinIn)
	}
	if inHand := len(p.Hand(puzzle.Blue)) + len(p.Hand(puzzle.Green)); inHand < 2*n-1 {
		return nil, fmt.Errorf("%w: a win in %d takes %d tiles, and %d are in hand", ErrNotAllPlacements, n, 2*n-1, inHand)
	}
	q, err := newQuestion(p, n)
	if err != nil {
		return nil, err
	}
	return q.AppendQDIMACS(nil, q.comments, q.universal), nil
}

// question is a whole game of some moves as one circuit. It uses none of the engine's
// code or pruning, so that an outside solver's verdict on it is a second opinion.
type question struct {
	sat.Formula
	table     *table
	hands     [2]hand
	universal []sat.Lit
	comments  []string
}

// turn holds the gates that say whether a move is legal, and whether it completes a line.
type turn struct{ legal, wins sat.Lit }

func newQuestion(p puzzle.Position, n int) (*question, error) {
	if _, finished := p.Winner(); finished {
		return nil, puzzle.ErrFinished
	}
	q := &question{comments: []string{fmt.Sprintf("fivefive: does %v win within %d in %v?", p.ToMove(), n, p)}}
	if p.TileSet() != (puzzle.TileSet{}) {
		q.comments = append(q.comments, "tiles "+p.TileSet().String())
	}
	q.table = newTable(&q.Formula, p)
	q.hands = [2]hand{newHand(p, puzzle.Blue), newHand(p, puzzle.Green)}
	turns := []turn{q.firstMove(p)}
	for len(turns) < 2*n-1 {
		turns = append(turns, q.placement(p.ToMove().Other(), true, len(turns)+1))
		turns = append(turns, q.placement(p.ToMove(), false, len(turns)+1))
	}
	// From the last move back: whoever first moves illegally loses, and whoever first
	// completes a line wins. Gates after that point are computed, and ignored.
	attackerWins := sat.False
	for i := len(turns) - 1; i >= 0; i-- {
		if t := turns[i]; i%2 == 0 {
			attackerWins = q.And(t.legal, q.Or(t.wins, attackerWins))
		} else {
			attackerWins = q.Or(t.legal.Not(), q.And(t.wins.Not(), attackerWins))
		}
	}
	q.Add(attackerWins)
	return q, nil
}

// firstMove gives each legal move a variable, in either phase.
func (q *question) firstMove(p puzzle.Position) turn {
	moves := p.Moves()
	puzzle.SortMoves(moves)
	chosen := make([]sat.Lit, len(moves))
	for i, move := range moves {
		chosen[i] = q.Var()
		q.comments = append(q.comments, fmt.Sprintf("move %d %v", chosen[i], move))
	}
	q.ExactlyOne(chosen)
	ways := map[puzzle.Strokes][]sat.Lit{}
	for i, move := range moves {
		strokes := move.Strokes
		if tile, found := p.At(move.From); found {
			q.table.takeFrom(move.From, chosen[i])
			if move.Lifts() {
				strokes = tile.Strokes
			}
		}
		q.table.putOn(move.To, p.ToMove(), chosen[i], func(stroke puzzle.Strokes) sat.Lit { return constant(strokes&stroke != 0) })
		ways[strokes] = append(ways[strokes], chosen[i])
	}
	q.table.commit()
	q.hands[p.ToMove()].spend(&q.Formula, func(way puzzle.Strokes) sat.Lit { return q.Or(ways[way]...) })
	return turn{sat.True, q.table.hasLine(p.ToMove(), lineLength)}
}

// placement lets a player choose a cell and a way to lay a tile. It is the count-th move.
func (q *question) placement(player puzzle.Colour, universal bool, count int) turn {
	cells, ways := q.table.reachable(), q.hands[player].ways()
	numbers := q.choose(universal, len(cells), len(ways))
	cellChosen, wayChosen := q.decode(numbers[0], len(cells)), q.decode(numbers[1], len(ways))
	laid := func(way puzzle.Strokes) sat.Lit {
		return q.anyWay(ways, wayChosen, func(w puzzle.Strokes) bool { return w == way })
	}
	shown := map[puzzle.Strokes]sat.Lit{}
	for _, along := range directions {
		shown[along.stroke] = q.anyWay(ways, wayChosen, func(way puzzle.Strokes) bool { return way&along.stroke != 0 })
	}
	var onOpenCell []sat.Lit
	for i, cell := range cells {
		onOpenCell = append(onOpenCell, q.And(cellChosen[i], q.table.isOpen(cell)))
		q.table.putOn(cell, player, cellChosen[i], func(stroke puzzle.Strokes) sat.Lit { return shown[stroke] })
	}
	q.table.commit()
	legal := q.And(q.Or(onOpenCell...), q.hands[player].spend(&q.Formula, laid))
	return turn{legal, q.table.hasLine(player, count)}
}

// choose makes the bits of a number below each of some bounds. Every value of a
// universal variable must mean something, so choices are binary rather than one-hot.
func (q *question) choose(universal bool, bounds ...int) [][]sat.Lit {
	numbers := make([][]sat.Lit, len(bounds))
	for i, bound := range bounds {
		for range bits.Len(uint(bound - 1)) {
			numbers[i] = append(numbers[i], q.Var())
		}
		if universal {
			q.universal = append(q.universal, numbers[i]...)
		}
	}
	return numbers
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

// anyWay returns the gate that the chosen way is one that is wanted.
func (q *question) anyWay(ways []puzzle.Strokes, chosen []sat.Lit, wanted func(puzzle.Strokes) bool) sat.Lit {
	var inputs []sat.Lit
	for i, way := range ways {
		if wanted(way) {
			inputs = append(inputs, chosen[i])
		}
	}
	return q.Or(inputs...)
}

func constant(value bool) sat.Lit {
	if value {
		return sat.True
	}
	return sat.False
}
