package record

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Options supply what a record leaves unsaid. A record that says otherwise is an error.
type Options struct {
	Variant  *puzzle.Variant  // if nil, advanced where a move has strokes
	TileSet  *puzzle.TileSet  // if nil, the standard set
	LoneTile *puzzle.LoneTile // if nil, now
	First    *puzzle.Colour   // who moves first; if nil, Blue, or Green after "1..."
}

// start is what the lines above a game's moves say: the value of each of startKeys.
type start map[string]string

var startKeys = []string{"position", "origin", "tiles", "lone_tile"}

func startLines(p puzzle.Position) string {
	var lines strings.Builder
	if first, last := p.Bounds(); min(first.Col, first.Row) < 0 || max(last.Col, last.Row) >= puzzle.MaxSpan {
		cropped, _ := p.Crop()
		fmt.Fprintf(&lines, "position: %v\norigin: %v\n", cropped, first)
	} else if len(p.Tiles()) > 0 || p.ToMove() != puzzle.Blue {
		fmt.Fprintf(&lines, "position: %v\n", p)
	}
	if p.TileSet() != (puzzle.TileSet{}) {
		fmt.Fprintf(&lines, "tiles: %v\n", p.TileSet())
	}
	if reading := p.Rules().LoneTile; reading != puzzle.LoneTileNow {
		fmt.Fprintf(&lines, "lone_tile: %v\n", reading)
	}
	return lines.String()
}

// cutStartKey takes a key and its value off a line. A one-line position needs no key,
// and moves may follow it.
func cutStartKey(line string) (key, value, rest string) {
	before, after, found := strings.Cut(line, ":")
	key = strings.NewReplacer(" ", "_", "-", "_").Replace(strings.ToLower(strings.TrimSpace(before)))
	if _, err := puzzle.ParseVariant(before); found && err == nil {
		value = strings.Fields(line)[0]
		return "position", value, line[len(value):]
	}
	if found && slices.Contains(startKeys, key) {
		return key, strings.Trim(text.Unquote(after), "[]"), ""
	}
	return "", "", line
}

// position returns the position from which the moves are played.
func (s start) position(written passage, options Options) (p puzzle.Position, err error) {
	var rules puzzle.Rules
	if rules.TileSet, err = agreed(s["tiles"], puzzle.ParseTileSet, "--tiles", options.TileSet); err != nil {
		return p, err
	}
	if rules.LoneTile, err = agreed(s["lone_tile"], puzzle.ParseLoneTile, "--lone-tile", options.LoneTile); err != nil {
		return p, err
	}
	if s["position"] == "" {
		first := puzzle.Blue
		if written.greenStarts() {
			first = puzzle.Green
		}
		if slices.ContainsFunc(written.moves, func(move puzzle.Move) bool { return move.Strokes != 0 }) {
			rules.Variant = puzzle.Advanced
		}
		rules.Variant = *cmp.Or(options.Variant, &rules.Variant)
		p, err = rules.Position(*cmp.Or(options.First, &first), nil)
	} else {
		p, err = s.given(puzzle.ReadOptions{Variant: options.Variant, ToMove: options.First, TileSet: &rules.TileSet, LoneTile: &rules.LoneTile})
	}
	if err == nil && written.greenStarts() && p.ToMove() != puzzle.Green && len(p.Tiles()) == 0 {
		err = locale.Error("record.who-starts")
	}
	return p, err
}

// given returns the position that the record names.
func (s start) given(options puzzle.ReadOptions) (p puzzle.Position, _ error) {
	for given, err := range puzzle.Read("", strings.NewReader(s["position"]), options) {
		if p = given.Position; err != nil {
			return p, locale.Error("record.start", "cause", errors.Unwrap(err))
		}
	}
	origin, err := puzzle.ParseCell(cmp.Or(s["origin"], "a1"))
	return p.Shift(origin), err
}

// agreed returns the value that a record gives, or else a flag, or else the zero value.
func agreed[T comparable](written string, parse func(string) (T, error), flag string, option *T) (T, error) {
	if written == "" {
		return *cmp.Or(option, new(T)), nil
	}
	value, err := parse(written)
	if err == nil && option != nil && value != *option {
		err = locale.Error("record.against-flag", "said", value, "flag", flag, "value", *option)
	}
	return value, err
}
