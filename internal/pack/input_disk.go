package pack

import (
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

// diskFolder is a folder as a file system. Unlike [os.DirFS], it takes names that are not
// UTF-8. It opens nothing to look at it, since opening a named pipe waits for its writer.
type diskFolder struct {
	dir     string
	options Options
}

func (d diskFolder) path(name string) string { return Locate(filepath.Join(d.dir, name)) }

func (d diskFolder) Stat(name string) (fs.FileInfo, error)      { return os.Stat(d.path(name)) }
func (d diskFolder) ReadDir(name string) ([]fs.DirEntry, error) { return os.ReadDir(d.path(name)) }
func (d diskFolder) Sub(name string) (fs.FS, error)             { return diskFolder{d.path(name), d.options}, nil }

func (d diskFolder) Open(name string) (fs.File, error) {
	file, err := os.Open(d.path(name))
	return struct {
		fs.File
		watcher
	}{file, watcher{d.path(name), d.options}}, err
}

// watcher tells the user if a file is not UTF-8. It makes a reader a text.Watcher.
type watcher struct {
	name    string
	options Options
}

type watched struct {
	io.Reader
	watcher
}

func (w watcher) Guessed(line int) {
	w.options.notice("input.guessed", "name", Item{Input: w.name}.NameIn(w.options.say()), "line", line)
}

func (s source) open(ctx context.Context, options Options) (r io.Reader, done func(), err error) {
	if s.text != nil || s.Err != nil {
		return s.text, func() {}, s.Err
	} else if s.folder == nil {
		return OpenFile(ctx, s.Input, options)
	}
	if info, err := fs.Stat(s.folder, s.file); err == nil && !info.Mode().IsRegular() {
		return nil, nil, locale.Error("input.not-regular")
	}
	file, err := s.folder.Open(s.file)
	return file, func() { _ = file.Close() }, err
}

// OpenFile opens a file, or standard input for "-", as [Items] does: reading it ends with
// the context, and the options' Notice is told if it is not UTF-8. Call done afterwards.
func OpenFile(ctx context.Context, name string, options Options) (r io.Reader, done func(), err error) {
	if info, err := os.Stat(name); name != "-" && (err != nil || info.Mode().IsRegular()) {
		file, err := os.Open(name)
		return watched{file, watcher{name, options}}, func() { _ = file.Close() }, err
	}
	// A terminal or a named pipe may keep a reader waiting for ever, so a goroutine does the waiting.
	out, in := io.Pipe()
	go func() { in.CloseWithError(copyFile(in, name, options.Stdin)) }()
	stop := context.AfterFunc(ctx, func() { in.CloseWithError(ctx.Err()) })
	return watched{out, watcher{name, options}}, func() { _, _ = stop(), out.Close() }, nil
}

func copyFile(to io.Writer, name string, from io.Reader) error {
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }()
		from = file
	}
	_, err := io.Copy(to, from)
	return err
}
