// Package liking orders moves by how good they look at a glance. It chooses among
// moves that the solver cannot tell apart, and decides no verdict.
package liking

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/game/ply"
	"github.com/fivefive-puzzles/fivefive/internal/game/window"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// oddCost is the price of splitting the table: about that of an unblocked line with
// three tiles. A double move costs twice as much.
const oddCost = 60

// Order returns every legal move, first those that do most for the player's own
// lines and against the opponent's, and leave the table whole.
func Order(p puzzle.Position) []ply.Step { return WithWhim(p, func() int { return 0 }) }

// WithWhim is [Order], with a number from whim added to the liking for each move.
func WithWhim(p puzzle.Position, whim func() int) []ply.Step {
	steps, table := ply.Steps(p), window.Of(p)
	liking := make(map[puzzle.Move]int, len(steps))
	for _, step := range steps {
		played, _ := step.After.At(step.Move.To)
		score := whim() - oddCost*step.Oddness()
		if lifted, found := p.At(step.Move.From); found {
			table.Lift(lifted.Cell)
			score += worth(table, played) - worth(table, lifted)
			table.Put(lifted)
		} else {
			score += worth(table, played)
		}
		liking[step.Move] = score
	}
	slices.SortStableFunc(steps, func(a, b ply.Step) int { return liking[b.Move] - liking[a.Move] })
	return steps
}

// worth is what a tile on an empty cell does for its owner. Under the advanced rule
// the lines belong to both players, so blocking one is worth nothing in itself.
func worth(table *window.Table, tile puzzle.Tile) int {
	extended, _ := table.Weigh(tile, tile.Colour)
	if tile.Strokes != 0 {
		return extended
	}
	_, blocked := table.Weigh(tile, tile.Colour.Other())
	return extended + blocked
}
