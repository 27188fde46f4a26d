package input

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/text/encoding/charmap"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// diskFolder is a folder as a file system. Unlike [os.DirFS], it takes names that are not UTF-8.
type diskFolder struct {
	dir    string
	notice func(string)
}

// Disk returns a folder as [puzzle.ReadFolder] takes it.
func Disk(dir string) fs.FS { return diskFolder{dir: dir} }

// path returns where a file is. A pack.yaml in Windows-1252 has had its names decoded, unlike the disk's.
func (d diskFolder) path(name string) string {
	path := filepath.Join(d.dir, filepath.FromSlash(name))
	if raw, err := charmap.Windows1252.NewEncoder().String(name); err == nil && raw != name {
		if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
			return filepath.Join(d.dir, filepath.FromSlash(raw))
		}
	}
	return path
}

func (d diskFolder) Stat(name string) (fs.FileInfo, error)      { return os.Stat(d.path(name)) }
func (d diskFolder) ReadDir(name string) ([]fs.DirEntry, error) { return os.ReadDir(d.path(name)) }

func (d diskFolder) Open(name string) (fs.File, error) {
	file, err := os.Open(d.path(name))
	if err != nil {
		return nil, err
	}
	if puzzle.IsPackFile(name) {
		return watchedFile{file, watcher{file.Name(), d.notice}}, nil
	}
	return file, nil
}

// watcher tells the user that a file is not UTF-8. It is a [text.Watcher].
type watcher struct {
	name   string
	notice func(string)
}

func (w watcher) ReadAsWindows1252(line int) {
	if w.notice != nil {
		w.notice(fmt.Sprintf("%s:%d: this is not UTF-8, so it was read as Windows-1252; if letters come out wrong, save it as UTF-8", w.name, line))
	}
}

type watchedFile struct {
	fs.File
	watcher
}

type watchedReader struct {
	io.Reader
	watcher
}

// Open opens a file, or standard input for "-", as [Items] does: reading it ends with
// the context, and the options' Notice is told if it is not UTF-8. Call done afterwards.
func Open(ctx context.Context, name string, options Options) (r io.Reader, done func(), err error) {
	source, done := options.Stdin, func() {}
	if name != "-" {
		// Opening a named pipe waits for its writer.
		file, err := await(ctx, func() (*os.File, error) { return os.Open(name) })
		if err != nil {
			return nil, nil, err
		}
		source, done = file, func() { _ = file.Close() }
	}
	return watchedReader{Interruptible(ctx, source), watcher{Item{Input: name}.Name(), options.Notice}}, done, nil
}
