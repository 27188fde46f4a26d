package pack

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"sync"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

func folderWith(t *testing.T, packFile string, names ...string) Target {
	t.Helper()
	dir := t.TempDir()
	for i, name := range names {
		write(t, dir, name, "position: "+nth(100+i).Position.String())
	}
	if packFile != "" {
		write(t, dir, puzzle.PackFile, packFile)
	}
	return Target{Folder: dir}
}

func filesOf(t *testing.T, e *Editor, words ...string) []string {
	t.Helper()
	files, err := e.Find(words...)
	must(t, err)
	return files
}

func TestACrashAtAnyStepOfAnEditLeavesTheOldPackOrTheNew(t *testing.T) {
	for _, packFile := range []string{"", "title: T", "puzzles: [a.yaml, b.yaml]\nchapters: [{title: C, first: a.yaml}]"} {
		for done, more := 0, true; more; done++ {
			target := folderWith(t, packFile, "a.yaml", "b.yaml")
			e, err := open(t.Context(), target, false)
			must(t, err)
			added, errAdd := e.Add(nth(0).Puzzle)
			e.Remove(filesOf(t, e, "a"))
			steps, err := e.steps()
			must(t, errors.Join(errAdd, err))
			for _, step := range steps[:done] {
				must(t, step())
			}
			more = done < len(steps)
			must(t, e.lock.Close()) // as the system does for a process that dies
			want, removed := []string{"a.yaml", "b.yaml"}, 0
			if done >= len(steps)-1 {
				want, removed = []string{"b.yaml", added}, 1
			}
			folder, err := puzzle.ReadFolder(os.DirFS(target.Folder))
			if err != nil || !slices.Equal(folder.Files, want) || folder.Missing != nil {
				t.Fatalf("%q, after %d steps: %+v, %v; want %v", packFile, done, folder, err, want)
			}
			must(t, Edit(t.Context(), target, func(e *Editor) error {
				if len(e.Removed()) != removed {
					t.Errorf("%q, after %d steps, these can be restored: %v", packFile, done, e.Removed())
				}
				return nil
			}))
			left := contents(t, target.Folder)
			if delete(left, puzzle.PackFile); len(left) != 2 {
				t.Errorf("%q, after %d steps, the next edit leaves %v", packFile, done, left)
			}
		}
	}
}

func TestWritersAtOnceLoseNothing(t *testing.T) {
	const writers = 12
	target := Target{Folder: filepath.Join(t.TempDir(), "new")}
	var group sync.WaitGroup
	for i := range writers {
		group.Go(func() {
			for _, puzzles := range [][]puzzle.Puzzle{nil, {nth(i).Puzzle, nth(0).Puzzle}} {
				if err := EditOrCreate(t.Context(), target, func(e *Editor) (failures error) {
					for _, p := range puzzles {
						_, err := e.Add(p)
						failures = errors.Join(failures, err)
					}
					return failures
				}); err != nil {
					t.Error(err)
				}
			}
		})
	}
	group.Wait()
	if pack, _ := Existing(target.Folder); len(pack.Puzzles) != writers || len(contents(t, target.Folder)) != writers+1 {
		t.Errorf("the pack lists %v", pack.Puzzles)
	}
}

func TestWaitingForAPackEndsWithTheContext(t *testing.T) {
	target := folderWith(t, "", "a.yaml")
	must(t, Edit(t.Context(), target, func(*Editor) error {
		ctx, stop := context.WithTimeout(t.Context(), 3*lockRetry)
		defer stop()
		if err := Edit(ctx, target, func(*Editor) error { return nil }); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("a second editor gets %v", err)
		}
		return nil
	}))
}

func TestRestoringUndoesRemovalsToTheByte(t *testing.T) {
	const list = "chapters:\n- title: A\n  first: 2.yaml\n- title: B\n  first: 5.yaml\npuzzles:\n- 1.yaml\n- 2.yaml\n- 3.yaml\n- 4.yaml\n- 5.yaml\n- 6.yaml\n- 7.yaml\n"
	source := testpos.NewSource(1)
	for range testpos.Rounds(4) {
		target := folderWith(t, list, "1.yaml", "2.yaml", "3.yaml", "4.yaml", "5.yaml", "6.yaml", "7.yaml")
		before := contents(t, target.Folder)
		for round := range 6 {
			must(t, Edit(t.Context(), target, func(e *Editor) (err error) {
				if place := func() string { return strconv.Itoa(1 + source.IntN(len(e.Files()))) }; round < 3 {
					e.Remove(filesOf(t, e, place(), place()))
				} else {
					_, err = e.Restore(nil)
				}
				return err
			}))
		}
		if after := contents(t, target.Folder); !maps.Equal(after, before) {
			t.Fatalf("pack.yaml is now:\n%s", after[puzzle.PackFile])
		}
	}
}

func TestRestoringUndoesTheEndOfAChapter(t *testing.T) {
	const list = "chapters:\n- title: A\n  first: \"\"\n- title: B\n  introduction: Mine\n  first: 1.yaml\n  x-by: me\n- title: C\n  first: 3.yaml\npuzzles:\n- 1.yaml\n- 2.yaml\n- 3.yaml\n"
	for _, chapter := range []string{"A", "B", "C"} {
		for _, puzzles := range [][]string{nil, {"1"}, {"2-3"}, {"1-3"}} {
			target := folderWith(t, list, "1.yaml", "2.yaml", "3.yaml")
			before, _ := Existing(target.Folder)
			must(t, Edit(t.Context(), target, func(e *Editor) error {
				e.Remove(filesOf(t, e, puzzles...))
				_, err := e.EndChapter(chapter)
				return err
			}))
			must(t, Edit(t.Context(), target, func(e *Editor) error { _, err := e.Restore(nil); return err }))
			if after, _ := Existing(target.Folder); !reflect.DeepEqual(after, before) {
				t.Errorf("without %s and %v, and back: %+v", chapter, puzzles, after)
			}
		}
	}
}

func TestARemovedFileIsNeverReplacedNorRestoredTwice(t *testing.T) {
	target := folderWith(t, "", "a.yaml")
	notices := 0
	target.Notice = func(error) { notices++ }
	add := func(e *Editor) error { _, err := e.Add(nth(0).Puzzle); return err }
	remove := func(e *Editor) error { e.Remove(filesOf(t, e, "2")); return nil }
	restore := func(e *Editor) error {
		files, err := e.Restore([]string{nth(0).ID, nth(0).ID + "-2.yaml"})
		if len(files) != 1 || notices != 1 {
			t.Errorf("restored %v, with %d notices", files, notices)
		}
		return err
	}
	for _, change := range []func(*Editor) error{add, remove, add, remove, restore} {
		must(t, Edit(t.Context(), target, change))
	}
}

func TestADuplicateThatWasRemovedComesBack(t *testing.T) {
	target := folderWith(t, "", "a.yaml")
	write(t, target.Folder, "b.yaml", contents(t, target.Folder)["a.yaml"])
	must(t, Edit(t.Context(), target, func(e *Editor) error { e.Remove(filesOf(t, e, "2")); return nil }))
	must(t, Edit(t.Context(), target, func(e *Editor) error { _, err := e.Restore(nil); return err }))
	if pack, _ := Existing(target.Folder); !slices.Equal(pack.Puzzles, []string{"a.yaml", "b.yaml"}) {
		t.Errorf("got %v", pack.Puzzles)
	}
}

func TestReorderSortsWithinChapters(t *testing.T) {
	target := folderWith(t, "puzzles: [a, b, c, d, e]\nchapters: [{title: C, first: d}]")
	must(t, Edit(t.Context(), target, func(e *Editor) error {
		e.Reorder([]string{"e", "c", "x", "d", "a", "c"})
		return nil
	}))
	if got, want := contents(t, target.Folder)[puzzle.PackFile], "puzzles: [c, b, a, e, d]\nchapters: [{title: C, first: e}]\n"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestNamesMatchHoweverTheirAccentsAreStored(t *testing.T) {
	const composed, decomposed = "\u00e9t\u00e9", "e\u0301te\u0301"
	target := folderWith(t, fmt.Sprintf("puzzles: [a.yaml, %s.yaml]\nchapters: [{title: %s, first: a.yaml}]", composed, decomposed), "a.yaml", decomposed+".yaml")
	for _, name := range []string{composed, composed + ".yaml", filepath.Join(target.Folder, composed+".yaml")} {
		must(t, Edit(t.Context(), target, func(e *Editor) error { _, err := e.Put(filesOf(t, e, name), Destination{composed, 1}); return err }))
	}
	if pack, _ := Existing(target.Folder); len(pack.Chapters) != 1 || pack.Puzzles[1] != "a.yaml" {
		t.Errorf("got %+v", pack)
	}
}
