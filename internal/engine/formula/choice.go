// Package formula states, as clauses, which moves of one position may work. Each rule
// that rules moves out has a file, rule_*.go, which opens with why it is sound.
package formula

import (
	"fmt"

	"github.com/fivefive-puzzles/fivefive/internal/engine/board"
	"github.com/fivefive-puzzles/fivefive/sat"
)

const (
	maxPieces  = 18
	maxTargets = 1 + 18*8
)

// Choice is the formula for one move of the player to move, the chooser: a piece and
// a target. Its models are the legal moves, less some that are proved to fail and
// those that it has already given. So when it is unsatisfiable, no move that is left
// works. Moves that complete a line may be missing.
type Choice struct {
	space
	cases    cases
	hasCases bool

	candidates anyOf // if narrowed, the move is one of these
	narrowed   bool
	losing     anyOf // the move is none of these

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

// NewChoice returns a Choice. Choices of different orders give the same models in
// different sequences.
func NewChoice(order int) *Choice { return &Choice{order: order} }

// Defend starts the formula for a defender's move. The board must stand at the
// same position whenever the Choice is used.
func (c *Choice) Defend(b *board.Board) {
	c.reset(b)
	c.hasCases, c.narrowed, c.written = false, false, false
	c.candidates, c.losing, c.shelves, c.given = c.candidates[:0], c.losing[:0], c.shelves[:0], term{}
	c.formula.Reset()
}

// Attack starts the formula for a move with which the attacker may win within n,
// from 2 up. It reports false if the formula has already folded to false.
func (c *Choice) Attack(b *board.Board, n int) bool {
	c.Defend(b)
	switch {
	case n == 2:
		c.narrowed = true
		c.requireWinInTwo()
	case n == 3 && c.defenderKeepsEveryStroke():
		c.narrowed = true // of nothing
	default:
		c.narrowed = c.requireFork(n)
	}
	return !c.narrowed || len(c.candidates) > 0
}

// Exclude rules out a legal move that has been tried.
func (c *Choice) Exclude(move board.Move) { c.exclude(c.term(move)) }

// Allows reports whether a legal move is still possible, as far as is plain without solving.
func (c *Choice) Allows(move board.Move) bool {
	only := c.term(move)
	return (!c.narrowed || c.candidates.covers(only)) && !c.losing.covers(only)
}

// Next solves the formula, and returns the move of its model, if it has one.
func (c *Choice) Next(work *sat.Work) (board.Move, bool) {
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

// AppendDIMACS appends the formula that Next has just decided, with a comment and
// the meaning of its variables.
func (c *Choice) AppendDIMACS(text []byte, comment string) []byte {
	return c.formula.AppendDIMACS(text, append([]string{comment}, c.legend()...))
}

// legend says what the variables mean.
func (c *Choice) legend() (comments []string) {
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

func (c *Choice) outcomes() []outcome {
	if !c.hasCases {
		c.cases.reset(&c.space)
		c.hasCases = true
	}
	return c.cases.all
}

func (c *Choice) exclude(moves term) {
	if c.written {
		c.forbid(moves)
	} else {
		c.losing.add(moves)
	}
}
