package generate

import (
	"cmp"
	"slices"

	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

// Place is what decides where a puzzle stands in a pack.
type Place struct {
	Precedence int
	Difficulty int
	Rank       int // greater for a harder puzzle
	ID         string
	Themes     []string
}

// reach is how many puzzles of its difficulty one may pass to follow an unlike one.
const reach = 8

// Order sorts a pack by precedence, then from easy to hard, and so that neighbours differ:
// of the next few puzzles of one difficulty, it takes the first that leads with another
// idea than the puzzle before. The outcome does not depend on the order given.
func Order[T any](pack []T, place func(T) Place) {
	tier := func(a, b Place) int { return cmp.Or(a.Precedence-b.Precedence, a.Difficulty-b.Difficulty) }
	slices.SortFunc(pack, func(x, y T) int {
		a, b := place(x), place(y)
		return cmp.Or(tier(a, b), a.Rank-b.Rank, cmp.Compare(a.ID, b.ID))
	})
	for i := 1; i < len(pack); i++ {
		before, first := analyze.Leading(place(pack[i-1]).Themes), place(pack[i])
		passed := max(0, slices.IndexFunc(pack[i:min(i+reach, len(pack))], func(p T) bool {
			return tier(place(p), first) == 0 && analyze.Leading(place(p).Themes) != before
		}))
		next := pack[i+passed]
		copy(pack[i+1:], pack[i:i+passed])
		pack[i] = next
	}
}
