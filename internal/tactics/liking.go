// Package liking orders moves by how good they look at a glance. It chooses among
// moves that the solver cannot tell apart, and decides no verdict.
package tactics

import (
	"iter"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// oddCost is the price of splitting the table: about that of an unblocked line with
// three tiles. A double move costs twice as much.
const oddCost = 60

// Order returns every legal move, first those that do most for the player's own
// lines and against the opponent's, and leave the table whole.
func Order(p puzzle.Position) []Step { return WithWhim(p, func() int { return 0 }) }

// WithWhim is [Order], with a number from whim added to the liking for each move.
func WithWhim(p puzzle.Position, whim func() int) []Step {
	var steps []Step
	for _, move := range ranked(p, func(move puzzle.Move) int { return whim() - oddCost*stepOf(p, move).Oddness() }) {
		steps = append(steps, stepOf(p, move))
	}
	return steps
}

// PlainFirst yields the moves that leave the table whole, by liking, and then the
// others. It is quicker than [Order] where the first few will do.
func PlainFirst(p puzzle.Position) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		var odd [3][]Step
		for _, move := range ranked(p, func(puzzle.Move) int { return 0 }) {
			step := stepOf(p, move)
			if oddness := step.Oddness(); oddness > 0 {
				odd[oddness] = append(odd[oddness], step)
			} else if !yield(step) {
				return
			}
		}
		slices.Values(slices.Concat(odd[:]...))(yield)
	}
}

func stepOf(p puzzle.Position, legal puzzle.Move) Step {
	step, _ := Play(p, legal)
	return step
}

// ranked returns the legal moves, by what they do for the lines plus a bonus.
func ranked(p puzzle.Position, bonus func(puzzle.Move) int) []puzzle.Move {
	moves, table := p.Moves(), Of(p)
	liking := make(map[puzzle.Move]int, len(moves))
	for _, move := range moves {
		played, score := puzzle.Tile{Cell: move.To, Colour: p.ToMove(), Strokes: move.Strokes}, bonus(move)
		lifted, found := p.At(move.From)
		if !found {
			liking[move] = score + worth(table, played)
			continue
		}
		if move.Lifts() {
			played.Strokes = lifted.Strokes
		}
		table.Lift(lifted.Cell)
		liking[move] = score + worth(table, played) - worth(table, lifted)
		table.Put(lifted)
	}
	slices.SortStableFunc(moves, func(a, b puzzle.Move) int { return liking[b] - liking[a] })
	return moves
}

// worth is what a tile on an empty cell does for its owner. Under the advanced rule
// the lines belong to both players, so blocking one is worth nothing in itself.
func worth(table *Table, tile puzzle.Tile) int {
	extended, _ := table.Weigh(tile, tile.Colour)
	if tile.Strokes != 0 {
		return extended
	}
	_, blocked := table.Weigh(tile, tile.Colour.Other())
	return extended + blocked
}
