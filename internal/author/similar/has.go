package similar

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// HasLike reports whether a puzzle is like one in the set.
func (s *Set) HasLike(p puzzle.Puzzle) bool {
	return slices.ContainsFunc(marksOf(p), func(mark uint64) bool {
		_, taken := s.marks[mark]
		return taken
	})
}
