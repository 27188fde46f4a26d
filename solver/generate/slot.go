package generate

import (
	"cmp"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

// slot is the puzzles so far of one kind. A run without a plan has one slot.
type slot struct {
	Options
	*trail
	lengths []int // each N that is possible
	// quota is how many puzzles it is to have in the end, and due how many it may have by now.
	quota, due, count int
	held              [puzzle.MaxWinIn + 1]int // the puzzles of each N
	ideas             map[string]int           // the puzzles that lead with each idea
}

// trail is what a slot's units have come to.
type trail struct {
	// Units counts those done for each N. Idle is the effort spent on it since it last gave
	// a puzzle, and Misses the number of its sound puzzles that were refused in that time.
	Units, Idle, Misses [puzzle.MaxWinIn + 1]int64
	// Refused counts the sound puzzles that were turned away, for each reason.
	Refused [reasons]int64
}

// dryAfter is how many sound puzzles in a row an N must have had refused to be dry.
const dryAfter = 48

// sharing returns the depths that share what is left of the quota: those that have not
// run dry or, if all have, those on which patience is not yet spent.
func (s *slot) sharing() []int {
	open := slices.DeleteFunc(slices.Clone(s.lengths), func(n int) bool { return s.Idle[n] >= s.patience(n) })
	if flowing := slices.DeleteFunc(slices.Clone(open), func(n int) bool { return s.Misses[n] >= dryAfter }); len(flowing) > 0 {
		return flowing
	}
	return open
}

// needs reports whether the slot has room for a puzzle in n. What is due goes to the
// depths that hold the fewest, and among equals to the shortest.
func (s *slot) needs(n int) bool {
	owed := 0 // to the others, before n has one more
	for _, other := range s.sharing() {
		if other < n {
			owed += max(s.held[n]+1-s.held[other], 0)
		} else {
			owed += max(s.held[n]-s.held[other], 0)
		}
	}
	return slices.Contains(s.lengths, n) && owed < s.due-s.count
}

// allows reports whether a position has the rules, the phase and the size asked for.
func (o Options) allows(p puzzle.Position) bool {
	return p.Rules() == o.rules() && (o.Phase == AnyPhase || o.Phase == PhaseOf(p)) && len(p.Tiles()) <= o.MaxTiles
}

// takes reports whether the slot may be offered a puzzle that was hunted for another.
func (s *slot) takes(p puzzle.Puzzle) bool {
	return s.Around == nil && s.allows(p.Position) && (p.SaveIn > 0) == (s.goal() == Save) &&
		(p.SaveIn > 0 || p.Unique >= s.Unique) && s.needs(depthOf(p))
}

// worn reports whether a puzzle leads with an idea that has its share of the slot.
// Some kinds of puzzle have few ideas, and some are dear to find, so after a few refusals
// or some effort any will do.
func (s *slot) worn(p puzzle.Puzzle) bool {
	const refusals, ideaShare = 12, 4
	n, idea := depthOf(p), analyze.Leading(p.Themes)
	effort := [...]int64{1: 1e5, 2: 1e5, 3: 4e5, 4: 6e5}[min(n, 4)]
	return !s.wants(idea) && s.ideas[idea]*ideaShare >= s.due && s.Misses[n] < refusals && s.Idle[n] < effort
}

// depthOf returns the N of a win or a save.
func depthOf(p puzzle.Puzzle) int { return max(p.WinIn, p.SaveIn) }

// patience is the effort after which a depth that gives no new puzzle is given up.
// It stops growing with the depth, so that no request runs without end.
func (o Options) patience(n int) int64 {
	if o.goal() == Save {
		n++ // it must hold a move longer
	}
	patience := [...]int64{1: 1e6, 2: 1e6, 3: 4e6, 4: 12e6}[min(n, 4)]
	costly := n >= longWin || n >= 4 && (o.Phase == Moving || o.Variant == puzzle.Advanced)
	rare := len(o.Themes)+len(o.WithoutThemes) > 0 || o.Difficulty != anyGrade || n >= 3 && o.Unique == puzzle.LevelStrict
	if costly || rare {
		patience *= 4
	}
	return patience / max(o.impatience, 1)
}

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
