package html

import (
	"bytes"
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/internal/export/exporttest"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/search"
)

var everyKind = []string{
	exporttest.SimplePlacing, exporttest.SimpleMoving, exporttest.AdvancedPlacing, exporttest.AdvancedMoving,
	exporttest.DoubleMove, exporttest.EndsWithTurn, exporttest.WithDuals,
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func after(t *testing.T, p puzzle.Position, moves ...puzzle.Move) puzzle.Position {
	t.Helper()
	next, err := p.Play(moves...)
	check(t, err)
	return next
}

func sameSet(a, b []string) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

func answersOf(t *testing.T, book export.Book) []Answers {
	t.Helper()
	s := solver.New(solver.Options{})
	var all []Answers
	for _, entry := range book.Entries {
		answers, err := Answer(t.Context(), s, entry.Puzzle, book.Words)
		check(t, err)
		all = append(all, answers)
	}
	return all
}

func pageOf(t *testing.T, book export.Book) []byte {
	t.Helper()
	page, err := Write(book, answersOf(t, book))
	check(t, err)
	return page
}

func (c cell) puzzle() puzzle.Cell { return puzzle.Cell{Col: c[0], Row: c[1]} }

func (m move) puzzle() puzzle.Move {
	return puzzle.Move{From: cell(m[:2]).puzzle(), To: cell(m[2:4]).puzzle(), Strokes: puzzle.Strokes(m[4])}
}

// moves reads a node's table back.
func (n node) moves() map[puzzle.Move]outcome {
	moves := map[puzzle.Move]outcome{}
	for _, picked := range n.Picks {
		if picked.Turn != illegal {
			moves[puzzle.Lay(picked.From.puzzle(), puzzle.Strokes(picked.Strokes))] = n.Outcomes[picked.Turn]
		}
		for column, index := range picked.To {
			switch to := n.Cells[column].puzzle(); {
			case index == illegal:
			case picked.From == nil:
				moves[puzzle.Lay(to, puzzle.Strokes(picked.Strokes))] = n.Outcomes[index]
			default:
				moves[puzzle.Move{From: picked.From.puzzle(), To: to}] = n.Outcomes[index]
			}
		}
	}
	return moves
}

// TestAnswersAgreeWithSearch judges every move of every node again, with the other engine.
func TestAnswersAgreeWithSearch(t *testing.T) {
	book := exporttest.Book(t, "en", everyKind...)
	judge := solver.New(solver.Options{NewEngine: func() solver.Engine { return new(search.Engine) }})
	for i, answers := range answersOf(t, book) {
		entry := book.Entries[i]
		if entry.Unique >= puzzle.LevelLine && len(answers.nodes) != entry.WinIn {
			t.Errorf("%s has %d nodes, want one for each move", entry.Position, len(answers.nodes))
		}
		judgeNode(t, judge, answers.nodes, 0, entry.Position, entry.WinIn)
	}
}

func judgeNode(t *testing.T, judge *solver.Solver, nodes []node, index int, p puzzle.Position, left int) {
	t.Helper()
	n, moves := nodes[index], nodes[index].moves()
	if n.Left != left || !slices.Equal(n.Tiles, newNode(p, left).Tiles) || len(moves) != len(p.Moves()) {
		t.Fatalf("node %d is not %s with %d moves left", index, p, left)
	}
	if !moves[n.Best.puzzle()].Right {
		t.Errorf("%s: the hint %s is wrong", p, n.Best.puzzle())
	}
	for move, got := range moves {
		next := after(t, p, move)
		wins, err := judge.Wins(t.Context(), next, p.ToMove(), left-1)
		check(t, err)
		for _, reply := range got.Reply {
			next = after(t, next, reply.puzzle())
		}
		stillWins, err := judge.Wins(t.Context(), next, p.ToMove(), left-1)
		check(t, err)
		if got.Right != wins || stillWins != wins || !slices.Equal(got.Line, cellsOf(next.Line())) {
			t.Fatalf("%s: %s is stored as %+v, but wins is %t, and %t after the reply", p, move, got, wins, stillWins)
		}
		switch _, finished := next.Winner(); {
		case !finished && left > 1 && next.ToMove() != p.ToMove():
			t.Fatalf("%s: the reply to %s is cut short", p, move)
		case wins && !finished:
			judgeNode(t, judge, nodes, got.Next, next, left-1)
		}
	}
}

func TestPageIsRepeatableAndSelfContained(t *testing.T) {
	book := exporttest.Book(t, "en", exporttest.SimplePlacing)
	page := pageOf(t, book)
	if !bytes.Equal(page, pageOf(t, book)) {
		t.Error("two runs differ")
	}
	page = bytes.ReplaceAll(page, []byte(`"http://www.w3.org/2000/svg"`), nil)
	for _, outside := range []string{"http://", "https://", " src=", "@import", "url("} {
		if bytes.Contains(page, []byte(outside)) {
			t.Errorf("the page holds %q", outside)
		}
	}
}

// TestHundredPuzzlesFit scales up the largest kind of puzzle, whose nodes have hundreds
// of moves. It measures one alone, since gzip would make nothing of repeats.
func TestHundredPuzzlesFit(t *testing.T) {
	empty := len(pageOf(t, exporttest.Book(t, "en")))
	one := len(pageOf(t, exporttest.Book(t, "en", exporttest.AdvancedMoving))) - empty
	const deeper = 3 // a win in 6 has three times the nodes of this win in 2
	if size := empty + 100*deeper*one; size > 2_000_000 {
		t.Errorf("100 puzzles would take %d bytes", size)
	}
}
