package pack

// Replacing pack.yaml is the one step that changes a pack, so a crash leaves the old pack
// or the new one. Files come before that step and go after it, and each is first named in
// a hidden journal. Whoever opens the pack next settles those that pack.yaml does not
// list: a run's puzzle is listed, and any other file goes back to where it came from.
//
// The journal goes when the edit ends. An unfinished pack keeps the lines of its run.

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"unicode/utf8"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

const journalFile = ".fivefive-journal"

// line is a line of the journal: a file that comes or goes, the state of a run, or both.
type line struct {
	File string `json:"file,omitempty"`
	Text string `json:"text,omitempty"` // of a new file
	Kept string `json:"kept,omitempty"` // the file's name among the removed ones

	// Only a run's lines have the rest.
	*generate.Place
	Engine solver.EngineName `json:"engine,omitempty"`
	Claims string            `json:"claims,omitempty"` // see claimsOf
	Listed bool              `json:"listed,omitempty"` // it has been, so only the user can have taken it out
	State  json.RawMessage   `json:"state,omitempty"`
}

type journal struct {
	run     []line
	state   json.RawMessage // of the run, after the last of its puzzles
	transit []line          // the files of an edit
}

func jsonLines[T any](values ...T) (data []byte) {
	for _, value := range values {
		encoded, _ := json.Marshal(value) // plain data
		data = append(append(data, encoded...), '\n')
	}
	return data
}

// readLines returns the lines of a file, if there is one, up to any that a crash left incomplete.
func readLines[T any](path string) (values []T, _ error) {
	data, err := os.ReadFile(path)
	for encoded := range bytes.Lines(data) {
		var value T
		if json.Unmarshal(encoded, &value) != nil {
			break
		}
		values = append(values, value)
	}
	if !exists(path) {
		return nil, nil
	}
	return values, err
}

// writeJournal depends only on how far a run has come, and not on how often it was broken.
func (e *Editor) writeJournal() error {
	lines, path := e.journal.transit, e.Path(journalFile)
	if e.stored.Unfinished && e.journal.state != nil {
		lines = slices.Concat(lines, e.journal.run, []line{{State: e.journal.state}})
	}
	if len(lines) > 0 {
		return WriteFile(path, jsonLines(lines...))
	}
	return os.RemoveAll(path)
}

func (e *Editor) appendToJournal(l line) error {
	file, err := os.OpenFile(e.Path(journalFile), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err == nil {
		_, err = file.Write(jsonLines(l))
		err = cmp.Or(err, file.Sync(), file.Close())
	}
	if err != nil {
		return cannotWrite(e.Path(journalFile), err)
	}
	return nil
}

// recover takes up what the journal says.
func (e *Editor) recover() error {
	lines, err := readLines[line](e.Path(journalFile))
	if err != nil || !exists(e.Path(journalFile)) {
		return err
	}
	listed := setOf(e.stored.Puzzles)
	for _, l := range lines {
		if l.File != "" && !filepath.IsLocal(l.File) {
			break
		}
		if l.Claims != "" && l.Text == "" { // version 0.2 left the text to the file
			text, err := os.ReadFile(e.Path(l.File))
			if l.Text = string(text); err != nil {
				break
			}
		}
		if l.State != nil {
			e.journal.state, l.State = l.State, nil
		}
		if l.Claims != "" && e.stored.Unfinished {
			l.Listed, l.Place = l.Listed || listed[l.File], cmp.Or(l.Place, new(generate.Place))
			e.journal.run = append(e.journal.run, l)
		} else if l.Claims == "" && l.File != "" {
			e.journal.transit = append(e.journal.transit, l)
		}
	}
	if err := e.settle(); err != nil {
		return err
	}
	e.listRun()
	return e.commit()
}

// settle clears away the files in transit that pack.yaml does not list.
func (e *Editor) settle() (failures error) {
	listed := setOf(e.stored.Puzzles)
	for _, l := range e.journal.transit {
		switch text, _ := os.ReadFile(e.Path(l.File)); {
		case listed[l.File] || !exists(e.Path(l.File)):
		case l.Kept != "":
			failures = errors.Join(failures, e.rename(l.File, keptFile(l.Kept)))
		case string(text) == l.Text:
			failures = errors.Join(failures, e.inFolder(l.File, func(root *os.Root) error { return root.Remove(l.File) }))
		}
	}
	e.journal.transit = nil // a failure is said once, and stops no later edit
	return errors.Join(failures, e.writeJournal())
}

// inFolder acts on a file through a root, out of which no name and no link leads.
func (e *Editor) inFolder(file string, act func(*os.Root) error) error {
	root, err := os.OpenRoot(e.Folder)
	if err == nil {
		err = cmp.Or(act(root), root.Close())
	}
	if err != nil {
		return cannotWrite(e.Path(file), err)
	}
	return nil
}

func (e *Editor) rename(from, to string) error {
	return e.inFolder(to, func(root *os.Root) error { return root.Rename(from, to) })
}

func (e *Editor) commit() error {
	steps, err := e.steps()
	if err != nil {
		return err
	}
	for _, step := range steps {
		if err := step(); err != nil {
			_ = e.settle() // else the next edit does
			return err
		}
	}
	return nil
}

// steps returns what a commit does, in order. A crash may come between any two. Whatever
// can be refused is refused here, before the first.
func (e *Editor) steps() (steps []func() error, _ error) {
	after := e.Contents.into(e.Pack)
	if len(after.Puzzles) > MaxPuzzles {
		return nil, ErrFull
	}
	writeAfter, err := e.packFileStep(after, len(e.journal.transit) > 0)
	if err != nil {
		return nil, err
	}
	steps = append(steps, e.writeRemovals)
	if len(e.journal.transit) > 0 {
		// A list must stand before any new file does, or the folder would count that file as its own.
		before := e.stored
		if e.packFile == "" && len(before.Puzzles) == 0 {
			before = Contents{{}}.into(after)
			before.Unfinished = before.Options != nil // so that the command that makes it can be repeated
		}
		writeBefore, err := e.packFileStep(before, true)
		if err != nil {
			return nil, err
		}
		steps = append(steps, writeBefore, e.writeJournal)
	}
	return append(steps, e.bringFiles, writeAfter, func() error {
		for i := range e.journal.run {
			e.journal.run[i].Listed = true
		}
		return errors.Join(e.settle(), e.forgetHeadings())
	}), nil
}

// packFileStep returns the step that makes pack.yaml say what is given. One that has no
// list gets none, unless it is asked for or the pack needs it.
func (e *Editor) packFileStep(pack puzzle.Pack, withList bool) (func() error, error) {
	withList = withList || e.hasList || pack.Chapters != nil || pack.Options != nil || !slices.Equal(pack.Puzzles, e.stored.Puzzles)
	if withList == e.hasList && reflect.DeepEqual(pack, e.stored) {
		return func() error { return nil }, nil
	}
	path, said := e.Path(cmp.Or(e.packFile, puzzle.PackFile)), pack
	if !withList {
		said.Puzzles = nil
	}
	if i := slices.IndexFunc(said.Puzzles, func(name string) bool { return !utf8.ValidString(name) }); i >= 0 {
		return nil, locale.Error("pack.file-name", "path", e.Path(said.Puzzles[i]))
	}
	data, err := os.ReadFile(path)
	if e.packFile == "" {
		data, err = said.Marshal()
	} else if err == nil {
		data, err = said.Amend(data)
	}
	return func() error {
		err := WriteFile(path, data)
		if err == nil {
			e.stored, e.hasList, e.packFile = pack, withList, cmp.Or(e.packFile, puzzle.PackFile)
		}
		return err
	}, about(path, err)
}

// bringFiles writes the new files and the amended ones, and fetches those that are restored.
func (e *Editor) bringFiles() error {
	listed, files := setOf(e.Files()), e.amended
	for _, l := range slices.Concat(e.journal.run, e.journal.transit) {
		switch {
		case l.Listed || !listed[l.File] || exists(e.Path(l.File)):
		case l.Kept == "":
			files = append(files, Output{e.Path(l.File), []byte(l.Text)})
		default:
			if err := e.rename(keptFile(l.Kept), l.File); err != nil {
				return err
			}
		}
	}
	e.amended = nil
	return WriteAll(files)
}
