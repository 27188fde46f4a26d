package pack

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// folder reads a folder or a shipped pack, which may lie on a shelf. join makes the name of a file in it.
func (s *stream) folder(fsys fs.FS, name string, join func(...string) string, shelf *puzzle.Pack) {
	s.packFile(fsys, name, join)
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
	chapter, starts := 0, map[string]int{}
	for i, c := range cmp.Or(folder.Pack, new(puzzle.Pack)).Chapters {
		starts[norm.NFC.String(c.First)] = i + 1
	}
	for _, file := range files {
		chapter = max(chapter, starts[norm.NFC.String(file)])
		item := Item{Input: join(name, file), InFolder: true, Pack: folder.Pack, Chapter: chapter, Shelf: shelf}
		if slices.Contains(folder.Missing, file) {
			s.fail(item, CodeMissingFile, locale.Error("input.missing"))
		} else {
			s.fileIn(fsys, file, item)
		}
	}
	if s.options.WithUnlisted {
		for _, file := range folder.Unlisted {
			s.fileIn(fsys, file, Item{Input: join(name, file), InFolder: true, Unlisted: true})
		}
	} else {
		s.passOver(folder.Unlisted, name, join, "input.unlisted")
	}
	switch packs, plain := packsIn(fsys); {
	case len(files) > 0:
		s.passOver(packs, name, join, "input.inner-pack")
	case len(packs) > 0 && shelf == nil: // one level only, so that no link leads round in a circle
		s.passOver(plain, name, join, "input.plain-folder")
		shelf = cmp.Or(folder.Pack, new(puzzle.Pack))
		for _, pack := range packs {
			if inner, err := fs.Sub(fsys, pack); err != nil {
				s.fail(Item{Input: join(name, pack)}, puzzle.CodeUnreadable, err)
			} else {
				s.folder(inner, join(name, pack), join, shelf)
			}
		}
	case len(folder.Unlisted) == 0 || !s.options.WithUnlisted:
		s.fail(Item{Input: name}, puzzle.CodeEmpty, locale.Error("input.empty-folder"))
	}
}

// packFile surveys a folder's pack.yaml, or else gives notice if it is not UTF-8.
func (s *stream) packFile(fsys fs.FS, folder string, join func(...string) string) {
	entries, _ := fs.ReadDir(fsys, ".") // a folder that cannot be listed is not read either
	for _, entry := range entries {
		name := entry.Name()
		if !puzzle.IsPackFile(name) || s.surveyed(join(folder, name), func() (fs.FileInfo, error) { return fs.Stat(fsys, name) }) {
			continue
		}
		if info, err := fs.Stat(fsys, name); err == nil && info.Mode().IsRegular() && info.Size() <= text.MaxSkipped {
			data, _ := fs.ReadFile(fsys, name) // ReadFolder reports what goes wrong
			for range text.Lines(watched{bytes.NewReader(data), Item{Input: join(folder, name)}, s.options}) {
			}
		}
	}
}

func (s *stream) fileIn(fsys fs.FS, file string, item Item) {
	if s.stopped || s.surveyed(item.Input, func() (fs.FileInfo, error) { return fs.Stat(fsys, file) }) {
		return
	}
	if info, err := fs.Stat(fsys, file); err == nil && !info.Mode().IsRegular() {
		s.fail(item, puzzle.CodeUnreadable, locale.Error("input.not-regular"))
		return
	}
	opened, err := fsys.Open(file)
	if err != nil {
		s.fail(item, puzzle.CodeUnreadable, err)
		return
	}
	defer func() { _ = opened.Close() }()
	s.read(item, watched{opened, item, s.options})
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
	puzzle.SortNames(packs)
	return packs, plain
}

func (s *stream) passOver(names []string, folder string, join func(...string) string, why string) {
	for _, name := range names {
		s.options.notice(why, "name", join(folder, name), "folder", folder)
	}
}
