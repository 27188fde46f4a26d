// Package packdir writes a pack into a folder so that no crash, full disk or second
// run can spoil it, and so that a broken run can be resumed. An [Editor] changes a pack
// in place as safely.
//
// The order of writing is what makes a [Writer] safe. First comes pack.yaml, which says whose
// folder this is. Then, for each puzzle, a line is added to a hidden journal before
// the puzzle's file appears, whole. So every file in the folder is named by pack.yaml
// or by the journal, and anything else is the user's. The journal goes once the
// pack is finished.
package pack

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// MaxPuzzles is the most that a pack holds: its list must fit the limit on a document.
const MaxPuzzles = 40_000

// ErrFull is the error for a puzzle that would be one more than [MaxPuzzles].
var ErrFull = fmt.Errorf("a pack holds at most %d puzzles", MaxPuzzles)

// Writer adds puzzles to a pack. It holds the folder's lock until it is closed.
type Writer struct {
	dir      string
	lock     *lock
	pack     puzzle.Pack // as last written; its list may hold files that are not among the entries
	journal  *journal
	entries  []entry
	added    map[string]bool
	state    json.RawMessage
	noted    time.Time
	listed   int // how many entries there were when pack.yaml was last written
	arranged Contents
}

// Open starts the given pack in a new or empty folder, or resumes it in a folder that
// holds part of it. Any other folder is refused, and left as it is.
func Open(dir string, pack puzzle.Pack) (*Writer, error) {
	pack.Unfinished = true
	if _, err := pack.Marshal(); err != nil {
		return nil, err
	}
	if err := refuseForeign(dir); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, fmt.Errorf("cannot make the folder %s: %w", dir, text.WithoutPath(err))
	}
	held, err := acquire(dir)
	if err != nil {
		return nil, err
	}
	w := &Writer{dir: dir, lock: held, pack: pack, added: map[string]bool{}, noted: time.Now()}
	if err := w.start(); err != nil {
		held.release()
		return nil, err
	}
	return w, nil
}

func (w *Writer) start() error {
	found, err := inspect(w.dir)
	if err != nil {
		return err
	}
	if err := found.mustBe(w.pack); err != nil {
		return err
	}
	found.removeLitter()
	if found.pack != nil {
		w.pack = *found.pack
	}
	if found.finished() {
		return nil
	}
	w.pack.Unfinished, w.pack.Puzzles = true, found.owned()
	w.entries, w.state = found.intact()
	for _, e := range w.entries {
		w.added[e.File] = true
	}
	if err := w.list(); err != nil {
		return err
	}
	w.journal, err = startJournal(w.dir, w.entries, w.state)
	return err
}

// Finished reports whether the pack was complete when it was opened. Nothing can then be added.
func (w *Writer) Finished() bool { return w.journal == nil }

// Files returns the paths of the pack's puzzle files, from easy to hard.
func (w *Writer) Files() []string {
	paths := w.listing()
	for i, name := range paths {
		paths[i] = filepath.Join(w.dir, name)
	}
	return paths
}

// Resume returns the puzzles that a broken run had added, in its order, and fills in
// the state that it gave last. For a new pack it returns none, and leaves state alone.
func (w *Writer) Resume(state any) ([]puzzle.Puzzle, error) {
	if w.state != nil {
		if err := json.Unmarshal(w.state, state); err != nil {
			return nil, fmt.Errorf("%s is damaged: %w", filepath.Join(w.dir, journalFile), err)
		}
	}
	kept := make([]puzzle.Puzzle, len(w.entries))
	for i, e := range w.entries {
		var err error
		if kept[i], err = w.readBack(e); err != nil {
			return nil, err
		}
	}
	return kept, nil
}

// readBack reads the file of an entry, which must still claim what was proved.
func (w *Writer) readBack(e entry) (puzzle.Puzzle, error) {
	path := filepath.Join(w.dir, e.File)
	p, err := ReadOwn(path)
	if err == nil && claimsOf(p) != e.Claims {
		err = spoilt(path)
	}
	return p, err
}

// Path returns the path of a puzzle's file.
func (w *Writer) Path(p puzzle.Puzzle) string { return filepath.Join(w.dir, FileName(p.Position.ID())) }

// Add writes a puzzle. The state, which may be nil, is what a
// resumed run needs to go on from here. A file that an earlier run wrote for the same
// puzzle is left as it is, with any title that the user has given it since.
func (w *Writer) Add(p generate.Graded, state any) error {
	e := entry{File: FileName(p.ID), Rank: p.Rank, Difficulty: p.Difficulty, Themes: p.Themes, Claims: claimsOf(p.Puzzle)}
	path := filepath.Join(w.dir, e.File)
	if w.added[e.File] {
		return nil
	}
	if len(w.entries) >= MaxPuzzles {
		return ErrFull
	}
	data, err := p.Marshal()
	if err != nil {
		return err
	}
	encoded, err := json.Marshal(state)
	if err != nil {
		return err
	}
	if err := w.journal.add(journalLine{e, encoded}); err != nil {
		return err
	}
	if _, err = os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		err = WriteFile(path, data)
	} else {
		_, err = w.readBack(e)
	}
	if err != nil {
		return err
	}
	w.entries, w.added[e.File], w.state = append(w.entries, e), true, encoded
	if len(w.entries) > w.listed+w.listed/16 { // so a long list is rewritten seldom
		err = w.list()
	}
	return err
}

// Note takes the state of a run that has gone on without a new puzzle. It reaches the
// disk about once a second, which bounds the work that a crash can lose.
func (w *Writer) Note(state any) (err error) {
	if w.state, err = json.Marshal(state); err != nil || time.Since(w.noted) < time.Second {
		return err
	}
	w.noted = time.Now()
	return w.journal.add(journalLine{State: w.state})
}

// Arrange gives the order and the chapters in which Close lists the puzzles that were added.
func (w *Writer) Arrange(contents Contents) { w.arranged = contents }

// Close lists the puzzles in pack.yaml, and frees the folder. A pack that is not
// finished keeps its journal, to be resumed.
func (w *Writer) Close(finished bool) error {
	defer w.lock.release()
	if !w.Finished() {
		w.journal.close()
		w.pack.Unfinished = !finished
		if err := w.list(); err != nil {
			return err
		}
	}
	if w.pack.Unfinished {
		return writeJournal(w.dir, w.entries, w.state)
	}
	return removeJournal(w.dir)
}

// Abandon is Close for a pack that will not be finished. If it holds nothing, the folder is left empty, and free for another.
func (w *Writer) Abandon() error {
	if len(w.listing()) > 0 || w.Finished() {
		return w.Close(false)
	}
	defer w.lock.release()
	w.journal.close()
	return errors.Join(removeJournal(w.dir), os.Remove(filepath.Join(w.dir, puzzle.PackFile)))
}

func (w *Writer) list() error {
	w.pack.Puzzles, w.listed = w.listing(), len(w.entries)
	if w.pack.Chapters = nil; w.arranged != nil {
		// Files of an earlier run, which this one has left out, stay at the end.
		others := Contents{{Files: w.pack.Puzzles}}
		others.Remove(w.arranged.Files())
		w.arranged.Into(&w.pack)
		w.pack.Puzzles = append(w.pack.Puzzles, others.Files()...)
	}
	data, err := w.pack.Marshal()
	if err != nil {
		return err
	}
	return WriteFile(filepath.Join(w.dir, puzzle.PackFile), data)
}

// listing returns the entries from easy to hard, and then the files from an earlier
// run that this one has not come to yet.
func (w *Writer) listing() []string {
	var names []string
	ordered := slices.Clone(w.entries)
	generate.Order(ordered, entry.place)
	for _, e := range ordered {
		names = append(names, e.File)
	}
	for _, name := range w.pack.Puzzles {
		if !w.added[name] {
			names = append(names, name)
		}
	}
	return names
}
