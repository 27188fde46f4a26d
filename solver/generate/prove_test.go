package generate_test

import (
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

const (
	openThree = "simple:b:B1BB/1G/GG"
	cooked    = "simple:b:BBB/1G/GG"
	save      = "simple:b:B1B1B/1GGG/1GB/1G"
)

func prove(t *testing.T, given puzzle.Puzzle, options generate.CertifyOptions) (generate.Graded, solver.Report) {
	t.Helper()
	full, report, err := generate.Prove(t.Context(), solver.New(solver.Options{}), given, options)
	if err != nil {
		t.Fatal(err)
	}
	return full, report
}

func TestStoringFillsInEverythingAndKeepsASoundSolution(t *testing.T) {
	given := puzzle.Puzzle{
		Position: testpos.Position(openThree), Title: "Mine", Solution: testpos.Moves("b1 c3 e1"),
		Difficulty: 5, Themes: []string{"mine"},
	}
	got, report := prove(t, given, generate.CertifyOptions{Use: generate.ToStore})
	switch {
	case !report.Sound() || got.WinIn != 2 || got.Unique != puzzle.LevelStrict || got.ID != given.Position.ID() || len(got.Game) != 6:
		t.Errorf("the claims of %+v: %v", got, report.Flaws)
	case !slices.Equal(got.Solution, given.Framed().Solution) || got.Title != "Mine" || !slices.Equal(got.Keys, got.Solution[:1]):
		t.Errorf("%+v does not keep what was given, in its new frame", got)
	case got.Difficulty != 1 || !slices.Contains(got.Themes, "open-four"):
		t.Errorf("%+v was not graded afresh", got)
	}
}

func TestShowingKeepsAdviceAndCoordinates(t *testing.T) {
	given := puzzle.Puzzle{Position: testpos.Position(openThree), Difficulty: 5}
	got, _ := prove(t, given, generate.CertifyOptions{})
	if got.Position != given.Position || got.Difficulty != 5 || len(got.Themes) == 0 || len(got.Solution) != 3 || got.Game != nil {
		t.Errorf("got %+v", got)
	}
}

func TestAKeptSolutionsSplitIsInTheThemes(t *testing.T) {
	p := testpos.Position("simple:g:5G1B/6B/3G1G/2BGG/1B1G1G/B1GB1GB/1B1B")
	plain, _ := prove(t, puzzle.Puzzle{Position: p}, generate.CertifyOptions{Check: solver.CheckOptions{Unique: puzzle.LevelNone}})
	last := len(plain.Solution) - 1
	before, _ := p.Play(plain.Solution[:last]...)
	i := slices.IndexFunc(before.WinningMoves(), func(move puzzle.Move) bool {
		end, _ := before.Play(move)
		return len(end.Groups()) > 1
	})
	given := puzzle.Puzzle{Position: p, Unique: puzzle.LevelNone, Solution: append(plain.Solution[:last:last], before.WinningMoves()[i])}
	if got, _ := prove(t, given, generate.CertifyOptions{}); slices.Contains(plain.Themes, "split") || !slices.Contains(got.Themes, "split") {
		t.Errorf("%v has %v, and %v has %v", plain.Solution, plain.Themes, got.Solution, got.Themes)
	}
}

func TestASaveIsProvedForEveryUse(t *testing.T) {
	for _, use := range []generate.Use{generate.ToShow, generate.ToStore, generate.ToPlay} {
		for _, claimed := range []int{0, 2} {
			given := puzzle.Puzzle{Position: testpos.Position(save), SaveIn: claimed}
			got, report := prove(t, given, generate.CertifyOptions{Use: use, Check: solver.CheckOptions{Save: claimed == 0}})
			if !report.Sound() || got.SaveIn != 2 || got.WinIn != 0 || got.Unique != 0 || len(got.Solution) != 1 || got.Difficulty == 0 {
				t.Errorf("use %d: got %+v, with the flaws %v", use, got, report.Flaws)
			}
		}
	}
}

func TestOnlyPlayingForgivesFlaws(t *testing.T) {
	for name, given := range map[string]puzzle.Puzzle{
		"a cook":           {Position: testpos.Position(cooked)},
		"a wrong solution": {Position: testpos.Position(openThree), WinIn: 2, Solution: testpos.Moves("e1 b1 f1")},
		"a shorter win":    {Position: testpos.Position(openThree), WinIn: 3, ID: "wrong"},
	} {
		for _, use := range []generate.Use{generate.ToShow, generate.ToStore} {
			if _, report := prove(t, given, generate.CertifyOptions{Use: use}); report.Sound() {
				t.Errorf("use %d passes %s", use, name)
			}
		}
		got, report := prove(t, given, generate.CertifyOptions{Use: generate.ToPlay})
		if end, _ := got.Position.Play(got.Solution...); !report.Sound() || got.WinIn != 2 || end.Line() == nil {
			t.Errorf("%s is played as %+v", name, got)
		}
	}
	if _, report := prove(t, puzzle.Puzzle{Position: testpos.Position("simple:b:BG")}, generate.CertifyOptions{Use: generate.ToPlay}); report.Sound() {
		t.Error("a position with no win can be played")
	}
}
