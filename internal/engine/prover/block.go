package prover

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/engine/board"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// hotCell is an empty cell in the attacker's open windows.
type hotCell struct {
	cell   board.Cell
	weight int
	along  puzzle.Strokes // the directions of those windows
}

// bestBlock guesses a defence against a win within n: a move to the cell where the
// attacker's windows weigh most. With no guess it returns the zero move, which is never legal.
func bestBlock(b *board.Board, n int) board.Move {
	var buffer [32]board.Window
	windows := b.AppendWindows(buffer[:0], b.ToMove().Other(), max(board.LineLength-n, 2))
	hot := hottest(b, windows)
	if !b.Advanced() {
		hot.along = 0 // any tile of the defender's blocks
	}
	switch {
	case hot.weight == 0:
		return board.Move{}
	case b.Placing():
		return blockFromHand(b, hot)
	}
	return blockFromTable(b, hot, windows)
}

func hottest(b *board.Board, windows []board.Window) (best hotCell) {
	var buffer [32]hotCell
	cells := buffer[:0]
	for i := range windows {
		w := &windows[i]
		if w.Blockers != 0 {
			continue
		}
		for _, hole := range w.Holes[:w.HoleCount] {
			known := slices.IndexFunc(cells, func(hot hotCell) bool { return hot.cell == hole })
			if known < 0 {
				known, cells = len(cells), append(cells, hotCell{cell: hole})
			}
			hot := &cells[known]
			hot.weight += 1 << (3 * (board.LineLength - w.HoleCount))
			hot.along |= 1 << w.Along
			if hot.weight > best.weight && b.Touching(hole) != 0 {
				best = *hot
			}
		}
	}
	return best
}

func blockFromHand(b *board.Board, hot hotCell) board.Move {
	for way := range b.Ways(b.ToMove()).All() {
		if way&hot.along == 0 {
			return board.Move{To: hot.cell, Strokes: way}
		}
	}
	return board.Move{}
}

// blockFromTable prefers a tile that is not blocking a window already, and lifts none
// that holds the table together.
func blockFromTable(b *board.Board, hot hotCell, windows []board.Window) board.Move {
	var busy board.Tiles
	for i := range windows {
		if windows[i].HoleCount <= 2 {
			busy |= windows[i].Blockers
		}
	}
	var groups board.GroupBuffer
	movable, _ := board.Movable(b.ToMove(), b.Mains(&groups)[0])
	for _, tiles := range [...]board.Tiles{movable &^ busy, movable & busy} {
		for tile := range tiles.All() {
			if rest := b.Down() &^ tile.Set(); b.StrokesOf(tile)&hot.along == 0 && (!b.Whole() || b.GroupOf(rest) == rest) {
				return board.Move{From: b.CellOf(tile), To: hot.cell}
			}
		}
	}
	return board.Move{}
}
