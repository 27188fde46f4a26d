package search

import (
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// position returns the board as a position.
func (b *board) position() (puzzle.Position, error) {
	var tiles []puzzle.Tile
	for tile := range b.down.all() {
		tiles = append(tiles, puzzle.Tile{Cell: b.name(b.cell[tile]), Colour: tile.colour(), Strokes: b.shown(b.strokes[tile])})
	}
	return b.rules.Position(b.toMove, tiles)
}

func TestPlayAndUndoFollowTheRules(t *testing.T) {
	source, b, fresh := testpos.NewSource(1), new(board), new(board)
	for range 120 {
		p := source.Position()
		load(t, b, p)
		key := b.keyFor(puzzle.Blue)
		for move, next := range p.Successors() {
			if b.exportMove(b.importMove(move)) != move || !b.isLegal(b.importMove(move)) {
				t.Fatalf("%v: %v is not legal on the board", p, move)
			}
			if _, finished := next.Winner(); finished {
				continue
			}
			undo := b.play(b.importMove(move))
			load(t, fresh, next)
			if got, err := b.position(); err != nil || got != next || b.keyFor(puzzle.Blue) != fresh.keyFor(puzzle.Blue) {
				t.Fatalf("%v after %v: got %v, %v; want %v", p, move, got, err, next)
			}
			if win, found := b.winningMove(); found != (len(next.WinningMoves()) > 0) ||
				found && !slices.Contains(next.WinningMoves(), b.exportMove(win)) {
				t.Fatalf("%v: the winning moves are %v, but the board says %v", next, next.WinningMoves(), found)
			}
			if b.keyFor(puzzle.Blue) == key || b.keyFor(puzzle.Green) == b.keyFor(puzzle.Blue) {
				t.Fatalf("%v after %v: keys collide", p, move)
			}
			b.takeBack(undo)
		}
		if got, err := b.position(); err != nil || got != p || b.keyFor(puzzle.Blue) != key {
			t.Fatalf("%v came back as %v, %v", p, got, err)
		}
	}
}

func TestLegalRefusesEveryOtherMove(t *testing.T) {
	source, b := testpos.NewSource(2), new(board)
	for range 120 {
		p := source.Position()
		load(t, b, p)
		cells, count := []cellID{}, 0
		for tile := range b.down.all() {
			cells = append(cells, b.cellOf(tile))
		}
		for _, to := range b.appendLandings(slices.Clone(cells), b.down) {
			var moves []boardMove
			for _, from := range cells {
				moves = append(moves, boardMove{From: from, To: to})
			}
			for strokes := range puzzle.Strokes(16) {
				moves = append(moves, boardMove{To: to, Strokes: strokes})
			}
			count += len(slices.DeleteFunc(moves, func(move boardMove) bool { return !b.isLegal(move) }))
		}
		if count != len(p.Moves()) {
			t.Fatalf("%v: %d moves are legal on the board, want %d", p, count, len(p.Moves()))
		}
	}
}

func TestLoadFollowsTablesFarFromA1(t *testing.T) {
	p := testpos.NewSource(3).Position().Shift(puzzle.Cell{Col: -5000, Row: 120})
	b := new(board)
	load(t, b, p)
	if got, err := b.position(); err != nil || got != p {
		t.Errorf("got %v, %v; want %v", got, err, p)
	}
}
