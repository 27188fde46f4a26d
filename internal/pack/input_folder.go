package pack

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// folder reads a folder or a shipped pack, which may lie on a shelf. join makes the name of a file in it.
func (s *stream) folder(fsys fs.FS, name string, join func(...string) string, shelf *puzzle.Pack) {
	s.surveyPackFile(fsys, name, join)
	folder, err := puzzle.ReadFolder(fsys)
	if fault, ok := errors.AsType[*puzzle.ReadError](err); ok {
		fault.File = join(name, fault.File)
		s.send(Item{Input: fault.File, Index: 1, Err: fault})
		return
	}
	files := folder.Files
	if len(folder.Missing) > 0 {
		files = folder.Pack.Puzzles
	}
	chapter, starts := 0, chapterStarts(folder.Pack)
	for _, file := range files {
		chapter = max(chapter, starts[file])
		item := Item{Input: join(name, file), InFolder: true, Pack: folder.Pack, Chapter: chapter, Shelf: shelf}
		if slices.Contains(folder.Missing, file) {
			s.fail(item, CodeMissingFile, errors.New(puzzle.PackFile+" lists it, but it is not there"))
		} else {
			s.fileIn(fsys, file, item)
		}
	}
	if s.options.WithUnlisted {
		for _, file := range folder.Unlisted {
			s.fileIn(fsys, file, Item{Input: join(name, file), InFolder: true, Unlisted: true})
		}
	} else {
		s.passOver(folder.Unlisted, name, join, puzzle.PackFile+" does not list it")
	}
	switch packs, plain := packsIn(fsys); {
	case len(files) > 0:
		s.passOver(packs, name, join, name+" has puzzle files of its own")
	case len(packs) > 0 && shelf == nil: // one level only, so that no link leads round in a circle
		s.passOver(plain, name, join, "it has no "+puzzle.PackFile)
		shelf = cmp.Or(folder.Pack, new(puzzle.Pack))
		for _, pack := range packs {
			s.folder(FolderOf(join(name, pack), s.options.Notice), join(name, pack), join, shelf)
		}
	case len(folder.Unlisted) == 0 || !s.options.WithUnlisted:
		s.fail(Item{Input: name}, puzzle.CodeEmpty, errors.New("the folder holds no puzzle: its files must end in .yaml, .yml or .json, "+
			"and be listed in its "+puzzle.PackFile+" if it has one"))
	}
}

// chapterStarts maps the first file of each chapter to the chapter's number.
func chapterStarts(pack *puzzle.Pack) map[string]int {
	starts := map[string]int{}
	if pack != nil {
		for i, chapter := range pack.Chapters {
			starts[chapter.First] = i + 1
		}
	}
	return starts
}

func (s *stream) fileIn(fsys fs.FS, file string, item Item) {
	if s.stopped || s.surveyed(item.Input, func() (fs.FileInfo, error) { return fs.Stat(fsys, file) }) {
		return
	}
	if info, err := fs.Stat(fsys, file); err == nil && !info.Mode().IsRegular() {
		s.fail(item, puzzle.CodeUnreadable, errors.New("it is not an ordinary file"))
		return
	}
	opened, err := fsys.Open(file)
	if err != nil {
		s.fail(item, puzzle.CodeUnreadable, err)
		return
	}
	defer func() { _ = opened.Close() }()
	s.read(item, watchedReader{opened, watcher{item.Input, s.options.Notice}})
}

// packsIn returns the folders directly inside one that have a pack.yaml, and the others that hold a .yaml file.
func packsIn(fsys fs.FS) (packs, plain []string) {
	entries, _ := fs.ReadDir(fsys, ".") // it has just been read without error
	for _, entry := range entries {
		if name := entry.Name(); !entry.Type().IsRegular() && !strings.HasPrefix(name, ".") {
			inner, _ := fs.ReadDir(fsys, name) // what cannot be listed is no pack
			if slices.ContainsFunc(inner, func(file fs.DirEntry) bool { return puzzle.IsPackFile(file.Name()) }) {
				packs = append(packs, name)
			} else if slices.ContainsFunc(inner, func(file fs.DirEntry) bool { return path.Ext(file.Name()) == ".yaml" }) {
				plain = append(plain, name)
			}
		}
	}
	return packs, plain
}

func (s *stream) passOver(names []string, folder string, join func(...string) string, why string) {
	for _, name := range names {
		if s.options.Notice != nil {
			s.options.Notice(join(folder, name) + " is passed over, since " + why)
		}
	}
}
