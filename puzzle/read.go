package puzzle

import (
	"io"
	"iter"

	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// ReadOptions supply what a text leaves unsaid. They never overrule it: a text that
// says otherwise is an error.
type ReadOptions struct {
	Variant *Variant // if nil, inferred where the tiles settle it
	ToMove  *Colour  // if nil, inferred where the tiles settle it
	TileSet *TileSet // if nil, the standard set for a puzzle that names none
	// LoneTile, if nil, is [LoneTileNow] for a puzzle that names no reading.
	LoneTile *LoneTile
}

// Read yields the puzzles of a text, in order. The content says what kind of text it
// is: YAML or JSON puzzles, a list of one-line positions, diagrams, or what the commands
// print as text, JSON or CSV. docs/files.md lists what is accepted.
//
// Each position, document or item of a list yields one puzzle or one error, and
// reading goes on after an error. A text with no puzzle at all yields an error. Every
// error is a [*ReadError] that carries the given name. A finished game is not an error.
//
// Read streams: it holds one document at a time, and yields a one-line position as
// soon as its line ends.
func Read(name string, r io.Reader, options ReadOptions) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		empty := true
		for part := range sections(text.Lines(r)) {
			for p, err := range part.puzzles(options) {
				if empty = false; err != nil {
					p, err = Puzzle{}, inFile(name, err)
				}
				if !yield(p, err) {
					return
				}
			}
		}
		if empty {
			yield(Puzzle{}, inFile(name, faultf(0, CodeEmpty, "there is no puzzle in it: write a position such as %s, "+
				"a diagram or a puzzle file", positionExample)))
		}
	}
}

func (s section) puzzles(options ReadOptions) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		switch {
		case s.err != nil:
			yield(Puzzle{}, s.err)
		case s.kind == oneLineSection:
			p, err := positionOnLine(listEntry(s.lines[0]), options)
			yield(Puzzle{Position: p}, err)
		case s.kind == verdictSection:
			p, err := readVerdict(s.lines[0], options)
			yield(Puzzle{Position: p}, err)
		case s.kind == rowSection:
			yield(s.sheet.puzzle(s.lines, options))
		case s.kind == diagramSection:
			readBare(s.lines, options, func(p Position, err error) bool { return yield(Puzzle{Position: p}, err) })
		default:
			parsed, err := parseDocument(s.lines, puzzleSchema)
			if err != nil {
				yield(Puzzle{}, err)
			}
			for _, entry := range parsed.entries() {
				if !yield(parsed.puzzle(entry, options)) {
					return
				}
			}
		}
	}
}
