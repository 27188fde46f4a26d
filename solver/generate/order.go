package generate

import (
	"cmp"
	"slices"
)

// Place is what decides where a puzzle stands in a pack.
type Place struct {
	Precedence int
	Difficulty int
	Rank       int // greater for a harder puzzle
	ID         string
	Themes     []string
}

func (p Place) peerOf(q Place) bool {
	return p.Precedence == q.Precedence && p.Difficulty == q.Difficulty
}

// reach is how many puzzles of its difficulty one may pass to follow an unlike one.
const reach = 8

// Order sorts a pack by precedence, then from easy to hard, and so that neighbours differ: of the next
// few puzzles of one difficulty, it takes the one whose themes are least like those
// of the puzzle before. The outcome does not depend on the order given.
func Order[T any](pack []T, place func(T) Place) {
	slices.SortFunc(pack, func(x, y T) int {
		a, b := place(x), place(y)
		return cmp.Or(a.Precedence-b.Precedence, cmp.Compare(a.Difficulty, b.Difficulty), cmp.Compare(a.Rank, b.Rank), cmp.Compare(a.ID, b.ID))
	})
	for i := 1; i < len(pack); i++ {
		before, first := place(pack[i-1]), place(pack[i])
		best, least := i, likeness(before.Themes, first.Themes)
		for j := i + 1; j < min(i+reach, len(pack)) && place(pack[j]).peerOf(first); j++ {
			if like := likeness(before.Themes, place(pack[j]).Themes); like < least {
				best, least = j, like
			}
		}
		next := pack[best]
		copy(pack[i+1:], pack[i:best])
		pack[i] = next
	}
}

// likeness is the share of all their themes that two puzzles have in common, in
// thirds: a finer measure would upset the order of difficulty for nothing.
func likeness(a, b []string) int {
	shared := 0
	for _, theme := range a {
		if slices.Contains(b, theme) {
			shared++
		}
	}
	return 3 * shared / max(len(a)+len(b)-shared, 1)
}
