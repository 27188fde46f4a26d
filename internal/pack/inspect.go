package pack

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// folder is what a folder held when it was inspected.
type folder struct {
	dir     string
	pack    *puzzle.Pack // nil if there is no pack.yaml
	records []journalLine
	files   map[string]bool // but for pack.yaml and hidden files
	litter  []string        // half-written files of a run that was killed
}

// Existing returns the pack that a folder holds, if it holds a readable one.
func Existing(dir string) (puzzle.Pack, bool) {
	pack, err := readPack(dir)
	if err != nil || pack == nil {
		return puzzle.Pack{}, false
	}
	return *pack, true
}

func readPack(dir string) (*puzzle.Pack, error) {
	path := filepath.Join(dir, puzzle.PackFile)
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, text.WithoutPath(err))
	}
	defer func() { _ = file.Close() }()
	pack, err := puzzle.ReadPack(path, file)
	return &pack, err
}

// refuseForeign refuses a folder that holds files and no pack, before even a lock is put in it.
func refuseForeign(dir string) error {
	found, err := inspect(dir)
	if errors.Is(err, fs.ErrNotExist) || err == nil && found.pack != nil {
		return nil
	}
	return cmp.Or(err, found.refuseStrangers())
}

// inspect lists the files before it reads what names them, so that a file which
// another run writes meanwhile is not taken for the user's.
func inspect(dir string) (folder, error) {
	found := folder{dir: dir, files: map[string]bool{}}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return found, fmt.Errorf("%s is a file: --out names a folder", dir)
	}
	all, err := os.ReadDir(dir)
	if err != nil {
		return found, fmt.Errorf("cannot read the folder %s: %w", dir, text.WithoutPath(err))
	}
	for _, file := range all {
		switch name := file.Name(); {
		case IsTemporary(name):
			found.litter = append(found.litter, name)
		case name != puzzle.PackFile && !isSystemFile(name):
			found.files[name] = true
		}
	}
	if found.pack, err = readPack(dir); err != nil || found.pack == nil {
		return found, err
	}
	found.records, err = readJournal(dir)
	return found, err
}

// isSystemFile reports whether a file is hidden, or one that Windows leaves in folders.
func isSystemFile(name string) bool {
	return strings.HasPrefix(name, ".") || strings.EqualFold(name, "Thumbs.db") || strings.EqualFold(name, "desktop.ini")
}

// mustBe returns an error unless the folder is empty, or holds only the given pack.
func (f folder) mustBe(want puzzle.Pack) error {
	if f.pack != nil {
		if difference := differ(*f.pack, want); difference != "" {
			return fmt.Errorf("%s holds another pack (%s): choose another --out, or repeat its command to resume it", f.dir, difference)
		}
		if f.pack.Generator != want.Generator && !f.finished() {
			return fmt.Errorf("%s was made by version %s, which this one cannot resume: choose another --out; pack build can copy its puzzles",
				f.dir, spell(f.pack.Generator))
		}
	}
	return f.refuseStrangers()
}

func (f folder) refuseStrangers() error {
	strangers := maps.Clone(f.files)
	for _, name := range f.owned() {
		delete(strangers, name)
	}
	if len(strangers) == 0 {
		return nil
	}
	return fmt.Errorf("%s holds other files, such as %q: choose a new or empty folder for --out",
		f.dir, slices.Min(slices.Collect(maps.Keys(strangers))))
}

// differ names the first thing in which two packs' makings differ, or returns "".
func differ(have, want puzzle.Pack) string {
	there, here := making(have), making(want)
	names := slices.Concat(slices.Sorted(maps.Keys(want.Options)), slices.Sorted(maps.Keys(have.Options)))
	names = append(names, "seed", "title")
	if want.Author+want.Introduction != "" { // a run that sets neither leaves those that were added since
		names = append(names, "author", "introduction")
	}
	for _, name := range names {
		if there[name] != here[name] {
			return fmt.Sprintf("its %s is %s, not %s", name, spell(there[name]), spell(here[name]))
		}
	}
	return ""
}

func making(pack puzzle.Pack) map[string]string {
	all := map[string]string{"title": pack.Title, "author": pack.Author, "introduction": pack.Introduction}
	if pack.Seed != nil {
		all["seed"] = strconv.FormatUint(*pack.Seed, 10)
	}
	maps.Copy(all, pack.Options)
	return all
}

func spell(value string) string {
	if value == "" {
		return "unset"
	}
	return strconv.Quote(value)
}

func (f folder) removeLitter() {
	for _, name := range f.litter {
		_ = os.Remove(filepath.Join(f.dir, name)) // hidden, so it does no harm if it stays
	}
}

// owned returns the files in the folder that pack.yaml or the journal names.
func (f folder) owned() []string {
	if f.pack == nil {
		return nil
	}
	names := slices.Clone(f.pack.Puzzles)
	for _, r := range f.records {
		names = append(names, r.File)
	}
	left := maps.Clone(f.files)
	return slices.DeleteFunc(names, func(name string) bool {
		defer delete(left, name)
		return !left[name]
	})
}

// finished reports whether the folder holds a complete pack with all its files.
func (f folder) finished() bool {
	return f.pack != nil && !f.pack.Unfinished && len(f.owned()) == len(f.pack.Puzzles)
}

// intact returns the run as it stood at its last state before any file that is missing.
func (f folder) intact() (entries []entry, state json.RawMessage) {
	covered := 0
	for _, r := range f.records {
		if r.File != "" {
			if !f.files[r.File] {
				break
			}
			entries = append(entries, r.entry)
		}
		if r.State != nil {
			covered, state = len(entries), r.State
		}
	}
	return entries[:covered], state
}

// FileName returns the name of the file that holds the puzzle with an id.
func FileName(id string) string { return id + ".yaml" }

// ReadOwn reads a puzzle file that a run wrote, and that must still hold the puzzle it is named for.
func ReadOwn(path string) (puzzle.Puzzle, error) {
	file, err := os.Open(path)
	if err != nil {
		return puzzle.Puzzle{}, fmt.Errorf("cannot read %s: %w", path, text.WithoutPath(err))
	}
	defer func() { _ = file.Close() }()
	for p, err := range puzzle.Read(path, file, puzzle.ReadOptions{}) {
		if err == nil && FileName(p.Position.ID()) == filepath.Base(path) {
			return p, nil
		}
	}
	return puzzle.Puzzle{}, spoilt(path)
}

func spoilt(path string) error {
	return fmt.Errorf("%s no longer holds its puzzle as it was proved: move it out of the folder, and it will be written again", path)
}
