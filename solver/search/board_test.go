package search_test

import (
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/search"
)

func load(t *testing.T, b *search.Board, p puzzle.Position) {
	t.Helper()
	if err := b.Load(p); err != nil {
		t.Fatal(err)
	}
}

func TestPlayAndUndoFollowTheRules(t *testing.T) {
	source, b, fresh := testpos.NewSource(1), new(search.Board), new(search.Board)
	for range 120 {
		p := source.Position()
		load(t, b, p)
		key := b.Key(puzzle.Blue)
		for move, next := range p.Successors() {
			if b.Export(b.Import(move)) != move || !b.Legal(b.Import(move)) {
				t.Fatalf("%v: %v is not legal on the board", p, move)
			}
			if _, finished := next.Winner(); finished {
				continue
			}
			undo := b.Play(b.Import(move))
			load(t, fresh, next)
			if got, err := b.Position(); err != nil || got != next || b.Key(puzzle.Blue) != fresh.Key(puzzle.Blue) {
				t.Fatalf("%v after %v: got %v, %v; want %v", p, move, got, err, next)
			}
			if win, found := b.WinningMove(); found != (len(next.WinningMoves()) > 0) ||
				found && !slices.Contains(next.WinningMoves(), b.Export(win)) {
				t.Fatalf("%v: the winning moves are %v, but the board says %v", next, next.WinningMoves(), found)
			}
			if b.Key(puzzle.Blue) == key || b.Key(puzzle.Green) == b.Key(puzzle.Blue) {
				t.Fatalf("%v after %v: keys collide", p, move)
			}
			b.Undo(undo)
		}
		if got, err := b.Position(); err != nil || got != p || b.Key(puzzle.Blue) != key {
			t.Fatalf("%v came back as %v, %v", p, got, err)
		}
	}
}

func TestLegalRefusesEveryOtherMove(t *testing.T) {
	source, b := testpos.NewSource(2), new(search.Board)
	for range 120 {
		p := source.Position()
		load(t, b, p)
		cells, count := []search.Cell{}, 0
		for tile := range b.Down().All() {
			cells = append(cells, b.CellOf(tile))
		}
		for _, to := range b.AppendLandings(slices.Clone(cells), b.Down()) {
			var moves []search.Move
			for _, from := range cells {
				moves = append(moves, search.Move{From: from, To: to})
			}
			for strokes := range puzzle.Strokes(16) {
				moves = append(moves, search.Move{To: to, Strokes: strokes})
			}
			count += len(slices.DeleteFunc(moves, func(move search.Move) bool { return !b.Legal(move) }))
		}
		if count != len(p.Moves()) {
			t.Fatalf("%v: %d moves are legal on the board, want %d", p, count, len(p.Moves()))
		}
	}
}

func TestLoadFollowsTablesFarFromA1(t *testing.T) {
	p := testpos.NewSource(3).Position().Shift(puzzle.Cell{Col: -5000, Row: 120})
	b := new(search.Board)
	load(t, b, p)
	if got, err := b.Position(); err != nil || got != p {
		t.Errorf("got %v, %v; want %v", got, err, p)
	}
}
