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

// Game is a played game, finished or not.
type Game struct {
	// Start holds the rules and who moves first. It is usually the empty table.
	Start puzzle.Position
	// Moves are in the record's own coordinates: on the empty table, the first tile may lie anywhere.
	Moves []puzzle.Move
	// Result is what the record says of the end. A game that ends with a line needs none.
	Result Result
	// Line is where the moves start in the text that was read, from 1.
	Line int
	// Comment is written after the moves. Only a result in it is read back.
	Comment string
}

// Result is what a record says of the end of its game. The zero value names no winner.
type Result struct {
	Decided  bool
	Winner   puzzle.Colour
	Resigned bool // the loser gave up
}

// Resignation returns the result of a game that a player gave up.
func Resignation(loser puzzle.Colour) Result { return Result{true, loser.Other(), true} }

// String returns the result as a record gives it. 1-0 is a win for Blue, whoever started.
func (r Result) String() string {
	switch {
	case !r.Decided:
		return "*"
	case r.Resigned:
		return [...]string{"Green resigns 1-0", "Blue resigns 0-1"}[r.Winner]
	}
	return [...]string{"1-0", "0-1"}[r.Winner]
}

// Positions returns the position before each move, and then the last one, in the
// record's coordinates. It stops before a move that is not legal.
func (g Game) Positions() []puzzle.Position {
	positions, _ := g.replay()
	return positions
}

// Winner returns who completed a line, or else who won by the result.
func (g Game) Winner() (winner puzzle.Colour, decided bool) {
	positions := g.Positions()
	if winner, decided = positions[len(positions)-1].Winner(); decided {
		return winner, true
	}
	return g.Result.Winner, g.Result.Decided
}

func (g Game) replay() ([]puzzle.Position, error) {
	positions := []puzzle.Position{g.Start}
	for i, move := range g.Moves {
		var origin puzzle.Cell
		if i == 0 && len(g.Start.Tiles()) == 0 {
			origin, move = move.To, move.Shift(puzzle.Cell{}.Sub(move.To))
		}
		p, err := positions[i].Play(move)
		if err != nil {
			return positions, locale.Error("record.move", "number", i+1, "cause", err)
		}
		positions = append(positions, p.Shift(origin))
	}
	return positions, nil
}

// String returns the record as [Read] reads it, with no final line break: a line for
// each thing that is unusual about the start, then one line of numbered moves.
func (g Game) String() string {
	words := g.numbered()
	if len(words) == 0 || g.Result.Decided { // with no move, so that the next game does not take its start
		words = append(words, g.Result.String())
	}
	if g.Comment != "" {
		words = append(words, " # "+text.OneLine(g.Comment))
	}
	return startLines(g.Start) + strings.Join(words, " ")
}

// numbered puts a number before each turn of the player who starts. A double move is one turn.
func (g Game) numbered() (words []string) {
	positions, number := g.Positions(), 0
	starts := func(i int) bool { return i >= 0 && i < len(positions) && positions[i].ToMove() == g.Start.ToMove() }
	for i, move := range g.Moves {
		if starts(i) && !starts(i-1) {
			number++
			words = append(words, fmt.Sprintf("%d.", number))
		}
		words = append(words, move.String())
	}
	return words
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

// position returns the position from which the moves are played. Unless the record or the options say
// otherwise, the rule is advanced where a move has strokes, and Blue starts, or Green after "1...".
func (s start) position(written passage, options puzzle.ReadOptions) (p puzzle.Position, _ error) {
	variant, first := puzzle.Simple, puzzle.Blue
	if written.greenStarts() {
		first = puzzle.Green
	}
	if slices.ContainsFunc(written.moves, func(move puzzle.Move) bool { return move.Strokes != 0 }) {
		variant = puzzle.Advanced
	}
	file := cmp.Or(s["position"], fmt.Sprintf("%v:%v:", *cmp.Or(options.Variant, &variant), *cmp.Or(options.ToMove, &first)))
	if len(s) > 0 { // these lines mean what they do in a puzzle file
		file = fmt.Sprintf("position: %q\ntiles: %s\nlone_tile: %s", file, s["tiles"], s["lone_tile"])
	}
	for given, err := range puzzle.Read("", strings.NewReader(file), options) {
		if fault, ok := errors.AsType[*puzzle.ReadError](err); ok {
			return p, locale.Error("record.start", "cause", fault.Err)
		}
		p = given.Position
	}
	if first == puzzle.Green && p.ToMove() != first && len(p.Tiles()) == 0 {
		return p, locale.Error("record.who-starts")
	}
	origin, err := puzzle.ParseCell(cmp.Or(s["origin"], "a1"))
	return p.Shift(origin), err
}
