package board

import (
	"math/bits"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// LineLength is the number of cells in a line.
const LineLength = 5

const wholeWindow = 1<<LineLength - 1

// Window is five cells in a line, as one player sees them. Its marks are the tiles
// that count for that player; its other cells, empty or not, are its holes.
type Window struct {
	Marks    Tiles
	Blockers Tiles                // the tiles on its holes
	Holes    [LineLength - 1]Cell // the first HoleCount of these
	// HoleCount is five less the number of marks.
	HoleCount uint8
	Along     Direction
}

// AppendWindows appends each window that has at least so many marks, one or more, for a player.
func (b *Board) AppendWindows(windows []Window, player puzzle.Colour, least int) []Window {
	lines := b.linesOf(player)
	for along := range Direction(Directions) {
		for left := b.Marking(player, along); left != 0; left &= left - 1 {
			// Each window is found from its first mark.
			cell := b.cell[left.First()]
			near := lines[along].near(cell.place(along))
			for behind := range uint(LineLength) {
				marks := near >> (LineLength - 1 - behind) & wholeWindow
				if bits.OnesCount(marks) < least || marks&(1<<behind-1) != 0 {
					break
				}
				windows = append(windows, b.window(cell-Cell(behind)*along.Step(), along, marks))
			}
		}
	}
	return windows
}

func (b *Board) window(cell Cell, along Direction, marks uint) Window {
	w := Window{Along: along}
	for range LineLength {
		if marks&1 != 0 {
			w.Marks |= b.On(cell)
		} else {
			w.Blockers |= b.On(cell)
			w.Holes[w.HoleCount] = cell
			w.HoleCount++
		}
		cell, marks = cell+along.Step(), marks>>1
	}
	return w
}

// MostMarks returns the greatest number of a player's marks in any window through a cell.
func (b *Board) MostMarks(player puzzle.Colour, cell Cell, along Direction) int {
	near, most := b.linesOf(player)[along].near(cell.place(along)), 0
	for ; near != 0; near >>= 1 {
		most = max(most, bits.OnesCount(near&wholeWindow))
	}
	return most
}

// CanWinNow reports whether the player to move can complete a line.
func (b *Board) CanWinNow() bool {
	_, found := b.WinningMove()
	return found
}

// WinningMove returns a move that completes a line, if there is one.
func (b *Board) WinningMove() (Move, bool) {
	var buffer [8]Window
	for _, w := range b.AppendWindows(buffer[:0], b.toMove, LineLength-1) {
		if move, found := b.completion(w); found {
			return move, true
		}
	}
	return Move{}, false
}

// completion returns a move that fills the one hole of a window.
func (b *Board) completion(w Window) (Move, bool) {
	gap := w.Holes[0]
	if b.Placing() {
		ways := b.ways[b.toMove] & WaysShowing(w.Along)
		return Move{To: gap, Strokes: puzzle.Strokes(bits.TrailingZeros32(uint32(ways)))}, ways != 0 && w.Blockers == 0
	}
	if w.Blockers != 0 {
		turn := Move{From: gap, To: gap}
		return turn, w.Blockers&b.MarkingOnceTurned(w.Along) != 0 && b.Legal(turn)
	}
	var buffer GroupBuffer
	for _, main := range b.Mains(&buffer) {
		movable, _ := Movable(b.toMove, main)
		if fillers := (movable & b.Marking(b.toMove, w.Along) &^ w.Marks).ThatReach(b.Touching(gap) & main); fillers != 0 {
			return Move{From: b.cell[fillers.First()], To: gap}, true
		}
	}
	return Move{}, false
}
