package explain

import (
	"regexp"
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// unsaid matches a message's id, or a part of one that was not filled in.
var unsaid = regexp.MustCompile(`explain\.|theme\.|[{}]`)

// checkPunishment tests that the opponent keeps a win in n all along a line, and ends it.
func checkPunishment(t *testing.T, s *solver.Solver, p puzzle.Position, line []puzzle.Move, n int) {
	t.Helper()
	steps, err := tactics.Along(p, line)
	if err != nil {
		t.Fatalf("%v: %v", p, err)
	}
	opponent := p.ToMove().Other()
	for _, step := range steps {
		if step.Before.ToMove() == opponent {
			n--
		}
		if !winsAfter(t, s, step.After, opponent, n) {
			t.Errorf("%v: in %v, %v throws the win away", p, line, step.Move)
		}
	}
	if n != 0 {
		t.Errorf("%v: %v ends %d moves early", p, line, n)
	}
}

func teach(t *testing.T, s *solver.Solver, proved puzzle.Puzzle, round int) Lesson {
	t.Helper()
	say, _ := locale.For(locale.Languages()[round%len(locale.Languages())])
	lesson, err := Teach(t.Context(), s, proved, say)
	if err != nil {
		t.Fatalf("%v: %v", proved.Position, err)
	}
	sentences := append([]string{lesson.Idea, lesson.Key.Text}, lesson.Hints...)
	for _, note := range lesson.Variations {
		sentences = append(sentences, note.Text)
	}
	if slices.Contains(sentences, "") || unsaid.MatchString(join(sentences...)+lesson.Try.Text) || len(lesson.Variations) > mostVariations {
		t.Errorf("%v: %+v", proved.Position, lesson)
	}
	return lesson
}

func TestLessonsOfWinsAreTrue(t *testing.T) {
	s, tries := solver.New(solver.Options{}), 0
	for i, win := range testpos.Wins(3) {
		if i%5 != 0 {
			continue
		}
		p := win.Position
		line, err := s.MainLine(t.Context(), p, win.Keys, win.WinIn)
		if err != nil {
			t.Fatal(err)
		}
		lesson := teach(t, s, puzzle.Puzzle{Position: p, WinIn: win.WinIn, Solution: line}, i)
		for _, note := range lesson.Variations {
			if note.Moves != nil && !winsAfter(t, s, p, p.ToMove(), 0, note.Moves...) {
				t.Errorf("%v: %v does not win", p, note.Moves)
			}
		}
		if try := lesson.Try.Moves; try != nil {
			if tries++; winsAfter(t, s, p, p.ToMove(), win.WinIn-1, try...) {
				t.Errorf("%v: %v is no refutation", p, try)
			}
		}
	}
	if tries == 0 {
		t.Error("no lesson has a try")
	}
}

func TestSavesAndDangersAreTrue(t *testing.T) {
	s, source, saves, tries := solver.New(solver.Options{}), testpos.NewSource(4), 0, 0
	for round := 0; saves < 12; round++ {
		p := source.Game(source.Variant(), puzzle.TileSet{}, 7+source.IntN(14)).WithLoneTile(puzzle.LoneTile(round % 2))
		found, err := s.FindSave(t.Context(), p, 2)
		if err != nil {
			t.Fatal(err)
		}
		if found.Verdict != solver.Save || winsAfter(t, s, p, p.ToMove(), 2) {
			continue
		}
		saves++
		if try := teach(t, s, puzzle.Puzzle{Position: p, SaveIn: found.SaveIn, Solution: found.Keys}, saves).Try.Moves; try != nil {
			value, _ := s.MoveValue(t.Context(), p, try[0], found.SaveIn)
			checkPunishment(t, s, p, try, value.In)
			tries++
		}
		danger, err := FindDanger(t.Context(), s, p, found.SaveIn)
		if err != nil {
			t.Fatal(err)
		}
		if said := danger.Text(locale.English()); !slices.Equal(danger.Holding, found.Keys) || unsaid.MatchString(said) {
			t.Errorf("%v: the key is %v, but: %s", p, found.Keys, said)
		}
		for _, losses := range danger.Losing {
			checkPunishment(t, s, p, losses.Punishment, losses.In)
		}
	}
	if tries == 0 {
		t.Error("no save has a try")
	}
}
