package cli

import (
	"github.com/fivefive-puzzles/fivefive/internal/base/text"
	"github.com/fivefive-puzzles/fivefive/internal/job/input"
)

// label names an item for a person, with its title if it has one.
func label(item input.Item) string {
	if title := text.OneLine(item.Puzzle.Title); title != "" {
		return text.Printable(item.Name() + " (" + title + ")")
	}
	return text.Printable(item.Name())
}
