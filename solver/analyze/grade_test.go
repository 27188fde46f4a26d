package analyze_test

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/exhaustive"
	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

const winInThree = "simple:b:GB/GGB/BB/1G"

// gradeWith grades a position, or returns the zero Grading if it is no win in 3.
func gradeWith(t *testing.T, options solver.Options, p puzzle.Position) analyze.Grading {
	t.Helper()
	s := solver.New(options)
	result, err := s.Solve(t.Context(), p, 3)
	if err != nil {
		t.Fatal(err)
	}
	if result.Verdict != solver.Win {
		return analyze.Grading{}
	}
	grading, err := analyze.Grade(t.Context(), s, p, result)
	if err != nil {
		t.Fatalf("%v: %v", p, err)
	}
	return grading
}

func grade(t *testing.T, p puzzle.Position) analyze.Grading {
	t.Helper()
	grading := gradeWith(t, solver.Options{}, p)
	if grading.Difficulty == 0 {
		t.Fatalf("%v is no win", p)
	}
	return grading
}

func TestEveryImageGradesAlike(t *testing.T) {
	source := testpos.NewSource(1)
	positions := []puzzle.Position{testpos.Position(winInThree)}
	for len(positions) < 3 {
		if p := source.Position(); len(p.WinningMoves()) == 0 && gradeWith(t, solver.Options{}, p).Difficulty > 0 {
			positions = append(positions, p)
		}
	}
	for _, p := range positions {
		want := grade(t, p)
		for _, symmetry := range p.Symmetries() {
			image := symmetry.Position(p).Shift(puzzle.Cell{Col: source.IntN(41) - 20, Row: source.IntN(41) - 20})
			got := grade(t, image)
			if got.Score != want.Score || got.Difficulty != want.Difficulty || !slices.Equal(got.Themes, want.Themes) {
				t.Fatalf("%v gets %v, but under %+v gets %v", p, want, symmetry, got)
			}
			if end, err := image.Play(got.Solution...); err != nil || end.Line() == nil {
				t.Fatalf("%v under %+v: the solution %v does not win: %v", p, symmetry, got.Solution, err)
			}
		}
	}
}

func TestEnginesGradeAlike(t *testing.T) {
	direct := solver.Options{NewEngine: func() solver.Engine { return new(exhaustive.Engine) }}
	positions := []puzzle.Position{testpos.Position(winInThree)}
	for _, win := range testpos.Wins(2) {
		positions = append(positions, win.Position)
	}
	for _, p := range positions {
		if got, want := gradeWith(t, direct, p), grade(t, p); !reflect.DeepEqual(got, want) {
			t.Errorf("%v: search gives %v, and SAT %v", p, got, want)
		}
	}
}

// The solution must pass Check at the puzzle's own level, and the two themes that
// rest on readings must say what happens in it. With several keys they speak for them all.
func TestSolutionKeepsTheLevelAndMatchesTheThemes(t *testing.T) {
	s := solver.New(solver.Options{})
	for _, win := range testpos.Wins(3) {
		p := win.Position
		report, err := s.Check(t.Context(), puzzle.Puzzle{Position: p, Unique: puzzle.LevelNone}, solver.CheckOptions{})
		if err != nil {
			t.Fatal(err)
		}
		grading, err := analyze.Grade(t.Context(), s, p, report.Result)
		if err != nil {
			t.Fatal(err)
		}
		stored := puzzle.Puzzle{Position: p, WinIn: win.WinIn, Unique: report.Unique, Solution: grading.Solution}
		if report, err = s.Check(t.Context(), stored, solver.CheckOptions{}); err != nil || !report.Sound() {
			t.Fatalf("%v: the solution %v has the flaws %v: %v", p, grading.Solution, report.Flaws, err)
		}
		split, double := len(p.Groups()) > 1, false
		for _, move := range grading.Solution {
			next, _ := p.Play(move)
			split, double, p = split || len(next.Groups()) > 1, double || next.ToMove() == p.ToMove(), next
		}
		saysSplit, saysDouble := slices.Contains(grading.Themes, "split"), slices.Contains(grading.Themes, "double-move")
		if split && !saysSplit || double && !saysDouble || len(report.Keys) == 1 && saysSplit != split {
			t.Errorf("%v: the solution %v has the themes %v", win.Position, grading.Solution, grading.Themes)
		}
	}
}

func TestGradeRefusesWhatIsNoSuchWin(t *testing.T) {
	s, p := solver.New(solver.Options{}), testpos.Position(winInThree)
	for name, result := range map[string]solver.Result{
		"no result":   {},
		"illegal key": {WinIn: 3, Keys: testpos.Moves("z9")},
		"wrong key":   {WinIn: 3, Keys: testpos.Moves("_a1")},
		"too shallow": {WinIn: 2, Keys: testpos.Moves("d3")},
		"too deep":    {WinIn: 4, Keys: testpos.Moves("d3")},
	} {
		if grading, err := analyze.Grade(t.Context(), s, p, result); err == nil {
			t.Errorf("%s: graded as %v", name, grading)
		}
	}
}

func TestGradeStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := analyze.Grade(ctx, solver.New(solver.Options{}), testpos.Position(winInThree), solver.Result{WinIn: 3, Keys: testpos.Moves("d3")})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
