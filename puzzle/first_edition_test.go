package puzzle_test

import (
	"os"
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// The folder is a pack of the first edition, as it was shipped. It is never edited.
func TestAPackOfTheFirstEditionOpensWhole(t *testing.T) {
	folder, err := puzzle.ReadFolder(os.DirFS("testdata/first-edition"))
	if err != nil || folder.Pack.Title != "Simple rule: wins in six" {
		t.Fatalf("%+v, %v", folder, err)
	}
	var ids []string
	for p, err := range folder.Puzzles(puzzle.ReadOptions{}) {
		if err != nil || p.WinIn != 6 || p.Unique != puzzle.LevelLine || len(p.Solution) != 11 || len(p.Game) != len(p.Position.Tiles()) {
			t.Fatalf("%+v, %v", p, err)
		}
		ids = append(ids, p.Position.ID())
	}
	if want := []string{"e43gvy1sws62", "jxkwmtrzgpph", "xneatyywpw7b"}; !slices.Equal(ids, want) {
		t.Errorf("got %v, want %v", ids, want)
	}
}
