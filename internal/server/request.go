package server

import (
	"fmt"
	"iter"
	"net/http"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// textName stands for a request's text where the command line would name a file.
const textName = "text"

// fields parses the fields of a request, and keeps the first fault.
type fields struct{ err error }

func (f *fields) fail(code string, err error) {
	if f.err == nil && err != nil {
		f.err = &refusal{http.StatusBadRequest, code, err}
	}
}

// optional parses a field, or returns nil if it was left out.
func optional[T any](f *fields, name, word string, parse func(string) (T, error)) *T {
	if word == "" {
		return nil
	}
	value, err := parse(word)
	f.fail(codeBadRequest, about(name, err))
	return &value
}

// parsed parses a field, or returns zero if it was left out.
func parsed[T any](f *fields, name, word string, parse func(string) (T, error)) (zero T) {
	if value := optional(f, name, word, parse); value != nil {
		return *value
	}
	return zero
}

// upTo tests a number against its limit. Zero asks for the default.
func (f *fields) upTo(name any, number, limit int) int {
	if number < 0 || number > limit {
		f.fail(puzzle.CodeLimit, locale.Error("serve.range", "name", name, "number", number, "limit", limit))
	}
	return number
}

func (f *fields) choice(name, word string, choices ...string) string {
	if word != "" && !slices.Contains(choices, word) {
		f.fail(codeBadRequest, fmt.Errorf("%s: %q is not one of %s", name, word, strings.Join(choices, ", ")))
	}
	return word
}

// level parses a level that a puzzle can be held to.
func (f *fields) level(word string) puzzle.Level {
	return parsed(f, "unique", f.choice("unique", word, "key", "line", "strict"), puzzle.ParseLevel)
}

// listed splits a list at its commas and spaces.
func listed(list string) []string { return strings.Fields(strings.ReplaceAll(list, ",", " ")) }

// rules are the fields that say what a text leaves unsaid, as the flags of those names do.
type rules struct {
	Variant  string `json:"variant,omitempty"`
	Tiles    string `json:"tiles,omitempty"`
	LoneTile string `json:"lone_tile,omitempty"`
}

// agreed returns the rules, with the usual ones for the fields that were left out.
func (r rules) agreed(f *fields) puzzle.Rules {
	return puzzle.Rules{
		Variant:  parsed(f, "variant", r.Variant, puzzle.ParseVariant),
		TileSet:  parsed(f, "tiles", r.Tiles, puzzle.ParseTileSet),
		LoneTile: parsed(f, "lone_tile", r.LoneTile, puzzle.ParseLoneTile),
	}
}

// source is what a job works on. Text is what a file would hold, and is never taken
// for the name of one.
type source struct {
	rules
	Text   string `json:"text"`
	ToMove string `json:"to_move"`
}

// items reads the puzzles of the text. One that cannot be read is an item too.
func (s source) items(c *call, f *fields) iter.Seq[pack.Item] {
	items := f.withinLimits(pack.Read(c.ctx, textName, strings.NewReader(s.Text), s.options(f)))
	for item := range items {
		// Check looks as far ahead as a solution goes.
		if len(item.Puzzle.Solution) > 3*maxN {
			f.fail(puzzle.CodeLimit, locale.Error("serve.long-solution", "name", item.Name(), "limit", maxN))
		}
	}
	return items
}

// games reads the game records of the text.
func (s source) games(c *call, f *fields) iter.Seq[pack.Item] {
	options := s.options(f)
	return f.withinLimits(pack.ReadGames(c.ctx, textName, strings.NewReader(s.Text), options))
}

func (s source) options(f *fields) puzzle.ReadOptions {
	return puzzle.ReadOptions{
		Variant:  optional(f, "variant", s.Variant, puzzle.ParseVariant),
		ToMove:   optional(f, "to_move", s.ToMove, puzzle.ParseColour),
		TileSet:  optional(f, "tiles", s.Tiles, puzzle.ParseTileSet),
		LoneTile: optional(f, "lone_tile", s.LoneTile, puzzle.ParseLoneTile),
	}
}

// withinLimits reads all the items now, so that a request past a limit is refused before any work.
func (f *fields) withinLimits(read iter.Seq[pack.Item]) iter.Seq[pack.Item] {
	var items []pack.Item
	for item := range read {
		if len(items) == maxItems {
			f.fail(puzzle.CodeLimit, locale.Error("serve.many-items", "limit", maxItems))
			break
		}
		f.upTo(locale.Error("serve.claimed", "name", item.Name()), max(item.Puzzle.WinIn, item.Puzzle.SaveIn), maxN)
		f.upTo(locale.Error("serve.moves-in", "name", item.Name()), max(len(item.Game.Moves), len(item.Puzzle.Solution), len(item.Puzzle.Game)), maxMoves)
		items = append(items, item)
	}
	return slices.Values(items)
}
