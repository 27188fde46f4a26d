package puzzles_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/author/mine"
	"github.com/fivefive-puzzles/fivefive/internal/author/similar"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/puzzles"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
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

func withTheme(pack []puzzle.Puzzle, theme string) (count int) {
	for _, p := range pack {
		if slices.Contains(p.Themes, theme) {
			count++
		}
	}
	return count
}

func TestOpenKnowsOnlyThePacks(t *testing.T) {
	for _, name := range []string{"", ".", "..", "absent", "starter/", "starter/pack.yaml", "Starter"} {
		if _, found := puzzles.Open(name); found {
			t.Errorf("%q is a pack", name)
		}
	}
}

// TestProofs proves and grades again every puzzle up to N=3, and of each deeper N in a pack the first two.
func TestProofs(t *testing.T) {
	for _, name := range puzzles.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, pack := read(t, name)
			s, proved := solver.New(solver.Options{}), map[int]int{}
			for _, p := range pack {
				if proved[p.WinIn]++; p.WinIn <= 3 || proved[p.WinIn] <= 2 {
					prove(t, s, p)
				}
			}
		})
	}
}

func prove(t *testing.T, s *solver.Solver, p puzzle.Puzzle) {
	t.Helper()
	report, err := s.Check(t.Context(), p, solver.CheckOptions{Unique: puzzle.LevelLine})
	if err != nil || !report.Sound() {
		t.Fatalf("%s: %v, %v", p.ID, report.Flaws, err)
	}
	grading, err := analyze.Grade(t.Context(), s, p.Position, report.Result)
	if err != nil || grading.Difficulty != p.Difficulty || !slices.Equal(grading.Themes, p.Themes) {
		t.Errorf("%s is now graded %+v, %v: run puzzles/remake.sh", p.ID, grading, err)
	}
}

func TestTheCollection(t *testing.T) {
	var all []puzzle.Puzzle
	var seen similar.Set
	kinds := map[string]bool{}
	for _, name := range puzzles.Names() {
		_, pack := read(t, name)
		for _, p := range pack {
			if !seen.AddIfNew(p) {
				t.Errorf("%s/%s is like another puzzle", name, p.ID)
			}
			if p.ID == "" || p.WinIn == 0 || p.Unique < puzzle.LevelLine || len(p.Solution) == 0 || len(p.Game) == 0 || p.Difficulty == 0 {
				t.Errorf("%s: a field is missing in %+v", name, p)
			}
			kinds[fmt.Sprint(p.Position.Variant(), " ", mine.PhaseOf(p.Position))] = true
			kinds[fmt.Sprint(p.Position.Variant(), " ", p.WinIn)] = true
			kinds[fmt.Sprint("difficulty ", p.Difficulty)] = true
		}
		all = append(all, pack...)
	}
	if len(all) < 300 {
		t.Errorf("there are %d puzzles", len(all))
	}
	for _, kind := range []string{
		"simple placing", "simple moving", "advanced placing", "advanced moving",
		"simple 2", "simple 3", "simple 4", "simple 5", "advanced 2", "advanced 3", "advanced 4",
		"difficulty 1", "difficulty 2", "difficulty 3", "difficulty 4", "difficulty 5",
	} {
		if !kinds[kind] {
			t.Errorf("there is no puzzle of the kind %q", kind)
		}
	}
	for _, theme := range analyze.Themes() {
		if withTheme(all, theme) == 0 {
			t.Errorf("no puzzle has the theme %s", theme)
		}
	}
}

func TestStarterIsGentle(t *testing.T) {
	_, pack := read(t, "starter")
	if len(pack) != 20 || withTheme(pack, "split")+withTheme(pack, "double-move") > 0 || pack[0].Difficulty != 1 || pack[19].Difficulty > 3 {
		t.Errorf("got %+v", pack)
	}
}

func TestEachPackIsRecordedOrderedAndVaried(t *testing.T) {
	for _, name := range puzzles.Names() {
		record, pack := read(t, name)
		if record.Title == "" || record.Generator == "" || record.Seed == nil || record.Unfinished || record.Options["count"] != fmt.Sprint(len(pack)) {
			t.Errorf("%s: pack.yaml says %+v", name, record)
		}
		if !slices.IsSortedFunc(pack, func(a, b puzzle.Puzzle) int { return a.Difficulty - b.Difficulty }) {
			t.Errorf("%s does not run from easy to hard", name)
		}
		if forced := withTheme(pack, "forced-block"); forced*10 > len(pack) {
			t.Errorf("%s has %d forced blocks", name, forced)
		}
		if len(pack) >= 20 {
			checkVariety(t, name, pack)
		}
	}
}

func checkVariety(t *testing.T, name string, pack []puzzle.Puzzle) {
	t.Helper()
	tiles, sides, wide, directions := map[int]bool{}, map[puzzle.Colour]bool{}, map[bool]bool{}, map[puzzle.Cell]bool{}
	for _, p := range pack {
		end, err := p.Position.Play(p.Solution...)
		if err != nil {
			t.Fatal(err)
		}
		line := end.Line()
		topLeft, bottomRight := p.Position.Bounds()
		tiles[len(p.Position.Tiles())], sides[p.Position.ToMove()] = true, true
		wide[bottomRight.Col-topLeft.Col > bottomRight.Row-topLeft.Row] = true
		directions[puzzle.Cell{Col: line[1].Col - line[0].Col, Row: line[1].Row - line[0].Row}] = true
	}
	if len(sides) < 2 || len(wide) < 2 || len(directions) < 4 || pack[0].Position.Placing() && len(tiles) < 3 {
		t.Errorf("%s has tile counts %v, sides %v, wide tables %v and directions %v", name, tiles, sides, wide, directions)
	}
}
