package encode

import (
	"github.com/fivefive-puzzles/fivefive/internal/engine/board"
	"github.com/fivefive-puzzles/fivefive/sat"
)

// Choice is the formula for one move of the player to move, the chooser: a piece and
// a target. Its models are the legal moves, less some that are
// proved to fail and those that it has already given. So when it is unsatisfiable,
// no move that is left works. Moves that complete a line may be missing.
//
// Choice is the joint between this package and package solver. Its methods take
// internal types, so other modules cannot use it, and it may change in any release.
type Choice struct{ core choice }

// NewChoice returns a Choice. Choices of different orders give the same models in
// different sequences.
func NewChoice(order int) *Choice { return &Choice{choice{order: order}} }

// Defend starts the formula for a defender's move. The board must stand at the
// same position whenever the Choice is used.
func (c *Choice) Defend(b *board.Board) { c.core.defend(b) }

// Attack starts the formula for a move with which the attacker may win within n,
// from 2 up. It reports false if the formula has already folded to false.
func (c *Choice) Attack(b *board.Board, n int) bool { return c.core.attack(b, n) }

// Allows reports whether a legal move is still possible, as far as is plain without solving.
func (c *Choice) Allows(move board.Move) bool { return c.core.allows(move) }

// Exclude rules out a legal move that has been tried.
func (c *Choice) Exclude(move board.Move) { c.core.exclude(c.core.term(move)) }

// ExcludeAnswered rules out defences after which a given move wins in 2 for the
// attacker. The move may come from any position: its win is proved here afresh.
func (c *Choice) ExcludeAnswered(answer board.Move) { c.core.excludeAnswered(answer) }

// Next solves the formula, and returns the move of its model, if it has one.
func (c *Choice) Next(work *sat.Work) (board.Move, bool) { return c.core.next(work) }

// AppendDIMACS appends the formula that Next has just decided, with a comment and
// the meaning of its variables.
func (c *Choice) AppendDIMACS(text []byte, comment string) []byte {
	return c.core.formula.AppendDIMACS(text, append([]string{comment}, c.core.legend()...))
}
