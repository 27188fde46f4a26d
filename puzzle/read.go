package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"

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

// Sketch is part of a position. Its tiles are ones that the players own, but they need
// not be connected, nor as many as the player to move requires.
type Sketch struct {
	Rules  Rules
	ToMove Colour
	Tiles  []Tile // in reading order
	Empty  []Cell // the cells to keep empty
	// WinIn or SaveIn is the task, if the text sets one.
	WinIn, SaveIn int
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
		if sketch.Rules.Variant == Simple {
			sketch.Rules.TileSet = TileSet{}
		}
		if err == nil {
			err = sketch.Rules.checkTiles(sketch.Tiles)
		}
		if err != nil {
			return Sketch{}, inFile(name, faultAt(cmp.Or(d.tableLine, d.line), CodeInvalidPosition, err))
		}
		sketch.WinIn, sketch.SaveIn = d.winIn.value, d.saveIn.value
	}
	return sketch, nil
}

func (s Sketch) position() (Position, error) { return s.Rules.Position(s.ToMove, s.Tiles) }

// ReadError is the error for text that could not be read as a puzzle or a pack.
type ReadError struct {
	File string // the name given to Read; may be empty
	Line int    // from 1, or 0 if no line is at fault
	Code string // a fixed word for the kind of fault: one of the Code constants
	Err  error  // the cause
}

// The values of [ReadError.Code].
const (
	CodeUnreadable      = "unreadable"       // the input cannot be read, or is not text
	CodeEmpty           = "empty"            // it holds no puzzle
	CodeSyntax          = "syntax"           // it is not YAML, JSON, CSV, a diagram or a position
	CodeUnknownKey      = "unknown-key"      // a key is misspelt
	CodeBadValue        = "bad-value"        // a value is missing, or does not suit its key
	CodeInvalidPosition = "invalid-position" // the tiles break a rule
	CodeAmbiguous       = "ambiguous"        // it can be read in two ways, or contradicts itself
	CodeLimit           = "limit"            // something is too large
	CodeNewerFormat     = "newer-format"     // its format is newer than this release reads
)

// Error returns "FILE:LINE: CAUSE", on one line that is safe for a terminal.
func (e *ReadError) Error() string { return text.Printable(e.Unwrap().Error()) }

// Unwrap returns the cause with its place, as a message that any language can tell.
func (e *ReadError) Unwrap() error {
	name, line := text.Printable(e.File), ""
	switch {
	case e.File == "" && e.Line == 0:
		return e.Err
	case e.File == "":
		name = fmt.Sprint("line ", e.Line)
	case e.Line > 0:
		line = fmt.Sprint(":", e.Line)
	}
	return locale.Error("input.place", "name", name, "line", line, "cause", e.Err)
}

// coded gives a code to a cause from a parser that knows no file or line.
func coded(code string, err error) error { return &ReadError{Code: code, Err: err} }

// faultAt gives an error a line and a code, unless it has its own.
func faultAt(line int, code string, err error) *ReadError {
	if fault, ok := errors.AsType[*ReadError](err); ok && (fault.Line > 0 || fault.File != "") {
		return fault
	} else if ok {
		code = fault.Code
	} else if errors.Is(err, text.ErrTooLong) || errors.Is(err, text.ErrEndless) {
		code = CodeLimit
	}
	return &ReadError{Line: line, Code: code, Err: err}
}

// inFile returns an error as a ReadError that names its file.
func inFile(name string, err error) error {
	fault := *faultAt(0, CodeUnreadable, err)
	fault.File = name
	return &fault
}

// quoteShort quotes a user's text for a message, cutting it if it is long.
func quoteShort(text string) string {
	const most = 40
	if letters := []rune(text); len(letters) > most {
		text = string(letters[:most]) + "…"
	}
	return strconv.Quote(text)
}
