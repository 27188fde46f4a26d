// Package input turns a command's arguments into one ordered stream of puzzles.
package pack

import (
	"fmt"
	"strings"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Item is one puzzle of an input, or the reason why there is none in its place.
type Item struct {
	// Input is the argument, or for a folder or a shipped pack, the file in it.
	Input string
	// Index is the item's place in Input, from 1.
	Index int
	// Serial is the item's place among all the items, from 1.
	Serial int
	// Puzzle may be a finished game. It is zero if Err is set.
	Puzzle puzzle.Puzzle
	// Err names the input, the place and the cause. [Code] gives its fixed word.
	Err error
	// Inline is set if the argument is itself the position.
	Inline bool
	// InFolder is set for the files of a folder or a shipped pack.
	InFolder bool
	// Unlisted is set for a file that its folder's pack.yaml leaves out.
	Unlisted bool
	// Pack is the pack.yaml of the item's folder, or nil. Items of one pack share the pointer.
	Pack *puzzle.Pack
	// Chapter is the item's chapter in Pack, from 1, or 0 if it is in none.
	Chapter int
	// Shelf is set if Pack was reached through a folder of packs. It is that folder's
	// pack.yaml, or else an empty pack.
	Shelf *puzzle.Pack
}

// longestName is the length of the longest position that serves as its own name.
const longestName = 200

// Name names the item for a person: its input, and from the second on, its index.
func (item Item) Name() string {
	name := item.Input
	switch {
	case name == "-":
		name = "standard input"
	case name == "":
		name = `""`
	case item.Inline && (len(name) > longestName || strings.Contains(name, "\n")):
		name = "the argument"
	}
	if item.Index > 1 {
		return fmt.Sprintf("%s #%d", name, item.Index)
	}
	return name
}
