package puzzle

import (
	"cmp"
	"io"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

// Sketch is part of a position. Its tiles are ones that the players own, but they need
// not be connected, nor as many as the player to move requires.
type Sketch struct {
	Rules  Rules
	ToMove Colour
	Tiles  []Tile // in reading order
	Empty  []Cell // the cells to keep empty
}

// ReadSketch reads the one sketch of a text. It is written in any way that [Read] takes
// a position, with x for a cell to keep empty. Any error is a [*ReadError].
func ReadSketch(name string, r io.Reader, options ReadOptions) (sketch Sketch, _ error) {
	options.sketch = true
	count := 0
	for d := range drafts(r, options) {
		err := d.err
		if count++; err == nil && count > 1 {
			err = faultAt(d.line, CodeAmbiguous, locale.Error("read.two-sketches"))
		}
		if err == nil {
			sketch, err = d.sketch(options)
		}
		if err == nil {
			err = sketch.Rules.checkTiles(sketch.Tiles)
		}
		if err != nil {
			return Sketch{}, inFile(name, faultAt(cmp.Or(d.tableLine, d.line), CodeInvalidPosition, err))
		}
	}
	return sketch, nil
}

func (s Sketch) position() (Position, error) { return s.Rules.Position(s.ToMove, s.Tiles) }
