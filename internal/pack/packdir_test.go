package pack

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

const planned = 24

func thePack() puzzle.Pack {
	return puzzle.Pack{Title: "T", Generator: "1", Seed: new(uint64), Options: map[string]string{"count": "24"}}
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
func runUntil(t *testing.T, dir string, count int) *Writer {
	t.Helper()
	w, err := Open(dir, thePack())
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
func crash(t *testing.T, w *Writer) {
	t.Helper()
	w.journal.close()
	must(t, w.lock.file.Close())
}

func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	all, err := os.ReadDir(dir)
	must(t, err)
	for _, file := range all {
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
	for name, breakRun := range map[string]func(w *Writer, dir string){
		"stopped": func(w *Writer, _ string) { must(t, w.Close(false)) },
		"killed":  func(w *Writer, _ string) { crash(t, w) },
		"killed within a journal line": func(w *Writer, _ string) {
			_, err := w.journal.file.WriteString(`{"file":"abc`)
			must(t, err)
			crash(t, w)
		},
		"killed within a file": func(w *Writer, dir string) {
			crash(t, w)
			remove(dir, FileName(nth(19).ID))
			write(t, dir, ".fivefive-X.tmp", "format: 1\ntab")
		},
		"an early file is lost": func(w *Writer, dir string) { crash(t, w); remove(dir, FileName(nth(3).ID)) },
		"the journal is lost":   func(w *Writer, dir string) { must(t, w.Close(false)); remove(dir, journalFile) },
		"a write fails": func(w *Writer, _ string) {
			w.journal.close()
			if w.Add(nth(20), 21) == nil {
				t.Error("no error")
			}
			must(t, w.Close(false))
		},
		"killed before the journal was removed": func(w *Writer, dir string) {
			must(t, w.Close(false))
			must(t, runUntil(t, dir, planned).Close(true))
			write(t, dir, journalFile, "")
		},
		"a file of the finished pack is lost": func(w *Writer, dir string) {
			must(t, w.Close(false))
			must(t, runUntil(t, dir, planned).Close(true))
			remove(dir, FileName(nth(7).ID))
		},
	} {
		dir := filepath.Join(t.TempDir(), "new", "pack")
		breakRun(runUntil(t, dir, 20), dir)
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
	w, err := Open(dir, thePack())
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
			w, err := Open(dir, pack)
			must(t, err)
			must(t, w.Close(false))
		}
	}
	for message, prepare := range map[string]func(dir string){
		`such as "notes.txt"`:          func(dir string) { write(t, dir, "notes.txt", "mine"); write(t, dir, ".fivefive-X.tmp", "") },
		`such as "mine.yaml"`:          func(dir string) { must(t, runUntil(t, dir, 2).Close(false)); write(t, dir, "mine.yaml", "x") },
		"pack.yaml:1":                  func(dir string) { write(t, dir, puzzle.PackFile, "[") },
		`its count is "9"`:             other(func(p *puzzle.Pack) { p.Options["count"] = "9" }),
		`"gap", not unset`:             other(func(p *puzzle.Pack) { p.Options["theme"] = "gap" }),
		`its seed is "5"`:              other(func(p *puzzle.Pack) { *p.Seed = 5 }),
		`which this one cannot resume`: other(func(p *puzzle.Pack) { p.Generator = "0" }),
		`its title is`:                 other(func(p *puzzle.Pack) { p.Title = "U" }),
		"another run is writing": func(dir string) {
			w := runUntil(t, dir, 2)
			t.Cleanup(func() { must(t, w.Close(false)) })
		},
	} {
		dir := t.TempDir()
		prepare(dir)
		before := contents(t, dir)
		if _, err := Open(dir, thePack()); err == nil || !strings.Contains(err.Error(), message) {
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
	must(t, runUntil(t, dir, planned).Close(true))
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
		w, err := Open(dir, thePack())
		must(t, err)
		if _, err := ReadOwn(filepath.Join(dir, name)); err != nil {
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
	w.entries = make([]entry, MaxPuzzles)
	if err := w.Add(nth(0), 1); !errors.Is(err, ErrFull) {
		t.Errorf("got %v", err)
	}
	if _, err := os.Stat(w.Path(nth(0).Puzzle)); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the file was written: %v", err)
	}
	crash(t, w)
}

func TestAnotherVersionsFinishedPackIsLeftAsItIs(t *testing.T) {
	dir := t.TempDir()
	must(t, runUntil(t, dir, 2).Close(true))
	before, newer := contents(t, dir), thePack()
	newer.Generator = "2"
	w, err := Open(dir, newer)
	must(t, err)
	must(t, w.Close(true))
	if !w.Finished() || !maps.Equal(contents(t, dir), before) {
		t.Errorf("finished: %v; the folder holds %v", w.Finished(), contents(t, dir))
	}
}
