package tactics

import (
	"cmp"
	"iter"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Aim is what a player looks for in a move: the more it returns, the better the move looks.
type Aim func(Glance) int64

// Defending looks to block a four, and to leave the opponent the fewest fours, then threes,
// and so on. Every tile adds to some pairs of strokes, so under the advanced rule it does
// not count those, which would lead far from the play, and stays close instead.
func Defending(g Glance) int64 {
	worth := -int64(g.theirs)
	if g.shared {
		worth = -g.theirs.From(3)<<4 + int64(g.contact)
	}
	if g.blocks {
		worth += 1 << 60
	}
	return worth
}

// Attacking looks to lengthen the player's own lines and to block the opponent's. A line
// of three tiles is worth about 60, and each tile more makes it four times as much.
func Attacking(g Glance) (worth int64) {
	for tiles := 1; tiles <= Length; tiles++ {
		weight := 1<<(2*tiles) - 1
		worth += int64(g.own.Of(tiles) * (weight/3 - tiles))
		if !g.shared {
			worth -= int64(g.theirs.Of(tiles) * weight)
		}
	}
	return worth
}

// Idling looks to change nobody's lines.
func Idling(g Glance) int64 { return -int64(max(g.own, -g.own) + max(g.theirs, -g.theirs)) }

// Natural yields every legal move in the order in which a person with an aim would think
// of them: those that leave the table whole, then those that split it, then double moves.
// Equals come as the position lists them. The order chooses among moves that the solver
// cannot tell apart, and decides no verdict.
func Natural(p puzzle.Position, aim Aim) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		var survey Survey
		survey.load(p, false)
		type rank struct {
			index int
			worth int64
		}
		ranks := make([]rank, len(survey.glances))
		for i, g := range survey.glances {
			ranks[i] = rank{i, aim(g)}
		}
		slices.SortFunc(ranks, func(a, b rank) int { return cmp.Or(cmp.Compare(b.worth, a.worth), a.index-b.index) })
		var later [3][]puzzle.Move
		for _, r := range ranks {
			step, _ := Play(p, survey.glances[r.index].move) // it is legal
			if intricacy := step.Intricacy(); intricacy > 0 {
				later[intricacy] = append(later[intricacy], step.Move)
			} else if !yield(step) {
				return
			}
		}
		for _, move := range slices.Concat(later[:]...) {
			if step, _ := Play(p, move); !yield(step) {
				return
			}
		}
	}
}
