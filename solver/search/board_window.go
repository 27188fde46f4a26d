package search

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

// tally counts windows, in a byte each for those with at least 1, 2, 3 and 4 marks.
type tally uint32

// pattern describes the nine cells of a line that have a given cell in their middle.
type pattern struct {
	most uint8 // the marks in the fullest window
	gain tally // what a mark on that cell adds
	// starts holds, for at least 1 to 4 marks, how many windows have that cell as their first mark.
	starts [LineLength - 1]uint8
}

// patterns is indexed by the marks on the nine cells.
var patterns = func() (all [1 << (2*LineLength - 1)]pattern) {
	const middle = 1 << (LineLength - 1)
	for near := range uint(len(all)) {
		for behind := range uint(LineLength) {
			others := near &^ middle >> (LineLength - 1 - behind) & wholeWindow
			count := bits.OnesCount(others)
			all[near].most = max(all[near].most, uint8(count)+uint8(near/middle&1))
			all[near].gain += 1 << (8 * count)
			for least := 0; least <= min(count, LineLength-2) && others&(1<<behind-1) == 0; least++ {
				all[near].starts[least]++
			}
		}
	}
	return all
}()

// HasWindow reports whether some window has at least so many marks, from 1 to 4, for a player.
func (b *Board) HasWindow(player puzzle.Colour, least int) bool {
	t := &b.tallies[b.SideOf(player)]
	return (t[0]|t[1]|t[2]|t[3])>>(8*(least-1)&31) != 0
}

// AppendWindows appends each window that has at least so many marks, from 1 to 4, for a player.
func (b *Board) AppendWindows(windows []Window, player puzzle.Colour, least int) []Window {
	side, index := b.SideOf(player), (least-1)&3
	for along := range Direction(Directions) {
		line, missing := &b.lines[side][along], uint8(b.tallies[side][along]>>(8*index))
		for left := b.Marking(player, along); missing != 0; left &= left - 1 {
			// Each window is found from its first mark.
			tile := left.First()
			near := line.near(b.places[tile][along])
			starts := patterns[near].starts[index]
			for behind := range starts {
				windows = append(windows, Window{Along: along})
				b.fill(&windows[len(windows)-1], b.cell[tile]-Cell(behind)*along.Step(), near>>((LineLength-1-behind)&7))
			}
			missing -= starts
		}
	}
	return windows
}

// fill describes the window that starts on a cell, given a bit for each of its marks.
func (b *Board) fill(w *Window, cell Cell, marks uint) {
	step := w.Along.Step()
	all := b.On(cell) | b.On(cell+step) | b.On(cell+2*step) | b.On(cell+3*step) | b.On(cell+4*step)
	var blockers Tiles
	count := uint8(0)
	for holes := ^marks & wholeWindow; holes != 0; holes &= holes - 1 {
		hole := cell + Cell(bits.TrailingZeros(holes))*step
		w.Holes[count&3], blockers = hole, blockers|b.On(hole)
		count++
	}
	w.Marks, w.Blockers, w.HoleCount = all&^blockers, blockers, count
}

// MostMarks returns the greatest number of a player's marks in any window through a cell.
func (b *Board) MostMarks(player puzzle.Colour, cell Cell, along Direction) int {
	return int(patterns[b.lines[b.SideOf(player)][along].near(cell.places()[along])].most)
}

// CanWinNow reports whether the player to move can complete a line.
func (b *Board) CanWinNow() bool {
	if !b.HasWindow(b.toMove, LineLength-1) {
		return false
	}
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
