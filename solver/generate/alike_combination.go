package generate

import (
	"math/bits"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// combination returns what the attacker does in a legal, complete solution: the
// tile that the key lifts, where each move but the last goes, the threes and fours
// that those moves make, and the final line. Every other tile is idle. The defences
// are left out, since the main line picks them among equals by their names.
//
// A win in 1 is only a line with a gap, of which there are six, so there the tiles
// round the gap count too.
func combination(given puzzle.Puzzle) shape {
	p, attacker, key := given.Position, given.Position.ToMove(), given.Solution[0]
	var s shape
	if key.Lifts() {
		s = append(s, spot{key.From, keySource})
	}
	if len(given.Solution) == 1 {
		s = append(s, spot{key.To, firstTarget})
		s = append(s, slices.DeleteFunc(shapeOf(p, attacker), func(at spot) bool { return !at.cell.Touches(key.To) })...)
	}
	attack, _ := tactics.Along(p, given.Solution)
	attack = slices.DeleteFunc(attack, func(step tactics.Step) bool { return step.Before.ToMove() != attacker })
	for i, step := range attack[:len(attack)-1] {
		table := tactics.Of(step.After)
		s = append(s, spot{step.Move.To, firstTarget + role(i) + kind(step.Move.Strokes)})
		s = s.with(built(table, attacker, step.Move.To, 4)...)
		if i < len(attack)-2 { // there is still time to make something of a three
			s = s.with(built(table, attacker, step.Move.To, 3)...)
		}
	}
	for _, cell := range attack[len(attack)-1].After.Line() {
		s = s.with(spot{cell, lineCell})
	}
	return s
}

// kind tells the tiles that a move can lay or turn apart, as far as no symmetry changes them.
func kind(strokes puzzle.Strokes) role {
	straight := bits.OnesCount8(uint8(strokes & (puzzle.Horizontal | puzzle.Vertical)))
	slanted := bits.OnesCount8(uint8(strokes & (puzzle.Down | puzzle.Up)))
	return role(3*straight+slanted) << 8
}

// with adds the spots that the shape does not have yet.
func (s shape) with(spots ...spot) shape {
	for _, at := range spots {
		if !slices.Contains(s, at) {
			s = append(s, at)
		}
	}
	return s
}

// built returns the tiles of the open lines through a cell that have the given number of them.
func built(table *tactics.Table, attacker puzzle.Colour, through puzzle.Cell, tiles int) shape {
	var s shape
	for w := range tactics.Through(through) {
		if !table.Holds(w, attacker, tiles) {
			continue
		}
		for _, cell := range w.Cells() {
			if table.Taken(cell) {
				s = append(s, spot{cell, builtTile})
			}
		}
	}
	return s
}
