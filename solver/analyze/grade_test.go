package analyze_test

import (
	"context"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/exhaustive"
	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

// shared keeps its proofs from test to test.
var shared = solver.New(solver.Options{Engine: solver.Search})

const winInThree = "simple:b:GB/GGB/BB/1G"

// solve finds a win in 3, or else a save in 2, or else a win in 4.
func solve(t testing.TB, s *solver.Solver, p puzzle.Position) solver.Result {
	t.Helper()
	result, err := s.Solve(t.Context(), p, 3)
	if err == nil && result.Verdict != solver.Win {
		result, err = s.FindSave(t.Context(), p, 2)
	}
	if err == nil && result.Verdict == solver.NoWin {
		result, err = s.Solve(t.Context(), p, 4)
	}
	if err != nil {
		t.Fatalf("%v: %v", p, err)
	}
	return result
}

type graded struct {
	analyze.Grading
	result solver.Result
}

// grades holds each position's grading, which several tests look at.
var grades = map[puzzle.Position]graded{}

func grade(t testing.TB, p puzzle.Position) (analyze.Grading, solver.Result) {
	t.Helper()
	g, known := grades[p]
	if !known {
		var err error
		g.result = solve(t, shared, p)
		if g.Grading, err = analyze.Grade(t.Context(), shared, p, g.result); err != nil {
			t.Fatalf("%v: %v", p, err)
		}
		grades[p] = g
	}
	return g.Grading, g.result
}

// puzzles returns the themes' examples, and random wins in 1 or 2 under any rules, cooked or not.
func puzzles(t testing.TB) (all []puzzle.Position) {
	for _, name := range slices.Sorted(maps.Keys(themeCases)) {
		if p := testpos.Position(themeCases[name].example); !slices.Contains(all, p) {
			all = append(all, p)
		}
	}
	for source, wanted := testpos.NewSource(1), len(all)+30; len(all) < wanted; {
		p := source.Position()
		if result, err := shared.Solve(t.Context(), p, 2); err == nil && result.Verdict == solver.Win && (result.WinIn == 2 || source.IntN(20) == 0) {
			all = append(all, p)
		}
	}
	return all
}

func TestEveryImageHasTheSameFacts(t *testing.T) {
	source := testpos.NewSource(2)
	for _, p := range puzzles(t) {
		want, _ := grade(t, p)
		for range 2 {
			symmetry := p.Symmetries()[source.IntN(len(p.Symmetries()))]
			image := symmetry.Position(p).Shift(puzzle.Cell{Col: source.IntN(41) - 20, Row: source.IntN(41) - 20})
			got, result := grade(t, image)
			if end, err := image.Play(result.Line...); err != nil || result.WinIn > 0 && end.Line() == nil {
				t.Fatalf("%v under %+v: the solution %v does not win: %v", p, symmetry, result.Line, err)
			}
			if got.Score != want.Score || !slices.Equal(got.Themes, want.Themes) {
				t.Fatalf("%v gets %v, but under %+v gets %v", p, want, symmetry, got)
			}
		}
	}
}

func TestEnginesAndJobsGradeAlike(t *testing.T) {
	others := map[string]*solver.Solver{
		"the exhaustive engine": solver.New(solver.Options{NewEngine: func() solver.Engine { return new(exhaustive.Engine) }}),
		"three jobs":            solver.New(solver.Options{Jobs: 3}),
	}
	for _, text := range []string{twoThrees, fourThree, rightBlock, pinned, stranding, missingStroke} {
		p := testpos.Position(text)
		want, result := grade(t, p)
		for name, s := range others {
			if got, err := analyze.Grade(t.Context(), s, p, result); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%v: %s gives %v, not %v: %v", p, name, got, want, err)
			}
		}
	}
}

func TestAnObviousKeyIsEasyAndEveryGradeIsWithinBounds(t *testing.T) {
	var survey tactics.Survey
	for _, p := range puzzles(t) {
		g, result := grade(t, p)
		if survey.Load(p); survey.Findings(result.Keys...).Obvious() && g.Difficulty > 2 {
			t.Errorf("%v has an obvious key, and the grade %d", p, g.Difficulty)
		}
		if g.Difficulty == 1 && (len(p.Tiles()) > 14 || len(p.Moves()) > 150) {
			t.Errorf("%v has the grade 1, with %d tiles and %d moves", p, len(p.Tiles()), len(p.Moves()))
		}
		least, most := analyze.Bounds(max(result.WinIn, result.SaveIn), result.SaveIn > 0)
		if g.Difficulty < least || g.Difficulty > most {
			t.Errorf("%v has the grade %d, outside %d to %d", p, g.Difficulty, least, most)
		}
	}
}

const hiddenKey = "simple:b:2G/B1BG/GGG/BGBG/B1GBG/B1B"

func TestReasons(t *testing.T) {
	for _, c := range []struct {
		position          string
		score, difficulty int
		want              string
	}{
		{openFour, 5, 1, "The key is easy to come by, since it makes a four. The win takes 2 moves."},
		{rightBlock, 3*2 + 10, 2, "The key is easy to come by, since it is a natural block. " +
			"a2, e2 and b5 look like defences, but lose. The danger lies 2 moves ahead."},
		{pinned, 12 + 2 + 5 + 5 + 5 + 4, 3, "The key is not the obvious move: a beginner may well try another first. " +
			"g5-f6 looks better than the key, and fails to one defence only. Two lines that cross must be seen together. " +
			"The win takes 2 moves. There are 18 tiles to take in. There are 348 moves to choose from."},
		{hiddenKey, 22 + 2*2 + 4 + 4 + 10 + 3 + 4, 5, "The key is hidden: a beginner would try about 7 cells first. " +
			"a7 and _a3 look better than the key, and each fails to one defence only. " +
			"d7 makes no direct threat, so following only forcing moves misses it. Later on, c6-a7 is not obvious. " +
			"The win takes 3 moves. Looking 2 moves ahead does not rule out the moves that look as good. There are 17 tiles to take in."},
		{"advanced:b://6Bdu/5Bh/6Gdu/2GuGhvduBhdu1Bhd/2BhvduGvu1BdBhvu/2GvBvd1BhvGhvGhvu/2Gvdu1Gvd", 5 + 5 + 3 + 4, 2,
			"The key is easy to come by, since it makes a four. The win takes 2 moves. " +
				"There are 18 tiles to take in. The tiles show 40 strokes. There are 324 moves to choose from."},
		{"simple:b:BBBBG/GGBGB/BGGBG/2G", 13, 2,
			"The key wins at once. There are 16 tiles to take in. That is too much to look through for the easiest grade."},
	} {
		g, _ := grade(t, testpos.Position(c.position))
		var sentences []string
		for _, reason := range g.Reasons {
			sentences = append(sentences, reason.Say(locale.English()))
		}
		if got := strings.Join(sentences, " "); g.Score != c.score || g.Difficulty != c.difficulty || got != c.want {
			t.Errorf("%s scores %d, for the grade %d: %s", c.position, g.Score, g.Difficulty, got)
		}
	}
}

func TestEveryReasonAndThemeHasWords(t *testing.T) {
	for _, code := range locale.Languages() {
		w, _ := locale.For(code)
		var sentences []string
		for _, name := range analyze.Themes() {
			sentences = append(sentences, analyze.Title(w, name))
		}
		for _, p := range puzzles(t) {
			g, _ := grade(t, p)
			for _, reason := range g.Reasons {
				sentences = append(sentences, reason.Say(w))
			}
		}
		for _, sentence := range sentences {
			if sentence == "" || strings.ContainsAny(sentence, "{}") || strings.HasPrefix(sentence, "theme.") || strings.HasPrefix(sentence, "grade.") {
				t.Errorf("in %s: %q", code, sentence)
			}
		}
	}
}

func TestDoubleMoveMarksJustWhatRestsOnTheReading(t *testing.T) {
	positions := puzzles(t)
	for _, p := range slices.Clone(positions) {
		if other := p.WithLoneTile(puzzle.LoneTileNextTurn); other != p {
			if result, _ := shared.Solve(t.Context(), other, 2); result.Verdict == solver.Win {
				positions = append(positions, other)
			}
		}
	}
	differing := 0
	for _, p := range positions {
		g, result := grade(t, p)
		answer := func(reading puzzle.LoneTile) []any {
			given := puzzle.Puzzle{Position: p.WithLoneTile(reading), WinIn: result.WinIn, SaveIn: result.SaveIn}
			r, err := shared.Check(t.Context(), given, solver.CheckOptions{Unique: puzzle.LevelNone})
			if err != nil {
				t.Fatal(err)
			}
			return []any{r.WinIn, r.SaveIn, r.Keys, r.Unique, r.Holds}
		}
		differs := !reflect.DeepEqual(answer(puzzle.LoneTileNow), answer(puzzle.LoneTileNextTurn))
		if differs {
			differing++
		}
		line, _ := tactics.Along(p, result.Line)
		want, got := differs || slices.ContainsFunc(line, tactics.Step.Double), slices.Contains(g.Themes, analyze.DoubleMove)
		if want && !got || got && !want && len(result.Keys) == 1 {
			t.Errorf("%v under %v has the themes %v; its answer differs: %v", p, p.Rules().LoneTile, g.Themes, differs)
		}
	}
	if differing < 10 {
		t.Errorf("only %d puzzles differ", differing)
	}
}

// The solution must pass Check at the puzzle's own level, and the two themes that
// rest on readings must say what happens in it. With several keys they speak for them all.
func TestSolutionKeepsTheLevelAndMatchesTheThemes(t *testing.T) {
	s := shared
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
		stored := puzzle.Puzzle{Position: p, WinIn: win.WinIn, Unique: report.Unique, Solution: report.Line}
		if report, err = s.Check(t.Context(), stored, solver.CheckOptions{}); err != nil || !report.Sound() {
			t.Fatalf("%v: the solution %v has the flaws %v: %v", p, stored.Solution, report.Flaws, err)
		}
		split, double := len(p.Groups()) > 1, false
		for _, move := range stored.Solution {
			next, _ := p.Play(move)
			split, double, p = split || len(next.Groups()) > 1, double || next.ToMove() == p.ToMove(), next
		}
		saysSplit, saysDouble := slices.Contains(grading.Themes, "split"), slices.Contains(grading.Themes, "double-move")
		if split && !saysSplit || double && !saysDouble || len(report.Keys) == 1 && saysSplit != split {
			t.Errorf("%v: the solution %v has the themes %v", win.Position, stored.Solution, grading.Themes)
		}
	}
}

func TestGradeRefusesWhatIsNoSuchWin(t *testing.T) {
	s, p := solver.New(solver.Options{Engine: solver.Search}), testpos.Position(winInThree)
	line := solve(t, s, p).Line
	for name, result := range map[string]solver.Result{
		"no result":   {},
		"no line":     {WinIn: 3, Keys: testpos.Moves("d3")},
		"illegal key": {WinIn: 3, Keys: testpos.Moves("z9"), Line: testpos.Moves("z9")},
		"wrong key":   {WinIn: 3, Keys: testpos.Moves("_a1"), Line: line},
		"too shallow": {WinIn: 2, Keys: line[:1], Line: line},
		"too deep":    {WinIn: 4, Keys: line[:1], Line: line},
	} {
		if grading, err := analyze.Grade(t.Context(), s, p, result); err == nil {
			t.Errorf("%s: graded as %v", name, grading)
		}
	}
}

func TestGradeStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := analyze.Grade(ctx, solver.New(solver.Options{Engine: solver.Search}), testpos.Position(pinned), solve(t, shared, testpos.Position(pinned)))
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkGrade(b *testing.B) {
	p := testpos.Position(stranding)
	result := solve(b, shared, p)
	for b.Loop() {
		if _, err := analyze.Grade(b.Context(), shared, p, result); err != nil {
			b.Fatal(err)
		}
	}
}
