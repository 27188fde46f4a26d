package puzzle

import (
	"io"
	"iter"
)

// ReadOptions supply what a text leaves unsaid. They never overrule it: a text that
// says otherwise is an error.
type ReadOptions struct {
	Variant *Variant // if nil, inferred where the tiles settle it
	ToMove  *Colour  // if nil, inferred where the tiles settle it
	TileSet *TileSet // if nil, the standard set for a puzzle that names none
	// LoneTile, if nil, is [LoneTileNow] for a puzzle that names no reading.
	LoneTile *LoneTile

	sketch bool
}

// Read yields the puzzles of a text, in order. The content says what kind of text it
// is: YAML or JSON puzzles, a list of one-line positions, diagrams, or what the commands
// print as JSON or CSV. docs/files.md lists what is accepted.
//
// Each position, document or item of a list yields one puzzle or one error, and
// reading goes on after an error. A text with no puzzle at all yields an error. Every
// error is a [*ReadError] that carries the given name. A finished game is not an error.
//
// Read streams: it holds one document at a time, and yields a one-line position as
// soon as its line ends.
func Read(name string, r io.Reader, options ReadOptions) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		for d := range drafts(r, options) {
			p, err := d.puzzle(options)
			if err != nil {
				err = inFile(name, err)
			}
			if !yield(p, err) {
				return
			}
		}
	}
}
