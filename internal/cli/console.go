package cli

import (
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"
)

const (
	progressDelay = 200 * time.Millisecond // quick commands show no progress
	progressEvery = 100 * time.Millisecond
	eraseLine     = "\r\x1b[K"
)

// Console is standard output and standard error. It keeps results, messages and progress
// from garbling each other, and knows what a terminal may be sent. It is safe for concurrent use.
type Console struct {
	stdout, stderr                *os.File
	colour, showsProgress, toFile bool
	onFail                        func()
	writing                       atomic.Bool // whether a write is under way, as it is for as long as a pipe is full

	mu              sync.Mutex
	progress, shown string // the line at the foot of the terminal, as it should be and as it is
	err             error
}

// New returns a console. It calls onFail, once, if results cannot be written.
func New(stdout, stderr *os.File, onFail func()) *Console {
	info, err := stdout.Stat()
	c := &Console{stdout: stdout, stderr: stderr, onFail: onFail, toFile: err == nil && info.Mode().IsRegular()}
	c.colour = takesEscapes(stdout) && os.Getenv("NO_COLOR") == ""
	if c.showsProgress = takesEscapes(stderr); c.showsProgress {
		time.AfterFunc(progressDelay, func() {
			for range time.Tick(progressEvery) {
				c.drawProgress()
			}
		})
	}
	return c
}

// IsTerminal reports whether a file is a terminal.
func IsTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// takesEscapes reports whether a file is a terminal that understands escape sequences.
func takesEscapes(file *os.File) bool {
	return IsTerminal(file) && os.Getenv("TERM") != "dumb" && enableEscapes(file)
}

// Write writes results to standard output. A failure is kept for [Console.Close], so
// callers may ignore it.
func (c *Console) Write(data []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	n, err := c.write(c.stdout, data)
	if err != nil && c.err == nil {
		c.err = err
		c.onFail()
	}
	return n, err
}

// Printf writes results, as Write does.
func (c *Console) Printf(format string, args ...any) { _, _ = fmt.Fprintf(c, format, args...) }

// Notef writes a line to standard error.
func (c *Console) Notef(format string, args ...any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	_, _ = c.write(c.stderr, fmt.Appendf(nil, format+"\n", args...)) // nowhere is left to report a failure
}

func (c *Console) write(to *os.File, data []byte) (int, error) {
	if to == c.stderr || !c.toFile { // results may reach the screen through a pipe too
		c.show("")
	}
	c.writing.Store(true)
	defer c.writing.Store(false)
	return to.Write(data)
}

// Close removes the line of progress, and returns the first failure to write results.
func (c *Console) Close() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.progress = ""
	c.show("")
	return c.err
}

// Progress sets the line of progress on standard error, if that is a terminal; ""
// removes it. It is cheap: the line is drawn or removed only a few times a second.
func (c *Console) Progress(line string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.progress = line
}

func (c *Console) drawProgress() {
	c.mu.Lock()
	defer c.mu.Unlock()
	line := c.progress
	if width, _, err := term.GetSize(int(c.stderr.Fd())); err == nil && width > 2 {
		line = ansi.Truncate(line, width-1, "…") // a line that wraps cannot be erased
	}
	c.show(line)
}

func (c *Console) show(line string) {
	if line != c.shown {
		_, _ = c.stderr.WriteString(eraseLine + line) // progress is dispensable
		c.shown = line
	}
}
