package analyze_test

import (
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
var shared = solver.New(solver.Options{})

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

func gradeFullyWith(t testing.TB, s *solver.Solver, p puzzle.Position) (analyze.FullGrading, solver.Result) {
	t.Helper()
	result := solve(t, s, p)
	g, err := analyze.GradeFully(t.Context(), s, p, result)
	if err != nil {
		t.Fatalf("%v: %v", p, err)
	}
	return g, result
}

func gradeFully(t testing.TB, p puzzle.Position) (analyze.FullGrading, solver.Result) {
	t.Helper()
	return gradeFullyWith(t, shared, p)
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
		want, _ := gradeFully(t, p)
		for range 3 {
			symmetry := p.Symmetries()[source.IntN(len(p.Symmetries()))]
			got, _ := gradeFully(t, symmetry.Position(p).Shift(puzzle.Cell{Col: source.IntN(41) - 20, Row: source.IntN(41) - 20}))
			if got.Score != want.Score || !slices.Equal(got.Themes, want.Themes) {
				t.Fatalf("%v gets %v, but under %+v gets %v", p, want, symmetry, got)
			}
		}
	}
}

func TestEnginesAndJobsGradeAlike(t *testing.T) {
	others := map[string]*solver.Solver{
		"the search engine": solver.New(solver.Options{NewEngine: func() solver.Engine { return new(exhaustive.Engine) }}),
		"three jobs":        solver.New(solver.Options{Jobs: 3}),
	}
	for _, text := range []string{twoThrees, fourThree, rightBlock, pinned, stranding, missingStroke} {
		p := testpos.Position(text)
		want, result := gradeFully(t, p)
		for name, s := range others {
			result.Line = nil
			if got, err := analyze.GradeFully(t.Context(), s, p, result); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%v: %s gives %v, not %v: %v", p, name, got, want, err)
			}
		}
	}
}

func TestAnObviousKeyIsEasyAndEveryGradeIsWithinBounds(t *testing.T) {
	var survey tactics.Survey
	for _, p := range puzzles(t) {
		g, result := gradeFully(t, p)
		if survey.Load(p); survey.Findings(result.Keys...).Obvious() && g.Difficulty > 2 {
			t.Errorf("%v has an obvious key, and the grade %d", p, g.Difficulty)
		}
		least, most := analyze.Bounds(result.WinIn)
		if result.SaveIn > 0 {
			least, most = analyze.SaveBounds(result.SaveIn)
		}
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
		{pinned, 12 + 2 + 5 + 5 + 4, 3, "The key is not the obvious move: a beginner may well try another first. " +
			"g5-f6 looks better than the key, and fails to one defence only. Two lines that cross must be seen together. " +
			"The win takes 2 moves. There are 348 moves to choose from."},
		{hiddenKey, 22 + 2*2 + 4 + 4 + 10 + 3, 5, "The key is hidden: a beginner would try about 7 cells first. " +
			"a7 and _a3 look better than the key, and each fails to one defence only. " +
			"d7 makes no direct threat, so following only forcing moves misses it. Later on, c6-a7 is not obvious. " +
			"The win takes 3 moves. Looking 2 moves ahead does not rule out the moves that look as good."},
	} {
		g, _ := gradeFully(t, testpos.Position(c.position))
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
		for _, name := range analyze.AllThemes() {
			sentences = append(sentences, analyze.Title(w, name), analyze.Definition(w, name), analyze.Idea(w, name))
		}
		for _, p := range puzzles(t) {
			g, _ := gradeFully(t, p)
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

func TestATryFailsOnOneCellOnly(t *testing.T) {
	seen := 0
	for _, p := range puzzles(t) {
		g, result := gradeFully(t, p)
		for _, try := range g.Tries {
			if result.SaveIn > 0 {
				continue
			}
			next, _ := p.Play(try.Move)
			var escapes []puzzle.Move
			for reply, after := range next.Successors() {
				if wins, err := shared.Wins(t.Context(), after, p.ToMove(), result.WinIn-1); err != nil {
					t.Fatal(err)
				} else if !wins {
					escapes = append(escapes, reply)
				}
			}
			if seen++; !slices.Contains(escapes, try.Defence) || len(tactics.Cells(escapes)) != 1 {
				t.Errorf("%v: %v is said to fail to %v, but fails to %v", p, try.Move, try.Defence, escapes)
			}
		}
	}
	if seen < 5 {
		t.Errorf("only %d tries were tested", seen)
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
		g, result := gradeFully(t, p)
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
		line, _ := tactics.Along(p, g.Solution)
		want, got := differs || slices.ContainsFunc(line, tactics.Step.Double), slices.Contains(g.Themes, analyze.DoubleMove)
		if want && !got || got && !want && len(result.Keys) == 1 {
			t.Errorf("%v under %v has the themes %v; its answer differs: %v", p, p.Rules().LoneTile, g.Themes, differs)
		}
	}
	if differing < 10 {
		t.Errorf("only %d puzzles differ", differing)
	}
}

func BenchmarkGrade(b *testing.B) {
	p := testpos.Position(stranding)
	result := solve(b, shared, p)
	for b.Loop() {
		if _, err := analyze.GradeFully(b.Context(), shared, p, result); err != nil {
			b.Fatal(err)
		}
	}
}
