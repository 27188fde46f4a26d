package encode

import (
	"fmt"

	"github.com/fivefive-puzzles/fivefive/internal/engine/board"
	"github.com/fivefive-puzzles/fivefive/sat"
)

const (
	maxPieces  = 18
	maxTargets = 1 + 18*8
)

// choice is what lies behind a Choice: the conditions on the move, and their clauses.
type choice struct {
	space
	cases    cases
	hasCases bool

	hope    anyOf // if hopeful, the move is one of these
	hopeful bool
	losing  anyOf // the move is none of these

	order     int
	formula   sat.Formula
	written   bool // the formula has its variables and clauses
	domain    term // the pieces and targets that have variables; the rest are false
	pieceVars [maxPieces]sat.Lit
	shelves   []shelf
	slots     []sat.Lit
	slotOf    [maxTargets]sat.Lit
	given     term // the last model, to be blocked

	windows []board.Window
	fours   []four
	threats []threat
	gaps    []board.Cell
	clause  []sat.Lit
}

func (c *choice) defend(b *board.Board) {
	c.reset(b)
	c.hasCases, c.hopeful, c.written = false, false, false
	c.hope, c.losing, c.shelves, c.given = c.hope[:0], c.losing[:0], c.shelves[:0], term{}
	c.formula.Reset()
}

func (c *choice) attack(b *board.Board, n int) bool {
	c.defend(b)
	switch {
	case n == 2:
		c.hopeful = true
		c.addHopeInTwo()
	case n == 3 && c.defenderKeepsEveryStroke():
		c.hopeful = true // of nothing
	default:
		c.hopeful = c.addHopeOfFork(n)
	}
	return !c.hopeful || len(c.hope) > 0
}

func (c *choice) allows(move board.Move) bool {
	only := c.term(move)
	return (!c.hopeful || c.hope.covers(only)) && !c.losing.covers(only)
}

func (c *choice) next(work *sat.Work) (board.Move, bool) {
	if !c.written {
		c.write()
	}
	c.forbid(c.given)
	if !c.formula.Solve(work) {
		return board.Move{}, false
	}
	piece, to := c.model()
	c.given = term{1 << piece, target(to)}
	return c.move(piece, to), true
}

// legend says what the variables mean.
func (c *choice) legend() (comments []string) {
	for piece := range c.domain.pieces.all() {
		name := "the tile from hand"
		if move := c.Export(c.move(piece, inPlace)); !c.placing {
			name = "the tile on " + move.From.String()
		} else if c.Advanced() {
			name += ", as " + move.Strokes.String()
		}
		comments = append(comments, fmt.Sprintf("piece %d: %s", c.pieceVars[piece], name))
	}
	for _, on := range c.shelves {
		for to := range on.targets.all() {
			name := "turned in place"
			if to != inPlace {
				name = c.Name(c.cells[to]).String()
			}
			comments = append(comments, fmt.Sprintf("target %d and %d: %s", on.chosen, c.slotOf[to], name))
		}
	}
	return comments
}

func (c *choice) outcomes() []outcome {
	if !c.hasCases {
		c.cases.reset(&c.space)
		c.hasCases = true
	}
	return c.cases.all
}

func (c *choice) exclude(moves term) {
	if c.written {
		c.forbid(moves)
	} else {
		c.losing.add(moves)
	}
}
