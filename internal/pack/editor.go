package pack

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// MaxPuzzles is the most that a pack holds: its list must fit the limit on a document.
const MaxPuzzles = 40_000

// ErrFull is the error for a puzzle that would be one more than [MaxPuzzles].
var ErrFull = locale.Error("pack.full", "most", MaxPuzzles)

// Target is the pack to write.
type Target struct {
	// Folder is the pack's folder, or its pack.yaml.
	Folder string
	Notice
}

// Editor is a pack that is being changed, with its folder locked.
type Editor struct {
	// Pack has the pack's words. Its list and its chapters are those of Contents once it is committed.
	Pack     puzzle.Pack
	Contents Contents

	Target
	ctx      context.Context
	lock     *flock.Flock
	made     bool              // the folder did not exist
	occupied error             // why no new pack can be made in the folder, if it holds other files
	packFile string            // the name that pack.yaml has here, or "" if there is none yet
	hasList  bool              // in pack.yaml
	stored   puzzle.Pack       // as the folder has it
	items    map[string][]Item // of each file that has been read, or that this edit has named
	amended  []Output
	removals []Removal // the oldest first
	edit     int       // the number that this edit's removals get

	// The journal.
	transit []line          // the files of an edit
	run     []line          // the puzzles of a run
	state   json.RawMessage // of the run, after the last of them
}

// Edit changes a pack, or a plain folder of puzzles, in one step. If change fails, or the
// program is killed, the pack is as it was. It waits for any other edit to end.
func Edit(ctx context.Context, target Target, change func(*Editor) error) error {
	return edit(ctx, target, false, change)
}

// EditOrCreate is [Edit] for a folder that may also be empty or absent.
func EditOrCreate(ctx context.Context, target Target, change func(*Editor) error) error {
	return edit(ctx, target, true, change)
}

func edit(ctx context.Context, target Target, create bool, change func(*Editor) error) error {
	e, err := open(ctx, target, create)
	if err != nil {
		return err
	}
	defer e.close()
	if err := change(e); err != nil || ctx.Err() != nil {
		return cmp.Or(ctx.Err(), err)
	}
	return e.commit()
}

func open(ctx context.Context, target Target, create bool) (_ *Editor, err error) {
	if target.Folder = Locate(target.Folder); puzzle.IsPackFile(filepath.Base(target.Folder)) {
		target.Folder = filepath.Dir(target.Folder)
	}
	dir := target.Folder
	e := &Editor{Target: target, ctx: ctx, made: !exists(dir), items: map[string][]Item{}}
	switch info, err := os.Stat(dir); {
	case e.made && !create:
		return nil, locale.Error("pack.absent", "folder", dir)
	case err == nil && !info.IsDir():
		return nil, locale.Error("pack.a-file", "folder", dir)
	}
	if e.lock, err = lock(ctx, dir); err != nil {
		return nil, err
	}
	if err := e.read(create); err != nil {
		e.close()
		return nil, err
	}
	e.removals = slices.DeleteFunc(e.removals, e.spent) // now that what a crash left is settled
	for _, r := range e.removals {
		e.edit = r.Edit + 1
	}
	return e, nil
}

func (e *Editor) read(create bool) error {
	folder, err := puzzle.ReadFolder(os.DirFS(e.Folder))
	if fault, ok := errors.AsType[*puzzle.ReadError](err); ok {
		fault.File = e.Path(fault.File)
		return fault
	}
	e.Pack = *cmp.Or(folder.Pack, &e.Pack)
	if e.hasList = e.Pack.Puzzles != nil; !e.hasList {
		e.Pack.Puzzles = folder.Files
	}
	e.Contents = ContentsOf(e.Pack)
	e.stored = e.Contents.Into(e.Pack)
	e.removals, _ = readLines[Removal](e.Path(keptFile(placesFile))) // without it, the files can still be added

	entries, _ := os.ReadDir(e.Folder) // it has just been read
	for _, entry := range entries {
		switch name := entry.Name(); {
		case puzzle.IsPackFile(name):
			e.packFile = name
		case strings.HasPrefix(name, stagePrefix):
			_ = os.Remove(e.Path(name)) // hidden, so it does no harm if it stays
		case name[0] != '.' && !strings.EqualFold(name, "Thumbs.db") && !strings.EqualFold(name, "desktop.ini"): // which Windows leaves about
			e.occupied = cmp.Or(e.occupied, locale.Error("pack.other-files", "folder", e.Folder, "file", name))
		}
	}
	if folder.Pack != nil || len(folder.Files) > 0 {
		return e.recover()
	} else if !create {
		return locale.Error("pack.no-pack", "folder", e.Folder)
	}
	return e.occupied
}

func (e *Editor) close() {
	if unlock(e.lock); e.made {
		_ = os.Remove(e.Folder) // only if it is still empty
	}
}

// Path returns the path of a file of the pack.
func (e *Editor) Path(file string) string { return filepath.Join(e.Folder, filepath.FromSlash(file)) }

// FileName returns the name of the file that is made for the puzzle with an id.
func FileName(id string) string { return id + ".yaml" }

// Files returns the names of the pack's files, in order.
func (e *Editor) Files() []string { return e.Contents.Files() }

// Items returns the pack's puzzles as they now stand, numbered as pack list numbers them.
func (e *Editor) Items() (items []Item) {
	pack := e.Contents.Into(e.Pack)
	for chapter, part := range e.Contents {
		for _, file := range part.Files {
			for _, item := range e.itemsOf(file) {
				item.Serial, item.Pack, item.Chapter = len(items)+1, &pack, chapter
				items = append(items, item)
			}
		}
	}
	return items
}

func (e *Editor) itemsOf(file string) []Item {
	if e.items[file] == nil {
		own := source{Item: Item{Input: e.Path(file), InFolder: true}, folder: diskFolder{}, file: Locate(e.Path(file))}
		e.items[file] = slices.Collect(Options{}.items(e.ctx, own))
	}
	return e.items[file]
}

// ItemsIn returns those of [Editor.Items] that lie in some files.
func (e *Editor) ItemsIn(files []string) []Item {
	wanted := setOf(files)
	return slices.DeleteFunc(e.Items(), func(item Item) bool { return !wanted[e.FileOf(item)] })
}

// FileOf returns the name in the pack of one of [Editor.Items].
func (e *Editor) FileOf(item Item) string {
	name, _ := filepath.Rel(e.Folder, item.Input) // it was joined to the folder
	return filepath.ToSlash(name)
}

func about(path string, err error) error {
	if err != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return err
}
