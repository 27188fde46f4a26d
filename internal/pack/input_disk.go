package pack

import (
	"context"
	"io"
	"io/fs"
	"os"
)

// FolderOf returns a folder on the disk.
func FolderOf(path string, _ func(string)) fs.FS { return OutputFolder(path) }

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
	return watched{Interruptible(ctx, source), Item{Input: name}, options}, done, nil
}

// Interruptible returns a reader whose Read fails as soon as the context ends, even
// while it waits on a terminal or a pipe.
func Interruptible(ctx context.Context, r io.Reader) io.Reader {
	return &interruptible{ctx: ctx, r: r}
}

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
