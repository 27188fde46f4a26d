package pack

import (
	"context"
	"io"
)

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
