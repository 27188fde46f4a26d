package pack

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

const planned = 18 // a run that breaks two before the end has a puzzle that is not listed yet

func thePack() puzzle.Pack {
	return puzzle.Pack{Title: "T", Generator: "1", Seed: new(uint64), Options: map[string]string{"count": "18"}}
}

// nth returns the puzzle that the pretended run finds at a step. The writer proves nothing, so any position will do.
func nth(step int) generate.Graded {
	p := testpos.NewSource(uint64(step)).Game(puzzle.Advanced, puzzle.TileSet{}, 8)
	return generate.Graded{Puzzle: puzzle.Puzzle{Position: p, ID: p.ID()}, Rank: step % 5}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// runUntil opens the folder, and adds puzzles until it has so many. The state is the next step.
func runUntil(t *testing.T, dir string, count int) *Run {
	t.Helper()
	w, err := Start(t.Context(), Target{Folder: dir}, thePack())
	must(t, err)
	step := 0
	kept, err := w.Resume(&step)
	must(t, err)
	if len(kept) != step {
		t.Fatalf("resumed at step %d with %d puzzles", step, len(kept))
	}
	for ; step < count && !w.Finished(); step++ {
		must(t, w.Add(nth(step), step+1))
	}
	return w
}

// crash lets go of the folder as a killed process does, without tidying up.
func crash(t *testing.T, w *Run) {
	t.Helper()
	must(t, w.lock.Close())
}

func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	all, err := os.ReadDir(dir)
	must(t, err)
	for _, file := range all {
		if file.IsDir() {
			continue
		}
		data, err := os.ReadFile(filepath.Join(dir, file.Name()))
		must(t, err)
		files[file.Name()] = string(data)
	}
	return files
}

func write(t *testing.T, dir, name, text string) {
	t.Helper()
	must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
}

func TestEveryBreakEndsInTheSameBytes(t *testing.T) {
	unbroken := t.TempDir()
	must(t, runUntil(t, unbroken, planned).Close(true))
	want := contents(t, unbroken)
	if len(want) != planned+1 {
		t.Fatalf("the folder holds %d files", len(want))
	}
	remove := func(dir, name string) { must(t, os.Remove(filepath.Join(dir, name))) }
	for name, breakRun := range map[string]func(w *Run, dir string){
		"stopped": func(w *Run, _ string) { must(t, w.Close(false)) },
		"killed":  func(w *Run, _ string) { crash(t, w) },
		"killed within a journal line": func(w *Run, dir string) {
			write(t, dir, journalFile, contents(t, dir)[journalFile]+`{"file":"abc`)
			crash(t, w)
		},
		"killed within a file": func(w *Run, dir string) {
			crash(t, w)
			remove(dir, FileName(nth(planned-3).ID))
			write(t, dir, stagePrefix+"X", "format: 1\ntab")
		},
		"an early file is lost": func(w *Run, dir string) { crash(t, w); remove(dir, FileName(nth(3).ID)) },
		"the journal is lost":   func(w *Run, dir string) { must(t, w.Close(false)); remove(dir, journalFile) },
		"a write fails": func(w *Run, dir string) {
			remove(dir, journalFile)
			must(t, os.Mkdir(filepath.Join(dir, journalFile), 0o777))
			if w.Add(nth(planned-2), planned-1) == nil {
				t.Error("no error")
			}
			remove(dir, journalFile)
			must(t, w.Close(false))
		},
		"killed before the journal was removed": func(w *Run, dir string) {
			must(t, w.Close(false))
			must(t, runUntil(t, dir, planned).Close(true))
			write(t, dir, journalFile, "")
		},
		"a file of the finished pack is lost": func(w *Run, dir string) {
			must(t, w.Close(false))
			must(t, runUntil(t, dir, planned).Close(true))
			remove(dir, FileName(nth(7).ID))
		},
	} {
		dir := filepath.Join(t.TempDir(), "new", "pack")
		breakRun(runUntil(t, dir, planned-2), dir)
		crashed := runUntil(t, dir, 2) // and broken once more, before it has caught up
		if crashed.Finished() {
			must(t, crashed.Close(true))
		} else {
			crash(t, crashed)
		}
		must(t, runUntil(t, dir, planned).Close(true))
		if got := contents(t, dir); !maps.Equal(got, want) {
			t.Errorf("%s: got %d files, and pack.yaml:\n%s", name, len(got), got[puzzle.PackFile])
		}
	}
}

func TestNotedStateIsResumed(t *testing.T) {
	dir := t.TempDir()
	w := runUntil(t, dir, 2)
	must(t, w.Note(77))
	must(t, w.Close(false))
	w, err := Start(t.Context(), Target{Folder: dir}, thePack())
	must(t, err)
	var step int
	if kept, err := w.Resume(&step); err != nil || len(kept) != 2 || step != 77 {
		t.Errorf("%d puzzles, step %d, %v", len(kept), step, err)
	}
	must(t, w.Close(false))
}

func TestRefusalsChangeNothing(t *testing.T) {
	other := func(change func(*puzzle.Pack)) func(string) {
		return func(dir string) {
			pack := thePack()
			change(&pack)
			w, err := Start(t.Context(), Target{Folder: dir}, pack)
			must(t, err)
			must(t, w.Close(false))
		}
	}
	for message, prepare := range map[string]func(dir string){
		`such as "notes.txt"`: func(dir string) { write(t, dir, "notes.txt", "mine") },
		"pack.yaml:1":         func(dir string) { write(t, dir, puzzle.PackFile, "[") },
		`its count is "9"`:    other(func(p *puzzle.Pack) { p.Options["count"] = "9" }),
		`"gap", not unset`:    other(func(p *puzzle.Pack) { p.Options["theme"] = "gap" }),
		`its seed is "5"`:     other(func(p *puzzle.Pack) { *p.Seed = 5 }),
		"another run is writing": func(dir string) {
			w := runUntil(t, dir, 2)
			t.Cleanup(func() { must(t, w.Close(false)) })
		},
	} {
		dir := t.TempDir()
		prepare(dir)
		before := contents(t, dir)
		if _, err := Start(t.Context(), Target{Folder: dir}, thePack()); err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("got %v, want %q", err, message)
		}
		if !maps.Equal(contents(t, dir), before) {
			t.Errorf("%s: the folder was changed", message)
		}
	}
}

func TestTheUsersEditsAreKept(t *testing.T) {
	dir := t.TempDir()
	must(t, runUntil(t, dir, 3).Close(false))
	files, edited := contents(t, dir), FileName(nth(1).ID)
	write(t, dir, edited, files[edited]+"title: Mine\n")
	write(t, dir, puzzle.PackFile, files[puzzle.PackFile]+"x-by: me\n")
	write(t, dir, ".DS_Store", "hidden")
	must(t, os.Remove(filepath.Join(dir, journalFile))) // so that every puzzle is added again
	must(t, runUntil(t, dir, 4).Close(true))
	files = contents(t, dir)
	if !strings.Contains(files[edited], "Mine") || !strings.Contains(files[puzzle.PackFile], "x-by: me") || files[".DS_Store"] != "hidden" {
		t.Errorf("an edit is lost:\n%s%s", files[edited], files[puzzle.PackFile])
	}
}

func TestAFileThatHoldsSomethingElseIsNotOverwritten(t *testing.T) {
	dir := t.TempDir()
	must(t, runUntil(t, dir, 1).Close(false))
	name := FileName(nth(0).ID)
	write(t, dir, name, "position: simple:g:B\n")
	must(t, os.Remove(filepath.Join(dir, journalFile)))
	w := runUntil(t, dir, 0)
	if err := w.Add(nth(0), 1); err == nil || !strings.Contains(err.Error(), "no longer holds its puzzle") {
		t.Errorf("got %v", err)
	}
	must(t, w.Close(false))
	if got := contents(t, dir)[name]; got != "position: simple:g:B\n" {
		t.Errorf("the file now holds %q", got)
	}
}

func TestAnEditedClaimIsNotResumed(t *testing.T) {
	for _, claim := range []string{"win_in: 2", "unique: strict", "solution: [a1=h]", "game: [a1=h]"} {
		dir := t.TempDir()
		must(t, runUntil(t, dir, 2).Close(false))
		name := FileName(nth(1).ID)
		write(t, dir, name, contents(t, dir)[name]+claim+"\n")
		w, err := Start(t.Context(), Target{Folder: dir}, thePack())
		must(t, err)
		if err := w.verify(name, ""); err != nil {
			t.Errorf("%s: the edit should leave a readable file: %v", claim, err)
		}
		if _, err := w.Resume(new(int)); err == nil || !strings.Contains(err.Error(), "as it was proved") {
			t.Errorf("%s: got %v", claim, err)
		}
		must(t, w.Close(false))
	}
}

func TestTheLargestPackCanBeListed(t *testing.T) {
	pack := thePack()
	for i := range MaxPuzzles {
		pack.Puzzles = append(pack.Puzzles, FileName(strings.Repeat("0", 8)+string([]byte{'a' + byte(i%16), 'a' + byte(i>>4%16), 'a' + byte(i>>8%16), 'a' + byte(i>>12)})))
	}
	_, err := pack.Marshal()
	must(t, err)

	w := runUntil(t, t.TempDir(), 0)
	w.run = make([]line, MaxPuzzles)
	if err := w.Add(nth(0), 1); !errors.Is(err, ErrFull) {
		t.Errorf("got %v", err)
	}
	if _, err := os.Stat(w.PathOf(nth(0).Puzzle)); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the file was written: %v", err)
	}
	crash(t, w)
}

func TestAnotherVersionsFinishedPackIsLeftAsItIs(t *testing.T) {
	dir := t.TempDir()
	must(t, runUntil(t, dir, 2).Close(true))
	before, newer := contents(t, dir), thePack()
	newer.Generator = "2"
	w, err := Start(t.Context(), Target{Folder: dir}, newer)
	must(t, err)
	must(t, w.Close(true))
	if !w.Finished() || !maps.Equal(contents(t, dir), before) {
		t.Errorf("finished: %v; the folder holds %v", w.Finished(), contents(t, dir))
	}
}

func TestAnUnfinishedPackKeepsItsEditsWhenItIsResumed(t *testing.T) {
	dir := t.TempDir()
	must(t, runUntil(t, dir, 6).Close(false))
	var arranged []string
	must(t, Edit(t.Context(), Target{Folder: dir}, func(e *Editor) error {
		e.Remove(filesOf(t, e, nth(2).ID))
		_, err := e.Put(filesOf(t, e, "5"), Destination{Number: 1})
		err = errors.Join(err, e.SetChapter("Later", "3", Words{}))
		e.SetPack(Words{Title: new("Mine")})
		arranged = e.Files()
		return err
	}))
	crash(t, runUntil(t, dir, planned-2))
	w := runUntil(t, dir, planned)
	if w.Holds(nth(2).Puzzle) || !w.Holds(nth(planned-1).Puzzle) {
		t.Error("Holds is wrong")
	}
	must(t, w.Close(true))
	folder, err := puzzle.ReadFolder(os.DirFS(dir))
	must(t, err)
	if p := folder.Pack; len(folder.Files) != planned-1 || !slices.Equal(folder.Files[:5], arranged) || folder.Unlisted != nil ||
		p.Title != "Mine" || p.Chapters[0].First != arranged[2] || p.Unfinished {
		t.Errorf("got %+v in %+v", folder, p)
	}
}

// The sample was left by version 0.2.0, killed. It never changes.
func TestAPackThatTheLastReleaseLeftHalfMadeIsResumed(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/half-made")))
	header, _ := Existing(dir)
	header.Generator = "later"
	w, err := Start(t.Context(), Target{Folder: dir}, header)
	must(t, err)
	var state map[string]any
	kept, err := w.Resume(&state)
	must(t, err)
	if len(kept) != 3 || len(state) == 0 || kept[0].Rank == 0 {
		t.Fatalf("%d puzzles, and the state %v", len(kept), state)
	}
	must(t, errors.Join(w.Add(nth(0), state), w.Close(true)))
	if folder, err := puzzle.ReadFolder(os.DirFS(dir)); err != nil || len(folder.Files) != 4 || len(contents(t, dir)) != 5 {
		t.Errorf("got %+v, %v", folder, err)
	}
}
