package job

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

func TestNothingIsWrittenOnceTheEnginesDisagree(t *testing.T) {
	sound := pack.Item{Inline: true, Puzzle: puzzle.Puzzle{Position: testpos.Position("simple:b:GBBBB/GGG")}}
	target := pack.Target{Folder: filepath.Join(t.TempDir(), "new")}
	intake := Intake{Target: target, Items: slices.Values([]pack.Item{sound, {Err: solver.ErrDisagree}})}
	_, errAdd := AddToPack(t.Context(), Pool{Jobs: 1}, intake)
	_, errBuild := BuildPack(t.Context(), Pool{Jobs: 1}, intake)
	if _, err := os.Stat(target.Folder); err == nil || !errors.Is(errAdd, solver.ErrDisagree) || !errors.Is(errBuild, solver.ErrDisagree) {
		t.Errorf("got %v and %v, and for the folder %v", errAdd, errBuild, err)
	}
}

func TestAddingCanKeepChapters(t *testing.T) {
	target := pack.Target{Folder: t.TempDir()}
	intake := Intake{Target: target, Items: pack.Shipped(t.Context(), "course"), Count: 4, KeepChapters: true}
	if _, err := AddToPack(t.Context(), Pool{Jobs: 1}, intake); err != nil {
		t.Fatal(err)
	}
	made, _ := pack.Existing(target.Folder)
	for given := range intake.Items {
		want := given.Pack.Chapters[:2]
		if len(made.Chapters) != 2 || made.Chapters[1].Introduction != want[1].Introduction || made.Chapters[1].First != want[1].First {
			t.Errorf("got %+v, want %+v", made.Chapters, want)
		}
		break
	}
}
