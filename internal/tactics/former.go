package tactics

import (
	"iter"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Oddness is the former name of Intricacy.
func (s Step) Oddness() int { return s.Intricacy() }

// Defences is a former form of Natural.
func Defences(p puzzle.Position, _ puzzle.Move) iter.Seq[Step] { return Natural(p, Defending) }

// PlainFirst is a former form of Natural.
func PlainFirst(p puzzle.Position) iter.Seq[Step] { return Natural(p, Defending) }
