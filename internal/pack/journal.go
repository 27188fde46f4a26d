package pack

// Replacing pack.yaml is the one step that changes a pack, so a crash leaves the old pack
// or the new one. Files come before that step and go after it, and each is first named in
// a hidden journal. Whoever opens the pack next settles those that pack.yaml does not
// list: a run's puzzle is listed, and any other file goes back to where it came from.
//
// The journal goes when the edit ends. An unfinished pack keeps the lines of its run.

import (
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

// writeJournal depends only on how far a run has come, and not on how often it was broken.
func (e *Editor) writeJournal() error {
	lines := e.transit
	if e.stored.Unfinished && e.state != nil {
		lines = slices.Concat(lines, e.run, []line{{State: e.state}})
	}
	return writeLines(e.Path(journalFile), lines)
}

// recover takes up what the journal says.
func (e *Editor) recover() error {
	lines, err := readLines[line](e.Path(journalFile))
	if err != nil || !exists(e.Path(journalFile)) {
		return err
	}
	listed := setOf(e.stored.Puzzles)
	for _, l := range lines {
		if l.Claims != "" && l.Text == "" && filepath.IsLocal(l.File) { // version 0.2 left the text to the file
			text, _ := os.ReadFile(e.Path(l.File))
			l.Text = string(text)
		}
		if l.File != "" && (!filepath.IsLocal(l.File) || l.Text+l.Kept == "") {
			break
		}
		if l.State != nil {
			e.state, l.State = l.State, nil
		}
		if l.Claims != "" && e.stored.Unfinished {
			l.Listed, l.Place = l.Listed || listed[l.File], cmp.Or(l.Place, new(generate.Place))
			e.run = append(e.run, l)
		} else if l.Claims == "" && l.File != "" {
			e.transit = append(e.transit, l)
		}
	}
	return e.commit()
}

func (e *Editor) commit() error {
	steps, err := e.steps()
	for i := 0; i < len(steps) && err == nil; i++ {
		if err = steps[i](); err != nil {
			_ = e.settle() // else the next edit does
		}
	}
	return err
}

// steps returns what a commit does, in order. A crash may come between any two. Whatever
// can be refused is refused here, before the first.
func (e *Editor) steps() ([]func() error, error) {
	e.listRun()
	before, after := e.stored, e.Contents.Into(e.Pack)
	if len(after.Puzzles) > MaxPuzzles {
		return nil, ErrFull
	}
	if e.packFile == "" && len(before.Puzzles) == 0 && len(e.transit) > 0 {
		before = Contents{{}}.Into(after)
		before.Unfinished = before.Options != nil // so that the command that makes it can be repeated
	}
	// A list must stand before any new file does, or the folder would count that file as its own.
	writeBefore, errBefore := e.packFileStep(before)
	writeAfter, errAfter := e.packFileStep(after)
	finish := func() error {
		for i := range e.run {
			e.run[i].Listed = true
		}
		return e.settle()
	}
	return []func() error{e.writeRemovals, writeBefore, e.writeJournal, e.bringFiles, writeAfter, finish}, cmp.Or(errAfter, errBefore)
}

// packFileStep returns the step that makes pack.yaml say what is given. One that has no
// list gets none, unless the pack needs it.
func (e *Editor) packFileStep(pack puzzle.Pack) (func() error, error) {
	withList := e.hasList || len(e.transit) > 0 || pack.Chapters != nil || pack.Options != nil || !slices.Equal(pack.Puzzles, e.stored.Puzzles)
	if withList == e.hasList && reflect.DeepEqual(pack, e.stored) {
		return func() error { return nil }, nil
	}
	name, said := cmp.Or(e.packFile, puzzle.PackFile), pack
	if !withList {
		said.Puzzles = nil
	}
	if i := slices.IndexFunc(said.Puzzles, func(name string) bool { return !utf8.ValidString(name) }); i >= 0 {
		return nil, locale.Error("pack.file-name", "path", e.Path(said.Puzzles[i]))
	}
	data, err := os.ReadFile(e.Path(name))
	if e.packFile == "" {
		data, err = said.Marshal()
	} else if err == nil {
		data, err = said.Amend(data)
	}
	return func() error {
		err := WriteFile(e.Path(name), data)
		if err == nil {
			e.stored, e.hasList, e.packFile = pack, withList, name
		}
		return err
	}, about(e.Path(name), err)
}

// bringFiles writes the new files and the amended ones, and fetches those that are restored.
func (e *Editor) bringFiles() error {
	listed, files := setOf(e.Files()), e.amended
	for _, l := range slices.Concat(e.run, e.transit) {
		switch {
		case l.Listed || !listed[l.File] || exists(e.Path(l.File)):
		case l.Kept == "":
			files = append(files, Output{e.Path(l.File), []byte(l.Text)})
		default:
			if err := e.moveFile(keptFile(l.Kept), l.File); err != nil {
				return err
			}
		}
	}
	return WriteAll(files)
}

// settle clears away the files in transit that pack.yaml does not list, and then the records that have served.
func (e *Editor) settle() (failures error) {
	listed := setOf(e.stored.Puzzles)
	for _, l := range e.transit {
		switch text, _ := os.ReadFile(e.Path(l.File)); {
		case listed[l.File] || !exists(e.Path(l.File)):
		case l.Kept != "":
			failures = errors.Join(failures, e.moveFile(l.File, keptFile(l.Kept)))
		case string(text) == l.Text:
			failures = errors.Join(failures, e.moveFile(l.File, ""))
		}
	}
	e.transit, e.removals = nil, slices.DeleteFunc(e.removals, e.spent) // a failure is said once, and stops no later edit
	return errors.Join(failures, e.writeJournal(), e.writeRemovals())
}

// moveFile renames a file or, for no new name, deletes it. It acts through a root, out of which no name and no link leads.
func (e *Editor) moveFile(from, to string) error {
	root, err := os.OpenRoot(e.Folder)
	if err != nil {
		return err
	} else if to == "" {
		return cannotWrite(e.Path(from), cmp.Or(root.Remove(from), root.Close()))
	}
	return cannotWrite(e.Path(to), cmp.Or(root.Rename(from, to), root.Close()))
}
