package puzzles_test

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/puzzles"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

func read(t *testing.T, name string) (puzzle.Pack, []puzzle.Puzzle) {
	t.Helper()
	files, _ := puzzles.Open(name)
	folder, err := puzzle.ReadFolder(files)
	if err != nil || folder.Pack == nil || len(folder.Missing)+len(folder.Unlisted) > 0 {
		t.Fatalf("%s: %+v, %v", name, folder, err)
	}
	var all []puzzle.Puzzle
	for p, err := range folder.Puzzles(puzzle.ReadOptions{}) {
		if err != nil {
			t.Fatal(err)
		}
		if file := folder.Files[len(all)]; file != p.Position.ID()+".yaml" {
			t.Errorf("%s/%s holds %s", name, file, p.Position.ID())
		}
		all = append(all, p)
	}
	return *folder.Pack, all
}

func withTheme(pack []puzzle.Puzzle, name string) (count int) {
	for _, p := range pack {
		if slices.Contains(p.Themes, name) {
			count++
		}
	}
	return count
}

func TestOpenKnowsOnlyThePacks(t *testing.T) {
	for _, name := range []string{"", ".", "..", "absent", "course/", "course/pack.yaml", "Course"} {
		if _, found := puzzles.Open(name); found {
			t.Errorf("%q is a pack", name)
		}
	}
}

var regrade = flag.Bool("regrade", false, "write each puzzle's present difficulty, themes and main line to its file")

// TestProofs proves and grades every puzzle again, by search.
func TestProofs(t *testing.T) {
	for _, name := range puzzles.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, pack := read(t, name)
			s := solver.New(solver.Options{Engine: solver.Search})
			for _, p := range pack {
				prove(t, s, name, p)
			}
		})
	}
}

// kind names a puzzle's rule, phase, goal and N.
func kind(p puzzle.Puzzle) string {
	goal := generate.Win
	if p.SaveIn > 0 {
		goal = generate.Save
	}
	return fmt.Sprintf("%v %v %v %d", p.Position.Variant(), generate.PhaseOf(p.Position), goal, max(p.WinIn, p.SaveIn))
}

func prove(t *testing.T, s *solver.Solver, pack string, p puzzle.Puzzle) {
	t.Helper()
	report, err := s.Check(t.Context(), p, solver.CheckOptions{Unique: p.Unique})
	if err != nil || !report.Sound() {
		t.Fatalf("%s: %v, %v", p.ID, report.Flaws, err)
	}
	grading, err := analyze.Grade(t.Context(), s, p.Position, report.Result)
	if err != nil {
		t.Fatalf("%s: %v", p.ID, err)
	}
	stale := grading.Difficulty != p.Difficulty || !slices.Equal(grading.Themes, p.Themes)
	if *regrade {
		p.Difficulty, p.Themes, p.Solution = grading.Difficulty, grading.Themes, report.Line
		file, err := p.Marshal()
		if err = cmp.Or(err, os.WriteFile(filepath.Join(pack, p.ID+".yaml"), file, 0o644)); err != nil {
			t.Fatal(err)
		}
	} else if stale {
		t.Errorf("%s is now graded %d, %v: run go test ./puzzles -regrade", p.ID, grading.Difficulty, grading.Themes)
	}
	if p.Difficulty == 1 && (len(p.Position.Tiles()) > 14 || len(p.Position.Moves()) > 150) {
		t.Errorf("%s is too large for grade 1", p.ID)
	}
	if p.SaveIn > 0 {
		ahead := max(map[puzzle.Variant]int{puzzle.Simple: 5, puzzle.Advanced: 4}[p.Position.Variant()], p.SaveIn+1)
		after, _ := p.Position.Play(p.Solution[0])
		if loses, err := s.Wins(t.Context(), after, p.Position.ToMove().Other(), ahead); loses || err != nil {
			t.Errorf("the key of the save %s loses within %d: %v", p.ID, ahead, err)
		}
	}
}

func TestNamesHasEveryFolderOnce(t *testing.T) {
	folders, err := filepath.Glob("*/pack.yaml")
	for i, file := range folders {
		folders[i] = filepath.Dir(file)
	}
	if names := puzzles.Names(); err != nil || names[0] != "course" || !slices.Equal(slices.Sorted(slices.Values(names)), slices.Sorted(slices.Values(folders))) {
		t.Errorf("got %v, of %v: %v", names, folders, err)
	}
}

func TestNoTwoPuzzlesAreAlike(t *testing.T) {
	var all generate.Set
	for _, name := range puzzles.Names() {
		_, pack := read(t, name)
		for _, p := range pack {
			if !all.AddIfNew(p) {
				t.Errorf("%s/%s is like another puzzle", name, p.ID)
			}
		}
	}
}

func TestTheCollection(t *testing.T) {
	var all, movingWins []puzzle.Puzzle
	kinds := map[string]int{}
	for _, name := range puzzles.Names() {
		_, pack := read(t, name)
		all = append(all, pack...)
	}
	for _, p := range all {
		if p.ID == "" || p.SaveIn == 0 && p.Unique < puzzle.LevelLine || len(p.Solution) == 0 || len(p.Game) == 0 || p.Difficulty == 0 {
			t.Errorf("a field is missing in %+v", p)
		}
		if p.WinIn > 0 && !p.Position.Placing() {
			movingWins = append(movingWins, p)
		}
		kinds[kind(p)]++
	}
	if len(all) < 400 || kinds["simple moving win 4"]+kinds["advanced moving win 4"] < 20 || kinds["simple placing win 6"] < 20 {
		t.Errorf("there are %d puzzles: %v", len(all), kinds)
	}
	for _, where := range []string{"simple placing", "simple moving", "advanced placing", "advanced moving"} {
		for _, what := range []string{"win 1", "win 2", "win 3", "win 4", "save 2", "save 3"} {
			if kinds[where+" "+what] == 0 {
				t.Errorf("there is no %s %s", where, what)
			}
		}
	}
	if doubles := withTheme(movingWins, "double-move"); 100*doubles > 15*len(movingWins) {
		t.Errorf("%d of %d moving wins rest on the double move", doubles, len(movingWins))
	}
	for _, name := range analyze.Themes() {
		if withTheme(all, name) == 0 {
			t.Errorf("no puzzle has the theme %s", name)
		}
	}
}

func TestTheCourseIsGentle(t *testing.T) {
	record, pack := read(t, "course")
	if first := pack[0]; first.WinIn != 1 || len(first.Position.Tiles()) > 9 {
		t.Errorf("it starts with %v", first.Position)
	}
	if withTheme(pack, "double-move") > 0 || slices.ContainsFunc(pack, func(p puzzle.Puzzle) bool { return p.Difficulty > 3 }) {
		t.Errorf("got %+v", pack)
	}
	for i, p := range pack[1:] {
		if p.Difficulty > pack[i].Difficulty+1 {
			t.Errorf("puzzle %d jumps from grade %d to %d", i+2, pack[i].Difficulty, p.Difficulty)
		}
	}
	for _, chapter := range record.Chapters {
		if chapter.Introduction == "" {
			t.Errorf("%q has no introduction", chapter.Title)
		}
	}
}

func TestEachPackIsTranslatedAndVaried(t *testing.T) {
	for _, name := range puzzles.Names() {
		record, pack := read(t, name)
		french := record.Translated("fr")
		if french.Title == record.Title || french.Introduction == record.Introduction {
			t.Errorf("%s lacks French words", name)
		}
		for i, chapter := range record.Chapters {
			if other := french.Chapters[i]; other.Title == chapter.Title || chapter.Introduction != "" && other.Introduction == chapter.Introduction {
				t.Errorf("%s: %q lacks French words", name, chapter.Title)
			}
		}
		if forced := withTheme(pack, "forced-block"); forced*10 > len(pack) {
			t.Errorf("%s has %d forced blocks", name, forced)
		}
		checkVariety(t, name, pack)
	}
}

func checkVariety(t *testing.T, name string, pack []puzzle.Puzzle) {
	t.Helper()
	sides, wide, ideas := map[puzzle.Colour]bool{}, map[bool]bool{}, map[string]int{}
	for _, p := range pack {
		topLeft, bottomRight := p.Position.Bounds()
		sides[p.Position.ToMove()] = true
		wide[bottomRight.Col-topLeft.Col > bottomRight.Row-topLeft.Row] = true
		ideas[analyze.Leading(p.Themes)]++
	}
	if len(sides) < 2 || len(wide) < 2 || name != "double-move" && 2*slices.Max(slices.Collect(maps.Values(ideas))) > len(pack) {
		t.Errorf("%s has sides %v, wide tables %v and ideas %v", name, sides, wide, ideas)
	}
}
