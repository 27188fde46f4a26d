package pack

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// transitFile names the files that an edit is adding or removing.
const transitFile = ".fivefive-transit"

// Editor changes a pack in place. It holds the folder's lock until it is closed.
//
// Replacing pack.yaml is the one step that changes the pack, so a crash leaves the old
// pack or the new one. New files come before that step and old ones go after it. Both
// are first named in a hidden file, so that the next edit can clear away any that a
// crash has left unlisted.
type Editor struct {
	// Pack and Contents are what Commit writes.
	Pack     puzzle.Pack
	Contents Contents

	dir, packFile string
	made          bool // the folder did not exist
	lock          *lock
	written       []Output
	transit       []string
}

// Edit opens a pack, or a plain folder of puzzles, which Commit makes a pack. With
// create, the folder may also be empty or absent. Its pack.yaml is read through files.
func Edit(dir string, files fs.FS, create bool) (*Editor, error) {
	e := &Editor{dir: dir, packFile: puzzle.PackFile}
	info, err := os.Stat(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist) && create:
		if err := os.MkdirAll(dir, 0o777); err != nil {
			return nil, fmt.Errorf("cannot make the folder %s: %w", dir, text.WithoutPath(err))
		}
		e.made = true
	case err != nil:
		return nil, fmt.Errorf("cannot open the pack %s: %w", dir, text.WithoutPath(err))
	case !info.IsDir():
		return nil, fmt.Errorf("%s is a file: name the pack's folder first", dir)
	}
	if e.lock, err = acquire(dir); err != nil {
		return nil, err
	}
	if err := e.read(files, create); err != nil {
		e.Close()
		return nil, err
	}
	return e, nil
}

func (e *Editor) read(files fs.FS, create bool) error {
	folder, err := puzzle.ReadFolder(files)
	if fault, ok := errors.AsType[*puzzle.ReadError](err); ok {
		fault.File = filepath.Join(e.dir, fault.File)
		return fault
	}
	if folder.Pack != nil {
		e.Pack = *folder.Pack
	}
	if e.Pack.Unfinished {
		return fmt.Errorf("%s is unfinished: repeat its command to finish it, or copy what it holds with pack build", e.dir)
	}
	if e.Pack.Puzzles == nil {
		for _, name := range folder.Files {
			e.Pack.Puzzles = append(e.Pack.Puzzles, text.AsUTF8(name))
		}
	}
	e.Contents = ContentsOf(e.Pack)
	entries, _ := os.ReadDir(e.dir) // it has just been read
	for _, entry := range entries {
		switch name := entry.Name(); {
		case puzzle.IsPackFile(name):
			e.packFile = name
		case IsTemporary(name):
			_ = os.Remove(filepath.Join(e.dir, name)) // hidden, so it does no harm if it stays
		case !isSystemFile(name):
			create = false
		}
	}
	if folder.Pack == nil && len(folder.Files) == 0 && !create {
		return fmt.Errorf("%s is not a pack: it has no %s and no puzzle file", e.dir, puzzle.PackFile)
	}
	return e.clearTransit()
}

// IsNew reports whether the folder has no pack.yaml yet.
func (e *Editor) IsNew() bool {
	_, err := os.Stat(e.Path(e.packFile))
	return err != nil
}

// Path returns the path of a file of the pack.
func (e *Editor) Path(file string) string { return OutputFolder(e.dir).Path(file) }

// Create has Commit write a puzzle in a new file, and returns the file's name.
func (e *Editor) Create(p puzzle.Puzzle) (string, error) {
	file := FileName(p.Position.ID())
	for copies := 2; e.taken(file); copies++ {
		file = FileName(fmt.Sprint(p.Position.ID(), "-", copies))
	}
	e.transit = append(e.transit, file)
	return file, e.Replace(file, p)
}

func (e *Editor) taken(file string) bool {
	_, err := os.Lstat(e.Path(file))
	return err == nil || slices.Contains(e.Pack.Puzzles, file)
}

// Replace has Commit write a puzzle over a file that holds the same puzzle.
func (e *Editor) Replace(file string, p puzzle.Puzzle) error {
	data, err := p.Marshal()
	if old, _ := os.ReadFile(e.Path(file)); !bytes.Equal(old, data) {
		e.written = append(e.written, Output{Path: e.Path(file), Data: data})
	}
	return err
}

// Delete takes files out of the contents, and has Commit delete them.
func (e *Editor) Delete(files []string) {
	e.Contents.Remove(files)
	e.transit = append(e.transit, files...)
}

// Commit makes the changes.
func (e *Editor) Commit() error {
	steps, err := e.steps()
	for _, step := range steps {
		if err == nil {
			err = step()
		}
	}
	return err
}

// steps returns what Commit does, in order. A crash may come between any two.
func (e *Editor) steps() ([]func() error, error) {
	before, after := e.Pack, e.Pack
	if e.Contents.Into(&after); len(after.Puzzles) > MaxPuzzles {
		return nil, ErrFull
	}
	data, err := after.Marshal()
	if err != nil {
		return nil, err
	}
	var steps []func() error
	if len(e.transit) > 0 {
		// A list must stand before any new file does, or the folder would count that file as its own.
		if folder, _ := puzzle.ReadFolder(OutputFolder(e.dir)); folder.Pack == nil || folder.Pack.Puzzles == nil {
			before.Puzzles = append([]string{}, before.Puzzles...)
			listed, err := before.Marshal()
			if err != nil {
				return nil, err
			}
			steps = append(steps, func() error { return WriteFile(e.Path(e.packFile), listed) })
		}
		names, _ := json.Marshal(e.transit) // a list of strings
		steps = append(steps, func() error { return WriteFile(e.Path(transitFile), names) })
	}
	return append(steps,
		func() error { return WriteAll(e.written) },
		func() error { return WriteFile(e.Path(e.packFile), data) },
		func() error { e.Pack = after; return e.clearTransit() },
	), nil
}

// clearTransit deletes the files in transit that pack.yaml does not list.
func (e *Editor) clearTransit() error {
	data, err := os.ReadFile(e.Path(transitFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	var files []string
	if err == nil {
		err = json.Unmarshal(data, &files)
	}
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", e.Path(transitFile), text.WithoutPath(err))
	}
	folder, err := os.OpenRoot(e.dir) // no name, and no link, leads out of it
	if err != nil {
		return err
	}
	defer func() { _ = folder.Close() }()
	files = slices.DeleteFunc(files, func(file string) bool { return slices.Contains(e.Pack.Puzzles, file) })
	var failures error // each is said once, and stops no later edit
	for _, file := range append(files, transitFile) {
		name, _ := filepath.Rel(e.dir, e.Path(file))
		if err := folder.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			failures = errors.Join(failures, fmt.Errorf("cannot delete %s: %w", e.Path(file), text.WithoutPath(err)))
		}
	}
	return failures
}

// Close frees the folder. After a Commit that failed, it clears away the new files.
func (e *Editor) Close() {
	if len(e.transit) > 0 {
		_ = e.clearTransit() // else the next edit does
	}
	e.lock.release()
	if e.made {
		_ = os.Remove(e.dir) // only if it is still empty
	}
}
