package server

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// textName stands for a request's text where the command line would name a file.
const textName = "text"

// readBody reads the fields of a POST, and refuses any but the known ones, if some are. Reading to
// the end also makes net/http watch for a closed connection.
func (c *call) readBody(known []string) {
	body, err := io.ReadAll(http.MaxBytesReader(c.w, c.r.Body, maxBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		c.fail(errLargeBody)
	} else if c.r.Method == http.MethodPost && cmp.Or(err, json.Unmarshal(body, &c.fields)) != nil {
		c.reject("the body", errors.New("it is not one JSON object"))
	}
	for name := range c.fields {
		if len(known) > 0 && !slices.Contains(known, name) {
			c.reject(name, errors.New("there is no such field"))
		}
	}
}

// reject fails the call for the error of a field, if there is one.
func (c *call) reject(name string, err error) {
	if err != nil {
		c.fail(badRequest(fmt.Errorf("%s: %w", name, err)))
	}
}

// field returns a field, or zero if it was left out.
func field[T any](c *call, name string) (value T) {
	if given := c.fields[name]; given != nil {
		err := json.Unmarshal(given, &value)
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			err = errors.New("it cannot be a JSON " + wrong.Value)
		}
		c.reject(name, err)
	}
	return value
}

func (c *call) word(name string) string { return field[string](c, name) }

// optional parses a field, or returns nil if it was left out.
func optional[T any](c *call, name string, parse func(string) (T, error)) *T {
	if c.word(name) == "" {
		return nil
	}
	value, err := parse(c.word(name))
	c.reject(name, err)
	return &value
}

// parsed parses a field, or returns zero if it was left out.
func parsed[T any](c *call, name string, parse func(string) (T, error)) T {
	return *cmp.Or(optional(c, name, parse), new(T))
}

// choice returns a field that is one of some values, or zero if it was left out.
func choice[T any](c *call, name string, choices ...T) T {
	return parsed(c, name, text.OneOf(choices...))
}

// upTo tests a number against its limit. Zero asks for the default.
func (c *call) upTo(name any, number, limit int) int {
	if number < 0 || number > limit {
		c.fail(pastLimit("serve.range", "name", name, "number", number, "limit", limit))
	}
	return number
}

func (c *call) depth() int { return c.upTo("max", field[int](c, "max"), maxN) }

// request returns what the fields ask of a job, without its items.
func (c *call) request() job.Request {
	return job.Request{
		Max: c.depth(), Unique: choice(c, "unique", puzzle.LevelKey, puzzle.LevelLine, puzzle.LevelStrict), Save: choice(c, "goal", "win", "save") == "save",
		Count: c.upTo("count", field[int](c, "count"), maxVersions), Keep: parsed(c, "keep", puzzle.ParseCells),
	}
}

// assumed returns what the request says of things that its text may leave unsaid.
func (c *call) assumed() puzzle.ReadOptions {
	return puzzle.ReadOptions{
		Variant:  optional(c, "variant", puzzle.ParseVariant),
		ToMove:   optional(c, "to_move", puzzle.ParseColour),
		TileSet:  optional(c, "tiles", puzzle.ParseTileSet),
		LoneTile: optional(c, "lone_tile", puzzle.ParseLoneTile),
	}
}

// text returns what a file would hold. It is never taken for the name of one.
func (c *call) text() string {
	if c.word(textName) == "" {
		c.fail(badRequest(errors.New(`text is missing: give what a file would hold, as in {"text": "simple:g:1B/BG"}`)))
	}
	return c.word(textName)
}

// puzzles and games read the request's text.
func (c *call) puzzles() []pack.Item { return c.read(c.text(), pack.Options{ReadOptions: c.assumed()}) }
func (c *call) games() []pack.Item {
	return c.read(c.text(), pack.Options{ReadOptions: c.assumed(), Games: true})
}

// read reads all of a text now, so that a request past a limit is refused before any work. What cannot be read is an item too.
func (c *call) read(written string, options pack.Options) (items []pack.Item) {
	for item := range pack.Read(c.ctx, textName, strings.NewReader(written), options) {
		if len(items) == maxItems {
			c.fail(pastLimit("serve.many-items", "limit", maxItems))
			break
		}
		c.upTo(locale.Error("serve.claimed", "name", item.Name()), max(item.Puzzle.WinIn, item.Puzzle.SaveIn), maxN)
		c.upTo(locale.Error("serve.moves-in", "name", item.Name()), max(len(item.Game.Moves), len(item.Puzzle.Game)), maxMoves)
		if len(item.Puzzle.Solution) > 3*maxN { // Check looks as far ahead as a solution goes
			c.fail(pastLimit("serve.long-solution", "name", item.Name(), "limit", maxN))
		}
		items = append(items, item)
	}
	return items
}
