package input

import (
	"errors"
	"io/fs"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Code returns the fixed word for an item's error.
func Code(err error) string {
	switch {
	case errors.Is(err, puzzle.ErrFinished):
		return "finished"
	case errors.Is(err, fs.ErrNotExist):
		return "not-found"
	}
	return "invalid"
}
