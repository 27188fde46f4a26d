package pack

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/internal/text"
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
	// Game is set by [Games] and [ReadGames]. Puzzle then holds only its start.
	Game record.Game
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

// Name names the item in English, as [Item.NameIn] does.
func (item Item) Name() string { return item.NameIn(locale.English()) }

// NameIn names the item for a person: its input, and from the second on, its index.
func (item Item) NameIn(say *locale.Words) string {
	name := cmp.Or(item.Input, `""`)
	if words := item.inWords(); words != nil {
		name = say.Tell(words)
	}
	if item.Index > 1 {
		return fmt.Sprintf("%s #%d", name, item.Index)
	}
	return name
}

// inWords returns what to call an input that has no name of its own, or nil.
func (item Item) inWords() error {
	switch {
	case item.Input == "-":
		return locale.Error("input.stdin")
	case item.Inline && (len(item.Input) > longestName || strings.Contains(item.Input, "\n")):
		return locale.Error("input.argument")
	}
	return nil
}

// failed returns the item for an input that could not be read at all.
func (item Item) failed(code string, cause error) Item {
	item.Err = &puzzle.ReadError{File: item.Name(), Code: code, Err: text.WithoutPath(cause)}
	return item
}

// placed returns the item's error, with its place in a form that any language can tell.
func (item Item) placed() error {
	fault, ok := errors.AsType[*puzzle.ReadError](item.Err)
	if ok && item.Inline && !strings.Contains(item.Input, "\n") {
		fault.Line = 0
	}
	if !ok || item.inWords() == nil {
		return item.Err
	}
	line := ""
	if fault.Line > 0 {
		line = fmt.Sprint(":", fault.Line)
	}
	return WithCode(fault.Code, locale.Error("input.place", "name", item.inWords(), "line", line, "cause", fault.Err))
}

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
