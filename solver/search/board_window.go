package search

import (
	"math/bits"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// lineLength is the number of cells in a line.
const lineLength = 5

const wholeWindow = 1<<lineLength - 1

// window is five cells in a line, as one player sees them. Its marks are the tiles
// that count for that player; its other cells, empty or not, are its holes.
type window struct {
	marks    tileMask
	blockers tileMask               // the tiles on its holes
	holes    [lineLength - 1]cellID // the first HoleCount of these
	// holeCount is five less the number of marks.
	holeCount uint8
	along     direction
}

// tally counts windows, in a byte each for those with at least 1, 2, 3 and 4 marks.
type tally uint32

// pattern describes the nine cells of a line that have a given cell in their middle.
type pattern struct {
	most uint8 // the marks in the fullest window
	gain tally // what a mark on that cell adds
	// starts holds, for at least 1 to 4 marks, how many windows have that cell as their first mark.
	starts [lineLength - 1]uint8
}

// patterns is indexed by the marks on the nine cells.
var patterns = func() (all [1 << (2*lineLength - 1)]pattern) {
	const middle = 1 << (lineLength - 1)
	for near := range uint(len(all)) {
		for behind := range uint(lineLength) {
			others := near &^ middle >> (lineLength - 1 - behind) & wholeWindow
			count := bits.OnesCount(others)
			all[near].most = max(all[near].most, uint8(count)+uint8(near/middle&1))
			all[near].gain += 1 << (8 * count)
			for least := 0; least <= min(count, lineLength-2) && others&(1<<behind-1) == 0; least++ {
				all[near].starts[least]++
			}
		}
	}
	return all
}()

// hasWindow reports whether some window has at least so many marks, from 1 to 4, for a player.
func (b *board) hasWindow(player puzzle.Colour, least int) bool {
	t := &b.tallies[b.sideOf(player)]
	return (t[0]|t[1]|t[2]|t[3])>>(8*(least-1)&31) != 0
}

// appendWindows appends each window that has at least so many marks, from 1 to 4, for a player.
func (b *board) appendWindows(windows []window, player puzzle.Colour, least int) []window {
	side, index := b.sideOf(player), (least-1)&3
	for along := range direction(directions) {
		line, missing := &b.lines[side][along], uint8(b.tallies[side][along]>>(8*index))
		for left := b.marksOf(player, along); missing != 0; left &= left - 1 {
			// Each window is found from its first mark.
			tile := left.first()
			near := line.near(b.places[tile][along])
			starts := patterns[near].starts[index]
			for behind := range starts {
				windows = append(windows, window{along: along})
				b.fill(&windows[len(windows)-1], b.cell[tile]-cellID(behind)*along.step(), near>>((lineLength-1-behind)&7))
			}
			missing -= starts
		}
	}
	return windows
}

// fill describes the window that starts on a cell, given a bit for each of its marks.
func (b *board) fill(w *window, cell cellID, marks uint) {
	step := w.along.step()
	all := b.tileOn(cell) | b.tileOn(cell+step) | b.tileOn(cell+2*step) | b.tileOn(cell+3*step) | b.tileOn(cell+4*step)
	var blockers tileMask
	count := uint8(0)
	for holes := ^marks & wholeWindow; holes != 0; holes &= holes - 1 {
		hole := cell + cellID(bits.TrailingZeros(holes))*step
		w.holes[count&3], blockers = hole, blockers|b.tileOn(hole)
		count++
	}
	w.marks, w.blockers, w.holeCount = all&^blockers, blockers, count
}

// mostMarks returns the greatest number of a player's marks in any window through a cell.
func (b *board) mostMarks(player puzzle.Colour, cell cellID, along direction) int {
	return int(patterns[b.lines[b.sideOf(player)][along].near(cell.places()[along])].most)
}

// loudStrokes returns the strokes along which some window through a cell has more than one mark, in advanced.
func (b *board) loudStrokes(cell cellID) (loud puzzle.Strokes) {
	for along, place := range cell.places() {
		loud |= puzzle.Strokes(patterns[b.lines[0][along].near(place)].most+6) >> 3 << along
	}
	return loud
}

// canWinNow reports whether the player to move can complete a line.
func (b *board) canWinNow() bool {
	if !b.hasWindow(b.toMove, lineLength-1) {
		return false
	}
	_, found := b.winningMove()
	return found
}

// winningMove returns a move that completes a line, if there is one.
func (b *board) winningMove() (boardMove, bool) {
	var buffer [8]window
	for _, w := range b.appendWindows(buffer[:0], b.toMove, lineLength-1) {
		if move, found := b.completion(w); found {
			return move, true
		}
	}
	return boardMove{}, false
}

// completion returns a move that fills the one hole of a window.
func (b *board) completion(w window) (boardMove, bool) {
	gap := w.holes[0]
	if b.isPlacing() {
		ways := b.ways[b.toMove] & waysShowing(w.along)
		return boardMove{To: gap, Strokes: puzzle.Strokes(bits.TrailingZeros32(uint32(ways)))}, ways != 0 && w.blockers == 0
	}
	if w.blockers != 0 {
		turn := boardMove{From: gap, To: gap}
		return turn, w.blockers&b.marksOnceTurned(w.along) != 0 && b.isLegal(turn)
	}
	var buffer groupBuffer
	for _, main := range b.mainGroups(&buffer) {
		movable, _ := movableBy(b.toMove, main)
		if fillers := (movable & b.marksOf(b.toMove, w.along) &^ w.marks).thatReach(b.touching(gap) & main); fillers != 0 {
			return boardMove{From: b.cell[fillers.first()], To: gap}, true
		}
	}
	return boardMove{}, false
}
