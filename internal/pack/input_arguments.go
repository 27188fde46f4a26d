package pack

import (
	"context"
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

func (s *stream) arguments(args []string) {
	args = Expand(args)
	onlyPackFiles := !slices.ContainsFunc(args, func(arg string) bool { return !isPackFile(arg) })
	for _, arg := range args {
		switch {
		case s.stopped:
			return
		case !isPackFile(arg):
			s.argument(arg)
		case onlyPackFiles:
			s.argument(filepath.Dir(arg))
		}
	}
}

func isPackFile(arg string) bool {
	if !puzzle.IsPackFile(filepath.Base(arg)) {
		return false
	}
	info, err := os.Stat(arg)
	return err == nil && !info.IsDir()
}

func (s *stream) argument(arg string) {
	item := Item{Input: arg}
	info, err := os.Stat(arg)
	switch {
	case arg == "-" || err == nil && !info.IsDir():
		s.file(item)
	case err == nil:
		s.folder(diskFolder(arg), arg, filepath.Join, nil)
	case s.shipped(arg):
	case isText(arg):
		s.read(Item{Input: arg, Inline: true}, strings.NewReader(arg))
	case isPattern(arg):
		s.fail(item, CodeNotFound, locale.Error("input.no-match"))
	case errors.Is(err, fs.ErrNotExist):
		s.fail(item, CodeNotFound, notFound(arg))
	default:
		s.fail(item, puzzle.CodeUnreadable, err)
	}
}

// file reads a file, or standard input.
func (s *stream) file(item Item) {
	stat := func() (fs.FileInfo, error) { return os.Stat(item.Input) }
	if item.Input == "-" {
		stat = os.Stdin.Stat
	}
	if s.stopped || s.surveyed(item.Name(), stat) {
		return
	}
	switch r, done, err := OpenFile(s.ctx, item.Input, s.options); {
	case errors.Is(err, fs.ErrNotExist):
		s.fail(item, CodeNotFound, locale.Error("input.no-file"))
	case err != nil:
		s.fail(item, puzzle.CodeUnreadable, err)
	default:
		defer done()
		s.read(item, r)
	}
}

// shipped reads a shipped pack, or one file of it, and reports whether arg names one.
func (s *stream) shipped(arg string) bool {
	name, file, _ := strings.Cut(arg, "/")
	pack, found := puzzles.Open(name)
	if !found {
		return false
	}
	if file == "" || file == puzzle.PackFile {
		s.folder(pack, name, path.Join, nil)
		return true
	}
	if _, err := fs.Stat(pack, file); err != nil {
		return false
	}
	s.fileIn(pack, file, Item{Input: arg})
	return true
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

// ReadSketch reads the sketch that an argument gives: as a file, as standard input, or as its own text.
func ReadSketch(ctx context.Context, arg string, options Options) (sketch puzzle.Sketch, _ error) {
	item := Item{Input: Locate(arg)}
	r, done, err := OpenFile(ctx, item.Input, options)
	switch {
	case err == nil:
		defer done()
	case isText(arg):
		r, item.Inline = strings.NewReader(arg), true
	default:
		return sketch, &puzzle.ReadError{File: item.Name(), Code: puzzle.CodeUnreadable, Err: text.WithoutPath(err)}
	}
	sketch, item.Err = puzzle.ReadSketch(item.Name(), r, options.ReadOptions)
	return sketch, item.placed()
}
