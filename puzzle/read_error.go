package puzzle

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/fivefive-puzzles/fivefive/internal/text"
)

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
func (e *ReadError) Error() string {
	place := ""
	switch {
	case e.File != "" && e.Line > 0:
		place = fmt.Sprintf("%s:%d: ", e.File, e.Line)
	case e.File != "":
		place = e.File + ": "
	case e.Line > 0:
		place = fmt.Sprintf("line %d: ", e.Line)
	}
	return text.Printable(place + e.Err.Error())
}

// Unwrap returns the cause.
func (e *ReadError) Unwrap() error { return e.Err }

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
