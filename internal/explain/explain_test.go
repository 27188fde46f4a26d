package explain

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

const waiting = "simple:g://2B1G2G/3GG1BB/3BG1BGB/4BGB/3G2G/7B"

func TestAnAnalysisHasEveryTry(t *testing.T) {
	s := solver.New(solver.Options{Engine: solver.Search})
	positions := []puzzle.Position{testpos.Position(waiting)}
	for i, win := range testpos.Wins(3) {
		if i%(4*win.WinIn) == 0 {
			positions = append(positions, win.Position)
		}
	}
	kinds, tries := map[KeyKind]bool{}, 0
	for _, p := range positions {
		report, err := s.Check(t.Context(), puzzle.Puzzle{Position: p, Unique: puzzle.LevelNone}, solver.CheckOptions{})
		if err != nil {
			t.Fatal(err)
		}
		a, err := Analyse(t.Context(), s, p, report, nil)
		if err != nil {
			t.Fatalf("%v: %v", p, err)
		}
		c := checker{t, s, puzzle.Puzzle{Position: p, WinIn: report.WinIn, Solution: report.Line}}
		c.story(a.story)
		c.variations(a)
		for _, try := range a.Tries {
			c.try(a, try)
			c.soleDefence(try)
		}
		c.everySafeThreat(a)
		for _, lang := range locale.Languages() {
			say, _ := locale.For(lang)
			for line := range strings.Lines(a.Text(say, true)) {
				c.that(utf8.RuneCountInString(line) <= text.Width && !unsaid.MatchString(strings.TrimSpace(line)), "a line is fit to print", line)
			}
		}
		kinds[a.Kind], tries = true, tries+len(a.Tries)
	}
	if len(kinds) != 3 || tries == 0 {
		t.Errorf("saw only %v, and %d tries", kinds, tries)
	}
}

// everySafeThreat checks that each safe direct threat with one refutation is a try of a win in 2.
func (c checker) everySafeThreat(a *Analysis) {
	for _, step := range tactics.Steps(a.position) {
		if a.winIn != 2 || len(step.Threats()) == 0 || step.After.CanWinNow() {
			continue
		}
		escapes := slices.DeleteFunc(step.After.Moves(), func(move puzzle.Move) bool { return c.wins(step.After, a.player(), 1, move) })
		c.that(len(escapes) != 1 || slices.ContainsFunc(a.Tries, func(try Try) bool { return try.Move == step.Move }), "a threat is a try", step.Move)
	}
}

func TestDangersAreTrue(t *testing.T) {
	s, source := solver.New(solver.Options{Engine: solver.Search}), testpos.NewSource(4)
	for dangers := 0; dangers < 12; {
		p := source.Game(source.Variant(), puzzle.TileSet{}, 7+source.IntN(14))
		danger, err := FindDanger(t.Context(), s, p, 2)
		if err != nil {
			t.Fatal(err)
		}
		if danger == nil || len(danger.Losing) == 0 {
			continue
		}
		dangers++
		holding := slices.DeleteFunc(p.Moves(), func(move puzzle.Move) bool { return winsAfter(t, s, p, p.ToMove().Other(), 2, move) })
		puzzle.SortMoves(holding)
		if said := danger.Text(locale.English()); !slices.Equal(danger.Holding, holding) || strings.ContainsAny(said, "{}") {
			t.Errorf("%v: %v do not lose, but: %s", p, holding, said)
		}
		for _, losses := range danger.Losing {
			checkPunishment(t, s, p, losses.Punishment, losses.In)
		}
	}
}

func TestALessonThatIsCutShortIsOnlyAnError(t *testing.T) {
	for _, proved := range []puzzle.Puzzle{
		{Position: testpos.Position("simple:g://2G1B/2GBGB/3GB"), Solution: testpos.Moves("c6 b7 c5 c2 c7")},
		{Position: testpos.Position("simple:g:2BBB/2BG/GGBGG/BB1GG"), SaveIn: 2},
	} {
		if proved.SaveIn > 0 {
			found, _ := solver.New(solver.Options{Engine: solver.Search}).FindSave(t.Context(), proved.Position, 3)
			proved.SaveIn, proved.Solution = found.SaveIn, found.Line
		}
		whole, _ := Teach(t.Context(), solver.New(solver.Options{}), proved, locale.English())
		for effort, cut := int64(1), true; cut; effort += 1 + effort/2 {
			lesson, err := Teach(t.Context(), solver.New(solver.Options{Effort: effort}), proved, locale.English())
			if cut = errors.Is(err, solver.ErrEffort); cut && lesson.Idea != "" || !cut && !reflect.DeepEqual(lesson, whole) {
				t.Fatalf("%v within %d: %+v, %v", proved.Position, effort, lesson, err)
			}
		}
	}
}
