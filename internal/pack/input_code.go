package pack

import (
	"errors"

	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// The fixed words for errors, beside those of [puzzle.ReadError].
const (
	CodeNotFound    = "not-found"    // an argument names nothing
	CodeMissingFile = "missing-file" // a pack.yaml lists a file that is not there
	CodeFinished    = "finished"     // the game is over
	CodeIllegalMove = record.CodeIllegalMove
	CodeFailed      = "failed" // the input was read, but the work on it failed
)

// Code returns the fixed word for an error about an item.
func Code(err error) string {
	if fault, ok := errors.AsType[*puzzle.ReadError](err); ok {
		return fault.Code
	}
	if errors.Is(err, puzzle.ErrFinished) {
		return CodeFinished
	}
	return CodeFailed
}

// WithCode returns the error with a fixed word for [Code] to find.
func WithCode(code string, err error) error { return &puzzle.ReadError{Code: code, Err: err} }
