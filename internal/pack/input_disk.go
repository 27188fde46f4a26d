package pack

import (
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// diskFolder is a folder as a file system. Unlike [os.DirFS], it takes names that are not
// UTF-8. It opens nothing to look at it, since opening a named pipe waits for its writer.
type diskFolder string

func (d diskFolder) path(name string) string { return Locate(filepath.Join(string(d), name)) }

func (d diskFolder) Open(name string) (fs.File, error)          { return os.Open(d.path(name)) }
func (d diskFolder) Stat(name string) (fs.FileInfo, error)      { return os.Stat(d.path(name)) }
func (d diskFolder) ReadDir(name string) ([]fs.DirEntry, error) { return os.ReadDir(d.path(name)) }
func (d diskFolder) Sub(name string) (fs.FS, error)             { return diskFolder(d.path(name)), nil }

// watched is a file that tells the user if it is not UTF-8. It is a [text.Watcher].
type watched struct {
	io.Reader
	item    Item
	options Options
}

func (w watched) Guessed(line int) {
	w.options.notice("input.guessed", "name", w.item.NameIn(w.options.say()), "line", line)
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
	return watched{&interruptible{ctx: ctx, r: source}, Item{Input: name}, options}, done, nil
}

// interruptible is a reader that fails as soon as its context ends, even while it waits on a terminal or a pipe.
type interruptible struct {
	ctx    context.Context
	r      io.Reader
	buffer []byte // a read that is given up goes on into this, not into the caller's
}

func (i *interruptible) Read(into []byte) (int, error) {
	if len(i.buffer) < len(into) {
		i.buffer = make([]byte, len(into))
	}
	buffer := i.buffer[:len(into)]
	n, err := await(i.ctx, func() (int, error) { return i.r.Read(buffer) })
	return copy(into, buffer[:n]), err
}

// await returns what a call returns, or gives it up when the context ends.
func await[T any](ctx context.Context, call func() (T, error)) (none T, _ error) {
	if err := ctx.Err(); err != nil {
		return none, err
	}
	var (
		value T
		err   error
		done  = make(chan struct{})
	)
	go func() {
		value, err = call()
		close(done)
	}()
	select {
	case <-done:
		return value, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}
