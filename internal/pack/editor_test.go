package pack

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// beginEdit opens a folder of two puzzles, to remove the first and add a third.
func beginEdit(t *testing.T, packFile string) (e *Editor, dir, added string) {
	t.Helper()
	dir = t.TempDir()
	for name, content := range map[string]string{"a.yaml": "position: simple:g:B", "b.yaml": "position: simple:b:BG", puzzle.PackFile: packFile} {
		if content == "" {
			continue
		}
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	e, err := Edit(dir, os.DirFS(dir), false)
	if err != nil {
		t.Fatal(err)
	}
	if added, err = e.Create(puzzle.Puzzle{}); err != nil {
		t.Fatal(err)
	}
	e.Delete([]string{"a.yaml"})
	e.Contents.Insert(len(e.Contents)-1, 1, []string{added})
	return e, dir, added
}

func TestACrashAtAnyStepOfAnEditLeavesTheOldPackOrTheNew(t *testing.T) {
	for _, packFile := range []string{"", "title: T", "puzzles: [a.yaml, b.yaml]\nchapters: [{title: C, first: a.yaml}]"} {
		for done, more := 0, true; more; done++ {
			e, dir, added := beginEdit(t, packFile)
			steps, err := e.steps()
			for _, step := range steps[:done] {
				err = errors.Join(err, step())
			}
			if more = done < len(steps); err != nil {
				t.Fatal(err)
			}
			e.lock.release() // as the system does for a process that dies
			want := []string{"a.yaml", "b.yaml"}
			if done >= len(steps)-1 {
				want = []string{"b.yaml", added}
			}
			folder, err := puzzle.ReadFolder(os.DirFS(dir))
			if err != nil || !slices.Equal(folder.Files, want) || folder.Missing != nil {
				t.Fatalf("%q, after %d steps: %+v, %v; want %v", packFile, done, folder, err, want)
			}
			next, err := Edit(dir, os.DirFS(dir), false)
			if err != nil {
				t.Fatal(err)
			}
			next.Close()
			left, _ := filepath.Glob(filepath.Join(dir, "*"))
			if left = slices.DeleteFunc(left, func(path string) bool { return filepath.Base(path) == puzzle.PackFile }); len(left) != 2 {
				t.Errorf("%q, after %d steps, the next edit leaves %v", packFile, done, left)
			}
		}
	}
}

func TestAnEditIsRefusedWhileAnotherRunHoldsTheFolder(t *testing.T) {
	e, dir, _ := beginEdit(t, "")
	defer e.Close()
	if _, err := Edit(dir, os.DirFS(dir), false); err == nil {
		t.Error("two editors hold one folder")
	}
}
