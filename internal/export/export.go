// Package export holds what the formats of `fivefive export` share: a book of
// proved puzzles. Each format is a package below this one.
package export

import (
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/export/locale"
	"github.com/fivefive-puzzles/fivefive/internal/game/draw"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Book is puzzles in order, under a title and in a language.
type Book struct {
	Title   string
	Words   *locale.Words
	Entries []Entry
}

// Entry is a proved puzzle with every field filled in.
type Entry struct {
	puzzle.Puzzle
	// Keys is every first move that wins in WinIn.
	Keys []puzzle.Move
	// Input and Index say where the puzzle was read.
	Input string
	Index int
}

// Framed returns the entry in the coordinates of [puzzle.Puzzle.Framed], in which its
// diagram starts at a1 however the position was typed.
func (e Entry) Framed() Entry {
	e.Keys = puzzle.Puzzle{Position: e.Position, Solution: e.Keys}.Framed().Solution
	e.Puzzle = e.Puzzle.Framed()
	return e
}

// margin is the number of empty cells all round a puzzle's diagram.
const margin = 2

// Diagram returns the diagram that sets the puzzle. Nothing in it depends on the
// solution.
func (e Entry) Diagram() draw.Diagram {
	d := draw.New(e.Position)
	d.Frame = draw.Around(e.Position, margin)
	return d
}

// Caption returns the rule of a puzzle, and what else its diagram needs said.
func (b Book) Caption(e Entry) string {
	parts := []string{b.Words.Variants[e.Position.Variant()]}
	if e.Position.TileSet() != (puzzle.TileSet{}) {
		parts = append(parts, b.Words.Booklet.OtherTiles)
	}
	return strings.Join(parts, " · ")
}
