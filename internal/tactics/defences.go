package tactics

import (
	"iter"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Defences yields every move of the defender, in the order in which to show them:
// first those that do not split the table. Among equals, blocks of a direct threat
// lead, by how few cells they leave to win on; then the most natural move, and
// others to its cell.
func Defences(p puzzle.Position, natural puzzle.Move) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		var odd []Step
		for _, move := range likelyFirst(p, natural) {
			step, err := Play(p, move)
			if err != nil {
				continue
			}
			if step.Oddness() > 0 {
				odd = append(odd, step)
			} else if !yield(step) {
				return
			}
		}
		for _, double := range []bool{false, true} {
			for _, step := range odd {
				if step.Double() == double && !yield(step) {
					return
				}
			}
		}
	}
}

func likelyFirst(p puzzle.Position, natural puzzle.Move) []puzzle.Move {
	threatened := Cells(DirectThreats(p))
	var blocks, like, others []puzzle.Move
	cellsLeft := map[puzzle.Move]int{}
	for _, move := range p.Moves() {
		list := &others
		if slices.Contains(threatened, move.To) {
			next, _ := p.Play(move) // it is legal
			list, cellsLeft[move] = &blocks, len(Cells(next.WinningMoves()))
		} else if move.To == natural.To {
			list = &like
		}
		if move == natural {
			*list = slices.Insert(*list, 0, move)
		} else {
			*list = append(*list, move)
		}
	}
	slices.SortStableFunc(blocks, func(a, b puzzle.Move) int { return cellsLeft[a] - cellsLeft[b] })
	return slices.Concat(blocks, like, others)
}
