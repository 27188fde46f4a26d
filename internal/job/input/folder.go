package input

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// folder reads a folder or a shipped pack. join makes the name of a file in it.
func (s *stream) folder(fsys fs.FS, name string, join func(...string) string) {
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
		item := Item{Input: join(name, file), InFolder: true, Pack: folder.Pack, Chapter: chapter}
		if slices.Contains(folder.Missing, file) {
			s.fail(item, CodeMissingFile, errors.New(puzzle.PackFile+" lists it, but it is not there"))
		} else {
			s.fileIn(fsys, file, item)
		}
	}
	for _, file := range folder.Unlisted {
		if s.options.WithUnlisted {
			s.fileIn(fsys, file, Item{Input: join(name, file), InFolder: true, Unlisted: true})
		} else if s.options.Notice != nil {
			s.options.Notice(join(name, file) + " is passed over, since " + puzzle.PackFile + " does not list it")
		}
	}
	readUnlisted := len(folder.Unlisted) > 0 && s.options.WithUnlisted
	if len(files) == 0 && !readUnlisted && (folder.Pack != nil || !s.packsIn(fsys, name, join)) {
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

// packsIn reads the packs directly inside a folder on the disk, and reports whether there are any.
func (s *stream) packsIn(fsys fs.FS, name string, join func(...string) string) (found bool) {
	entries, _ := fs.ReadDir(fsys, ".") // it has just been read without error
	for _, entry := range entries {
		inner, _ := fs.ReadDir(fsys, entry.Name()) // what cannot be listed is no pack
		isPack := slices.ContainsFunc(inner, func(file fs.DirEntry) bool { return puzzle.IsPackFile(file.Name()) })
		if path := join(name, entry.Name()); isPack && !strings.HasPrefix(entry.Name(), ".") {
			s.folder(Folder(path, s.options.Notice), path, join)
			found = true
		}
	}
	return found
}
