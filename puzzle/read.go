package puzzle

import (
	"io"
	"iter"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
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
		for d, err := range drafts(r, options) {
			var p Puzzle
			if err == nil {
				p, err = d.puzzle(options)
			}
			if err != nil {
				p, err = Puzzle{}, inFile(name, err)
			}
			if !yield(p, err) {
				return
			}
		}
	}
}

// drafts yields what a text says of each of its puzzles. It yields at least once.
func drafts(r io.Reader, options ReadOptions) iter.Seq2[draft, error] {
	return func(yield func(draft, error) bool) {
		empty := true
		for part := range sections(text.Lines(r)) {
			for _, d := range part.drafts(options) {
				if empty = false; !yield(d, d.err) {
					return
				}
			}
		}
		if empty {
			yield(draft{}, coded(CodeEmpty, locale.Error("read.empty")))
		}
	}
}

func (s section) drafts(options ReadOptions) []draft {
	switch {
	case s.err != nil:
		return refused(s.err)
	case s.kind == oneLineSection:
		return []draft{draftOnLine(s.lines[0].Number, listEntry(s.lines[0]))}
	case s.kind == rowSection:
		return s.sheet.drafts(s.lines)
	case s.kind == diagramSection:
		return bareDiagrams(s.lines, options)
	}
	parsed, err := parseDocument(s.lines, puzzleSchema)
	if err != nil {
		return refused(err)
	}
	return parsed.drafts()
}
