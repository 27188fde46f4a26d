package record

import (
	"fmt"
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
			origin = move.To
			move = move.Shift(puzzle.Cell{Col: -origin.Col, Row: -origin.Row})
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
