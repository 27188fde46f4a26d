package alike

import (
	"math/bits"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/lines"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// combination returns what the attacker does in a legal, complete solution: the
// tile that the key lifts, where each move but the last goes, and the lines that
// are threatened or completed on the way. Every other tile is idle. The defences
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
	target := firstTarget
	for i, move := range given.Solution {
		attacking := p.ToMove() == attacker
		p, _ = p.Play(move) // marksOf has played it
		if attacking && i < len(given.Solution)-1 {
			s = append(s, spot{move.To, target + kind(move.Strokes)})
			s = s.with(threats(p, attacker, move.To)...)
			target++
		}
	}
	for _, cell := range p.Line() {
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

// threats returns the lines through a cell that have four tiles and an empty gap.
func threats(p puzzle.Position, attacker puzzle.Colour, through puzzle.Cell) shape {
	table := lines.Of(p)
	var s shape
	for window := range lines.Through(through) {
		if count, open := table.Count(window, attacker); !open || count != lines.Length-1 {
			continue
		}
		for _, cell := range window.Cells() {
			s = append(s, spot{cell, lineCell})
			if !table.Taken(cell) {
				s = append(s, spot{cell, gapCell})
			}
		}
	}
	return s
}
