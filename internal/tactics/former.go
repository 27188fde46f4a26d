package tactics

import (
	"iter"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Turns is the former name of TurnsTile.
func Turns(p puzzle.Position, move puzzle.Move) bool { return TurnsTile(p, move) }

// Oddness is the former name of Intricacy.
func (s Step) Oddness() int { return s.Intricacy() }

// Defences is a former form of Natural.
func Defences(p puzzle.Position, _ puzzle.Move) iter.Seq[Step] { return Natural(p, Defending) }

// PlainFirst is a former form of Natural.
func PlainFirst(p puzzle.Position) iter.Seq[Step] { return Natural(p, Defending) }

// Order is a former form of Natural.
func Order(p puzzle.Position) []Step { return slices.Collect(Natural(p, Attacking)) }
