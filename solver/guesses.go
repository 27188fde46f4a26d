package solver

import (
	"iter"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/board"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// guesses suggests a few moves to try before a formula is solved. A guess need not
// be legal, and a wrong one costs only time: no verdict rests on the guesses running out.
type guesses struct {
	// killers holds the moves that last worked, for each side and number of moves left.
	killers [2][puzzle.MaxWinIn + 1][killersKept]board.Move
}

const killersKept = 4

func (g *guesses) killersOf(attacking bool, n int) *[killersKept]board.Move {
	if attacking {
		return &g.killers[0][n]
	}
	return &g.killers[1][n]
}

func (g *guesses) remember(move board.Move, attacking bool, n int) {
	killers := g.killersOf(attacking, n)
	last := slices.Index(killers[:killersKept-1], move)
	if last < 0 {
		last = killersKept - 1
	}
	copy(killers[1:last+1], killers[:last])
	killers[0] = move
}

func (g *guesses) latestAttack(n int) board.Move { return g.killersOf(true, n)[0] }

func (g *guesses) attacks(_ *board.Board, n int) iter.Seq[board.Move] {
	return func(yield func(board.Move) bool) {
		for _, move := range *g.killersOf(true, n) {
			if !yield(move) {
				return
			}
		}
	}
}

func (g *guesses) defences(b *board.Board, n int) iter.Seq[board.Move] {
	return func(yield func(board.Move) bool) {
		if move, found := bestBlock(b, n); found && !yield(move) {
			return
		}
		for _, move := range *g.killersOf(false, n) {
			if !yield(move) {
				return
			}
		}
	}
}

// bestBlock returns a move to the empty cell where the attacker's lines weigh most.
func bestBlock(b *board.Board, n int) (board.Move, bool) {
	defender := b.ToMove()
	var buffer [64]board.Window
	windows := b.AppendWindows(buffer[:0], defender.Other(), max(board.LineLength-n, 2))
	type hot struct {
		cell   board.Cell
		weight int
		along  puzzle.Strokes
	}
	var hotBuffer [64]hot
	cells := hotBuffer[:0]
	var best hot
	var pinned board.Tiles
	for i := range windows {
		w := &windows[i]
		if w.Blockers != 0 {
			if w.HoleCount <= 2 {
				pinned |= w.Blockers
			}
			continue
		}
		for _, hole := range w.Holes[:w.HoleCount] {
			j := 0
			for j < len(cells) && cells[j].cell != hole {
				j++
			}
			if j == len(cells) {
				cells = append(cells, hot{cell: hole})
			}
			cells[j].weight += 1 << (3 * (board.LineLength - w.HoleCount))
			cells[j].along |= 1 << w.Along
			if cells[j].weight > best.weight && b.Touching(hole) != 0 {
				best = cells[j]
			}
		}
	}
	if best.weight == 0 {
		return board.Move{}, false
	}
	if b.Placing() {
		for way := range b.Ways(defender).All() {
			if way&best.along == 0 || !b.Advanced() {
				return board.Move{To: best.cell, Strokes: way}, true
			}
		}
		return board.Move{}, false
	}
	var groups board.GroupBuffer
	movable, _ := board.Movable(defender, b.Mains(&groups)[0])
	for _, tiles := range [...]board.Tiles{movable &^ pinned, movable} {
		for tile := range tiles.All() {
			rest := b.Down() &^ tile.Set()
			if (b.StrokesOf(tile)&best.along == 0 || !b.Advanced()) && (!b.Whole() || b.GroupOf(rest) == rest) {
				return board.Move{From: b.CellOf(tile), To: best.cell}, true
			}
		}
	}
	return board.Move{}, false
}
