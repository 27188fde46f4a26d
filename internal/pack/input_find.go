package pack

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/puzzles"
)

// finder lists the texts that arguments lead to. It reads no puzzle.
type finder struct {
	Options
	sources []source
	names   []string // theirs, and that of every pack.yaml on the way
}

func find(args []string, options Options) *finder {
	f := &finder{Options: options}
	args = Expand(args)
	onlyPackFiles := !slices.ContainsFunc(args, func(arg string) bool { return !isPackFile(arg) })
	for _, arg := range args {
		switch {
		case f.Games:
			f.add(source{Item: Item{Input: arg}})
		case !isPackFile(arg):
			f.argument(arg)
		case onlyPackFiles:
			f.argument(filepath.Dir(arg))
		default:
			f.names = append(f.names, arg)
		}
	}
	return f
}

func isPackFile(arg string) bool {
	info, err := os.Stat(arg)
	return err == nil && !info.IsDir() && puzzle.IsPackFile(filepath.Base(arg))
}

func (f *finder) add(s source) { f.sources, f.names = append(f.sources, s), append(f.names, s.Input) }

func (f *finder) argument(arg string) {
	item := Item{Input: arg}
	switch info, err := os.Stat(arg); {
	case arg == "-" || err == nil && !info.IsDir():
		f.add(source{Item: item})
	case err == nil:
		f.folder(diskFolder{arg, f.Notice}, arg, filepath.Join, nil)
	case f.shipped(arg):
	case isText(arg):
		f.add(source{Item: Item{Input: arg, Inline: true}, text: strings.NewReader(arg)})
	case isPattern(arg):
		f.add(source{Item: item.failed(CodeNotFound, locale.Error("input.no-match"))})
	case errors.Is(err, fs.ErrNotExist):
		f.add(source{Item: item.failed(CodeNotFound, notFound(arg))})
	default:
		f.add(source{Item: item.failed(puzzle.CodeUnreadable, err)})
	}
}

// shipped adds a shipped pack, or one file of it, and reports whether arg names one.
func (f *finder) shipped(arg string) bool {
	name, file, _ := strings.Cut(arg, "/")
	pack, found := puzzles.Open(name)
	if !found {
		return false
	}
	if file == "" || file == puzzle.PackFile {
		f.folder(pack, name, path.Join, nil)
	} else if _, err := fs.Stat(pack, file); err == nil {
		f.add(source{Item: Item{Input: arg}, folder: pack, file: file})
	} else {
		return false
	}
	return true
}

// folder adds a folder or a shipped pack, which may lie on a shelf. join makes the name of a file in it.
func (f *finder) folder(fsys fs.FS, name string, join func(...string) string, shelf *puzzle.Pack) {
	folder, err := puzzle.ReadFolder(fsys)
	if fault, ok := errors.AsType[*puzzle.ReadError](err); ok {
		fault.File = join(name, fault.File)
		f.add(source{Item: Item{Input: fault.File, Err: fault}})
		return
	}
	f.names = append(f.names, join(name, folder.PackFile))
	files, heading := folder.Files, cmp.Or(folder.Pack, new(puzzle.Pack))
	if len(folder.Missing) > 0 {
		files = heading.Puzzles
	}
	chapter := 0
	for _, file := range files {
		chapter = max(chapter, 1+slices.IndexFunc(heading.Chapters, func(c puzzle.Chapter) bool { return c.First == file }))
		item := Item{Input: join(name, file), InFolder: true, Pack: folder.Pack, Chapter: chapter, Shelf: shelf}
		if slices.Contains(folder.Missing, file) {
			item = item.failed(CodeMissingFile, locale.Error("input.missing"))
		}
		f.add(source{Item: item, folder: fsys, file: file})
	}
	passOver := func(names []string, why string) {
		for _, other := range names {
			f.Tell(why, "name", join(name, other), "folder", name)
		}
	}
	if !f.WithUnlisted {
		passOver(folder.Unlisted, "input.unlisted")
		folder.Unlisted = nil
	}
	for _, file := range folder.Unlisted {
		f.add(source{Item: Item{Input: join(name, file), InFolder: true, Unlisted: true}, folder: fsys, file: file})
	}
	switch packs, plain := packsIn(fsys); {
	case len(files) > 0:
		passOver(packs, "input.inner-pack")
	case len(packs) > 0 && shelf == nil: // one level only, so that no link leads round in a circle
		passOver(plain, "input.plain-folder")
		for _, pack := range packs {
			inner, _ := fs.Sub(fsys, pack) // it has just been listed, so its name is valid
			f.folder(inner, join(name, pack), join, heading)
		}
	case len(folder.Unlisted) == 0:
		f.add(source{Item: Item{Input: name}.failed(puzzle.CodeEmpty, locale.Error("input.empty-folder"))})
	}
}

// packsIn returns the folders directly inside one that have a pack.yaml, and the others that hold a .yaml file.
func packsIn(fsys fs.FS) (packs, plain []string) {
	entries, _ := fs.ReadDir(fsys, ".") // it has just been read without error
	for _, entry := range entries {
		if entry.Type().IsRegular() || strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		inner, _ := fs.ReadDir(fsys, entry.Name()) // what cannot be listed holds nothing
		if slices.ContainsFunc(inner, func(file fs.DirEntry) bool { return puzzle.IsPackFile(file.Name()) }) {
			packs = append(packs, entry.Name())
		} else if slices.ContainsFunc(inner, func(file fs.DirEntry) bool { return path.Ext(file.Name()) == ".yaml" }) {
			plain = append(plain, entry.Name())
		}
	}
	puzzle.SortNames(packs)
	return packs, plain
}

// isText reports whether an argument that names no file is meant as a position.
func isText(arg string) bool {
	isPath := filepath.VolumeName(arg) != "" || filepath.IsAbs(arg) ||
		slices.Contains([]string{".yaml", ".yml", ".json", ".txt"}, strings.ToLower(filepath.Ext(arg)))
	return strings.Contains(arg, "\n") || strings.Contains(arg, ":") && !isPath
}

// notFound says that an argument names nothing, and what it may have meant.
func notFound(arg string) error {
	dir, base := filepath.Split(arg)
	var near []string
	if dir == "" {
		near = puzzles.Names()
	}
	entries, _ := os.ReadDir(filepath.Clean(dir)) // without them, there is less to suggest
	for _, entry := range entries {
		near = append(near, entry.Name())
	}
	if name := text.Suggest(base, near); name != "" {
		return locale.Error("input.not-found-near", "name", dir+name)
	}
	if filepath.Ext(base) != "" {
		return locale.Error("input.not-found")
	}
	return locale.Error("input.not-found-help", "packs", strings.Join(puzzles.Names(), ", "))
}
