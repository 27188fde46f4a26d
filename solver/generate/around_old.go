package generate

import (
	"errors"
	"io"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Sketch is some tiles that a puzzle is to hold.
type Sketch struct {
	Rules  puzzle.Rules
	ToMove puzzle.Colour
	Tiles  []puzzle.Tile
	Empty  []puzzle.Cell
}

// ReadSketch reads a one-line position or a diagram. The rules are its defaults.
func ReadSketch(string, io.Reader, puzzle.Rules) (*Sketch, error) { return nil, errors.ErrUnsupported }

func (k *Sketch) String() string { return "" }
