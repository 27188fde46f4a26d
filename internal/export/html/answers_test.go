package html

import (
	"bytes"
	"context"
	"slices"
	"sync"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/exhaustive"
	"github.com/fivefive-puzzles/fivefive/internal/dev/testbook"
	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

var everyKind = []string{
	testbook.SimplePlacing, testbook.SimpleMoving, testbook.AdvancedPlacing, testbook.AdvancedMoving,
	testbook.DoubleMove, testbook.EndsWithTurn, testbook.WithDuals, testbook.Save,
}

// The places in everyKind.
const (
	simplePlacing = iota
	simpleMoving
	advancedPlacing
	advancedMoving
	doubleMove
	endsWithTurn
	withDuals
	save
)

// outgrowsItsFrame has a tile laid at the edge of its diagram before the last move.
const outgrowsItsFrame = "simple:g://3G/2BB1B/3BBG/2BGGG"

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

// answered shares the answers to each position between the tests.
var answered sync.Map

func sampleOf(t *testing.T, lang string, positions ...string) sample {
	t.Helper()
	made, s := sample{Book: testbook.Book(t, lang, positions...)}, solver.New(solver.Options{})
	for _, entry := range made.Entries {
		once, _ := answered.LoadOrStore(lang+entry.Position.String(), sync.OnceValues(func() (Answers, error) {
			return Answer(context.WithoutCancel(t.Context()), s, entry.Puzzle, made.Say)
		}))
		answers, err := once.(func() (Answers, error))()
		check(t, err)
		made.answers = append(made.answers, answers)
	}
	return made
}

func pageOf(t *testing.T, positions ...string) []byte {
	t.Helper()
	s := sampleOf(t, "en", positions...)
	page, err := Write(s.Book, s.answers, Options{})
	check(t, err)
	return page
}

func movesOf(o outcome) []puzzle.Move { return testpos.Moves(o.Moves) }

func (t turn) outcomes() map[puzzle.Move]outcome {
	all := map[puzzle.Move]outcome{}
	for _, o := range t.Outcomes {
		for _, move := range movesOf(o) {
			all[move] = o
		}
	}
	return all
}

// TestAnswersAgreeWithSearch judges every move of every turn again, with the other engine.
func TestAnswersAgreeWithSearch(t *testing.T) {
	t.Parallel()
	s := sampleOf(t, "en", everyKind...)
	judge := solver.New(solver.Options{NewEngine: func() solver.Engine { return new(exhaustive.Engine) }})
	for i, entry := range s.Entries {
		turns := s.answers[i].Turns
		if entry.Unique >= puzzle.LevelLine && len(turns) != entry.WinIn {
			t.Errorf("%s has %d turns, want one for each move", entry.Position, len(turns))
		}
		if entry.SaveIn == 0 {
			judgeTurn(t, judge, turns, 0, entry.Position, entry.WinIn)
			continue
		}
		for move, got := range turns[0].outcomes() {
			value, err := judge.MoveValue(t.Context(), entry.Position, move, entry.SaveIn)
			if check(t, err); got.Right != (value.Outcome == solver.OutcomeOpen) || got.LosesIn != value.In || got.Next != 0 {
				t.Errorf("%s: %s is stored as %+v, but is worth %v", entry.Position, move, got, value)
			}
		}
	}
}

func judgeTurn(t *testing.T, judge *solver.Solver, turns []turn, index int, p puzzle.Position, left int) {
	t.Helper()
	now, outcomes := turns[index], turns[index].outcomes()
	if now.Left != left || len(outcomes) != len(p.Moves()) || !outcomes[now.Best].Right {
		t.Fatalf("turn %d is not %s with %d moves left and a true hint", index, p, left)
	}
	for move, got := range outcomes {
		wins, err := judge.Wins(t.Context(), after(t, p, move), p.ToMove(), left-1)
		check(t, err)
		next := after(t, after(t, p, move), got.Reply...)
		stillWins, err := judge.Wins(t.Context(), next, p.ToMove(), left-1)
		check(t, err)
		if got.Right != wins || stillWins != wins || !slices.Equal(got.Line, next.Line()) {
			t.Fatalf("%s: %s is stored as %+v, but wins is %t, and %t after the reply", p, move, got, wins, stillWins)
		}
		onKey := slices.ContainsFunc(got.Reply, func(reply puzzle.Move) bool { return reply.To == now.Best.To })
		switch {
		case !wins && onKey && !got.Revealing:
			t.Fatalf("%s: the reply to %s gives %s away", p, move, now.Best)
		case left > 1 && tactics.ToPlay(next, p.ToMove().Other()):
			t.Fatalf("%s: the reply to %s is cut short", p, move)
		case wins && !next.Finished():
			judgeTurn(t, judge, turns, got.Next, next, left-1)
		}
	}
}

func TestPageIsRepeatableAndSelfContained(t *testing.T) {
	page := pageOf(t, testbook.SimplePlacing)
	if !bytes.Equal(page, pageOf(t, testbook.SimplePlacing)) {
		t.Error("two runs differ")
	}
	page = bytes.ReplaceAll(page, []byte(`"http://www.w3.org/2000/svg"`), nil)
	for _, outside := range []string{"http://", "https://", " src=", "@import", "url("} {
		if bytes.Contains(page, []byte(outside)) {
			t.Errorf("the page holds %q", outside)
		}
	}
}

// TestHundredPuzzlesFit scales up the largest kind of puzzle, whose turns have hundreds
// of moves. It measures one alone, since gzip would make nothing of repeats.
func TestHundredPuzzlesFit(t *testing.T) {
	empty := len(pageOf(t))
	one := len(pageOf(t, testbook.AdvancedMoving)) - empty
	const deeper = 3 // a win in 6 has three times the turns of this win in 2
	if size := empty + 100*deeper*one; size > 2_000_000 {
		t.Errorf("100 puzzles would take %d bytes", size)
	}
}
