package tactics

import (
	"iter"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Defences is a former form of Natural.
func Defences(p puzzle.Position, _ puzzle.Move) iter.Seq[Step] { return Natural(p, Defending) }
