package cli

import (
	"os"
	"time"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"
)

const (
	progressDelay = 300 * time.Millisecond // quick commands show no progress
	progressEvery = 100 * time.Millisecond
	eraseLine     = "\r\x1b[K"
)

// progress is the one line at the foot of a terminal that says what is going on.
type progress struct {
	terminal    *os.File // nil if standard error is no terminal
	notBefore   time.Time
	text, shown string
	timer       *time.Timer // set while text is not empty
}

// ShowsProgress reports whether anybody would see [Console.Progress].
func (c *Console) ShowsProgress() bool { return c.progress.terminal != nil }

// Progress sets the line of progress on standard error, if that is a terminal; ""
// removes it. It is cheap: the line is drawn or removed only a few times a second.
func (c *Console) Progress(text string) {
	if !c.ShowsProgress() {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	p := &c.progress
	p.text = text
	if text != "" && p.timer == nil {
		p.timer = time.AfterFunc(max(progressEvery, time.Until(p.notBefore)), c.drawProgress)
	}
}

func (c *Console) drawProgress() {
	c.mu.Lock()
	defer c.mu.Unlock()
	p := &c.progress
	if p.text == "" {
		p.erase()
		p.timer = nil
		return
	}
	c.flush()
	if p.text != p.shown {
		_, _ = p.terminal.WriteString(eraseLine + p.fitted()) // progress is dispensable
		p.shown = p.text
	}
	p.timer.Reset(progressEvery)
}

// fitted returns the text cut to the terminal's width, since a line that wraps
// cannot be erased.
func (p *progress) fitted() string {
	if width, _, err := term.GetSize(int(p.terminal.Fd())); err == nil && width > 2 {
		return ansi.Truncate(p.text, width-1, "…")
	}
	return p.text
}

func (p *progress) erase() {
	if p.shown != "" {
		_, _ = p.terminal.WriteString(eraseLine)
		p.shown = ""
	}
}
