package generate

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Set tells when a puzzle is too like one of its own for one pack: they are images of each
// other, differ in one tile, lie one step apart on the same solution, or show the same
// combination with only idle tiles changed. The zero value is empty.
//
// Each puzzle has a few dozen marks, which are hashes that no symmetry or shift
// changes, and two puzzles are alike when they share one.
type Set struct {
	marks map[uint64]bool
}

// Add adds a puzzle, whatever is in the set already.
func (s *Set) Add(p puzzle.Puzzle) {
	if s.marks == nil {
		s.marks = map[uint64]bool{}
	}
	for _, mark := range marksOf(p) {
		s.marks[mark] = true
	}
}

// HasLike reports whether a puzzle is like one in the set.
func (s *Set) HasLike(p puzzle.Puzzle) bool {
	return slices.ContainsFunc(marksOf(p), func(mark uint64) bool { return s.marks[mark] })
}

// AddIfNew adds a puzzle that is like none in the set, and reports whether it did.
func (s *Set) AddIfNew(p puzzle.Puzzle) bool {
	isNew := !s.HasLike(p)
	if isNew {
		s.Add(p)
	}
	return isNew
}

// marksOf returns the marks of a puzzle. Without a solution it has only those of its table.
//
// The table after the key is marked too: with any one defence it differs in one tile
// from the puzzle that is left, so the two share a mark.
func marksOf(given puzzle.Puzzle) []uint64 {
	attacker := given.Position.ToMove()
	marks := nearMarks(given.Position, attacker)
	p := given.Position
	for i, move := range given.Solution {
		var err error
		if p, err = p.Play(move); err != nil {
			return marks
		}
		switch winner, finished := p.Winner(); {
		case finished && winner == attacker && i == len(given.Solution)-1:
			marks = append(marks, combination(given).mark(p.Variant()))
		case i == 0:
			marks = append(marks, nearMarks(p, attacker)...)
		default:
			marks = append(marks, shapeOf(p, attacker).mark(p.Variant()))
		}
	}
	return marks
}

// nearMarks marks a table as it is, and less each tile in turn.
func nearMarks(p puzzle.Position, attacker puzzle.Colour) []uint64 {
	whole := shapeOf(p, attacker)
	marks := []uint64{whole.mark(p.Variant())}
	for i := range whole {
		marks = append(marks, slices.Concat(whole[:i], whole[i+1:]).mark(p.Variant()))
	}
	return marks
}
