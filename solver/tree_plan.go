package solver

import (
	"maps"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// plan is a node of a [Tree] while it is being built. It lists every defence that was
// legal in any position that it serves, so it can take on a further position by
// answering the defences that are new, and stays right for the earlier ones.
type plan struct {
	move puzzle.Move
	// winIn is the number of moves that the plan takes, or 0 if it has no move of its
	// own and waits for one of the defender's.
	winIn int
	next  map[puzzle.Move]*plan
	// answers is tried first for a new defence. A waiting plan shares that of its maker.
	answers *favourites
}

// noDefence stands for the turn that the defender does not get after a double move.
var noDefence = puzzle.Move{Strokes: ^puzzle.Strokes(0)}

func newWait(answers *favourites) *plan {
	return &plan{next: map[puzzle.Move]*plan{}, answers: answers}
}

// node returns the plan as a node, given a way to number the plans that it leads to.
func (p *plan) node(number func(*plan) int) TreeNode {
	var node TreeNode
	if p.winIn > 0 {
		node.Move = new(p.move)
	}
	defences := slices.Collect(maps.Keys(p.next))
	puzzle.SortMoves(defences)
	numbers, uses := map[puzzle.Move]int{}, map[int]int{}
	for _, move := range defences {
		next := number(p.next[move])
		if numbers[move], uses[next] = next, uses[next]+1; uses[next] > uses[node.Otherwise] {
			node.Otherwise = next
		}
	}
	if next, double := numbers[noDefence]; double {
		node.Otherwise = next
	}
	if maps.DeleteFunc(numbers, func(_ puzzle.Move, next int) bool { return next == node.Otherwise }); len(numbers) > 0 {
		node.Defences = numbers
	}
	return node
}

// favourites is plans, the most used first.
type favourites struct {
	plans []*plan
	uses  []int
}

func (f *favourites) use(p *plan) {
	i := slices.Index(f.plans, p)
	if i < 0 {
		i, f.plans, f.uses = len(f.plans), append(f.plans, p), append(f.uses, 0)
	}
	for f.uses[i]++; i > 0 && f.uses[i] > f.uses[i-1]; i-- {
		f.plans[i], f.plans[i-1] = f.plans[i-1], f.plans[i]
		f.uses[i], f.uses[i-1] = f.uses[i-1], f.uses[i]
	}
}
