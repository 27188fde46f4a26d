package encode

import (
	"github.com/fivefive-puzzles/fivefive/internal/engine/board"
	"github.com/fivefive-puzzles/fivefive/internal/engine/formula"
)

// Choice is the SAT engine's formula for one move.
//
// Deprecated: it works on an internal board that no other module can make. Use package
// solver, whose Options.Audit gives every such formula.
type Choice struct{ *engineChoice }

type engineChoice = formula.Choice

// NewChoice returns a Choice.
//
// Deprecated: see [Choice].
func NewChoice(order int) *Choice { return &Choice{formula.NewChoice(order)} }

// ExcludeAnswered rules out the defences that a move of the attacker's is proved to beat.
func (c *Choice) ExcludeAnswered(answer board.Move) { c.Refine(answer) }
