package pack

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// diskFolder is a folder on the disk, whose pack.yaml is watched.
type diskFolder struct {
	OutputFolder
	notice func(string)
}

// FolderOf returns a folder on the disk. Notice, if set, is told if its pack.yaml is not UTF-8.
func FolderOf(path string, notice func(string)) fs.FS { return diskFolder{OutputFolder(path), notice} }

func (d diskFolder) Open(name string) (fs.File, error) {
	file, err := d.OutputFolder.Open(name)
	if err == nil && puzzle.IsPackFile(name) {
		file = watchedFile{file, watcher{d.Path(name), d.notice}}
	}
	return file, err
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

// OpenFile opens a file, or standard input for "-", as [Items] does: reading it ends with
// the context, and the options' Notice is told if it is not UTF-8. Call done afterwards.
func OpenFile(ctx context.Context, name string, options Options) (r io.Reader, done func(), err error) {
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
