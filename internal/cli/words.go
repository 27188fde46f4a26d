package cli

import (
	"fmt"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/base/text"
	"github.com/fivefive-puzzles/fivefive/internal/job/input"
)

// lineWidth is the width to which lists are wrapped for a person.
const lineWidth = 80

// label names an item for a person, with its title if it has one.
func label(item input.Item) string {
	if item.Puzzle.Title == "" {
		return text.Printable(item.Name())
	}
	return text.Printable(item.Name() + " (" + item.Puzzle.Title + ")")
}

// counted returns "1 puzzle" or "2 puzzles".
func counted[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// wrapped joins words with a separator into whole lines. The first starts with
// first, and the others with indent. No words make no lines.
func wrapped(first, indent string, words []string, separator string) string {
	if len(words) == 0 {
		return ""
	}
	var lines strings.Builder
	line := first + words[0]
	for _, word := range words[1:] {
		if line += separator; len(line)+len(word) >= lineWidth {
			lines.WriteString(strings.TrimRight(line, " ") + "\n")
			line = indent
		}
		line += word
	}
	return lines.String() + line + "\n"
}
