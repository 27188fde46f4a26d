package cli

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"
)

// flushDelay is the longest that a result waits in the buffer.
const flushDelay = 20 * time.Millisecond

// Console is standard output and standard error. It keeps results, messages and progress
// from garbling each other, and knows what a terminal may be sent. It is safe for concurrent use.
type Console struct {
	terminal, colour, toFile bool

	mu       sync.Mutex
	out      *bufio.Writer
	errOut   io.Writer
	flusher  *time.Timer // set while results wait in the buffer
	progress progress
	err      error
	onFail   func()

	writing atomic.Bool
}

// New returns a console. It calls onFail, once, if results cannot be written.
func New(stdout, stderr *os.File, onFail func()) *Console {
	c := &Console{errOut: stderr, onFail: onFail, terminal: IsTerminal(stdout)}
	c.colour = takesEscapes(stdout) && os.Getenv("NO_COLOR") == ""
	c.out = bufio.NewWriterSize(watched{stdout, &c.writing}, 32<<10)
	if takesEscapes(stderr) {
		c.progress.terminal, c.progress.notBefore = stderr, time.Now().Add(progressDelay)
		info, err := stdout.Stat()
		c.toFile = err == nil && info.Mode().IsRegular()
	}
	return c
}

// Terminal reports whether results go to a terminal.
func (c *Console) Terminal() bool { return c.terminal }

// Colour reports whether results may be coloured.
func (c *Console) Colour() bool { return c.colour }

// Write writes results to standard output. They appear within a moment, or at the
// next Flush. A failure is kept for [Console.Close], so callers may ignore it.
func (c *Console) Write(data []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(data) > c.out.Available() {
		c.flush() // so that a pipe is sent whole lines
	}
	c.makeRoom()
	n, err := c.out.Write(data)
	c.fail(err)
	if c.flusher == nil {
		c.flusher = time.AfterFunc(flushDelay, c.Flush)
	}
	return n, err
}

// Printf writes results, as Write does.
func (c *Console) Printf(format string, args ...any) {
	_, _ = fmt.Fprintf(c, format, args...)
}

// Notef writes a line to standard error, after the results written so far.
func (c *Console) Notef(format string, args ...any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.flush()
	c.progress.erase()
	_, _ = fmt.Fprintf(watched{c.errOut, &c.writing}, format+"\n", args...) // nowhere is left to report a failure
}

// Flush writes out the results that wait in the buffer.
func (c *Console) Flush() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.flush()
}

// Close removes the progress line, flushes, and returns the first failure to
// write results.
func (c *Console) Close() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.progress.text = ""
	c.progress.erase()
	c.flush()
	return c.err
}

// Writing reports whether a write is under way, as it is for as long as a pipe is full.
func (c *Console) Writing() bool { return c.writing.Load() }

func (c *Console) flush() {
	if c.flusher != nil {
		c.flusher.Stop()
		c.flusher = nil
	}
	if c.out.Buffered() > 0 {
		c.makeRoom()
		c.fail(c.out.Flush())
	}
}

// makeRoom erases the progress line if results may reach the screen, as they may
// through a pipe.
func (c *Console) makeRoom() {
	if !c.toFile {
		c.progress.erase()
	}
}

func (c *Console) fail(err error) {
	if err != nil && c.err == nil {
		c.err = err
		c.onFail()
	}
}

// watched is a writer that raises a flag while it writes.
type watched struct {
	io.Writer
	writing *atomic.Bool
}

func (w watched) Write(data []byte) (int, error) {
	w.writing.Store(true)
	defer w.writing.Store(false)
	return w.Writer.Write(data)
}
