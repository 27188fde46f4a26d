package solver

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// naturalOrder yields the defender's legal moves in the order in which a person
// would think of them: by how much they take from the attacker's unfinished lines
// without splitting the table, and then as Position.Moves lists them. The order depends
// on the position alone.
func naturalOrder(p puzzle.Position) iter.Seq[puzzle.Move] {
	return func(yield func(puzzle.Move) bool) {
		moves, lines := p.Moves(), newProspects(p)
		scores := make([]int, len(moves))
		strands := map[puzzle.Cell]int{}
		for i, move := range moves {
			if _, known := strands[move.From]; !known && move.Lifts() {
				strands[move.From] = strandingCost(p, move)
			}
			if scores[i] = lines.score(move); move.Lifts() {
				scores[i] -= strands[move.From]
			}
		}
		// Callers seldom want more than the first few, so select rather than sort.
		for len(moves) > 0 {
			best := 0
			for i, score := range scores {
				if score > scores[best] {
					best = i
				}
			}
			if !yield(moves[best]) {
				return
			}
			moves = append(moves[:best], moves[best+1:]...)
			scores = append(scores[:best], scores[best+1:]...)
		}
	}
}

// strandingCost is the price of a move that leaves the table split: more than the
// weight of a window with two marks, and less than that of one with three. A tile's
// first move stands for all of its moves.
func strandingCost(p puzzle.Position, move puzzle.Move) int {
	const cost = 200
	if next, err := p.Play(move); err == nil && len(next.Stranded()) > 0 {
		return cost
	}
	return 0
}

// prospects weighs the attacker's unfinished lines through each cell.
type prospects struct {
	tiles   []puzzle.Tile // with the directions in which each counts for the attacker as its strokes
	weights map[puzzle.Cell][4]int
}

func newProspects(p puzzle.Position) prospects {
	tiles := p.Tiles()
	for i, tile := range tiles {
		if p.Variant() == puzzle.Simple && tile.Colour != p.ToMove() {
			tiles[i].Strokes = puzzle.Horizontal | puzzle.Vertical | puzzle.Down | puzzle.Up
		}
	}
	return prospects{tiles, make(map[puzzle.Cell][4]int, 64)}
}

// score is the weight of the lines that a move spoils, less those that it helps or unblocks.
func (l prospects) score(move puzzle.Move) int {
	var before puzzle.Strokes
	from := slices.IndexFunc(l.tiles, func(tile puzzle.Tile) bool { return tile.Cell == move.From })
	if from >= 0 {
		before = l.tiles[from].Strokes
	}
	after := move.Strokes
	if move.Lifts() {
		after = before
	}
	score := l.blocking(move.To, after)
	if from >= 0 {
		score -= l.blocking(move.From, before)
	}
	return score
}

// blocking is the worth to the defender of a tile on a cell, over leaving the cell empty.
func (l prospects) blocking(cell puzzle.Cell, counts puzzle.Strokes) int {
	worth := 0
	for direction, weight := range l.through(cell) {
		if counts&(1<<direction) == 0 {
			worth += weight
		} else {
			worth -= weight
		}
	}
	return worth
}

// through weighs, for each direction, the five-cell windows through a cell whose
// other cells hold no blocker. Each tile more makes a window eight times as heavy.
func (l prospects) through(cell puzzle.Cell) [4]int {
	weights, known := l.weights[cell]
	if known {
		return weights
	}
	var counting, blocking [4]uint // bit 4 is the cell itself
	for _, tile := range l.tiles {
		cols, rows := tile.Cell.Col-cell.Col, tile.Cell.Row-cell.Row
		if cols != 0 && rows != 0 && cols != rows && cols != -rows {
			continue
		}
		for direction, step := range puzzle.Directions {
			n := cols
			if step.Col == 0 {
				n = rows
			}
			if n == 0 || n < -4 || n > 4 || n*step.Col != cols || n*step.Row != rows {
				continue
			}
			if tile.Strokes&(1<<direction) != 0 {
				counting[direction] |= 1 << (n + 4)
			} else {
				blocking[direction] |= 1 << (n + 4)
			}
		}
	}
	for direction := range puzzle.Directions {
		for window := uint(0b11111); window < 1<<9; window <<= 1 {
			if blocking[direction]&window == 0 {
				weights[direction] += 1<<(3*bits.OnesCount(counting[direction]&window)) - 1
			}
		}
	}
	l.weights[cell] = weights
	return weights
}
