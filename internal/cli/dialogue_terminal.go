// Package dialogue plays puzzles and whole games with a person, a line of text at a time.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Screen is where the dialogue is written. It keeps its own failures to write.
type Screen interface {
	Printf(format string, args ...any)
	Flush()
	// Progress shows what is being waited for; "" removes it.
	Progress(text string)
	Colour() bool
}

// Terminal is a person at a screen, with a solver to answer them.
type Terminal struct {
	In  io.Reader
	Out Screen
	// Typed is set if a person is typing. If not, each line is echoed, and nothing
	// waits for Enter.
	Typed   bool
	Sitting job.Sitting

	lines <-chan line
}

// errLeft ends the dialogue: the player quit, or there is no more input.
var errLeft = errors.New("the player has left")

// listen reads lines until the context ends.
func (t *Terminal) listen(ctx context.Context) {
	in := t.In
	if t.Typed {
		// Settle the encoding, or a first empty line would wait for more bytes to judge by.
		in = io.MultiReader(strings.NewReader("\ufeff"), in)
	}
	t.lines = readLines(ctx, in)
}

// think runs work that needs the solver.
func (t *Terminal) think(ctx context.Context, work func(context.Context, *solver.Solver) error) error {
	t.Out.Progress("Thinking…")
	defer t.Out.Progress("")
	return t.Sitting.Think(ctx, work)
}

func (t *Terminal) name(c puzzle.Colour) string { return draw.ColouredName(c, t.Out.Colour()) }

// say writes a paragraph.
func (t *Terminal) say(format string, args ...any) {
	t.Out.Printf("%s", text.Paragraph(fmt.Sprintf(format, args...)))
}

// show draws a table with some moves marked.
func (t *Terminal) show(p puzzle.Position, marked ...puzzle.Move) {
	t.Out.Printf("%s", draw.New(p).WithMoves(marked...).Terminal(draw.TerminalOptions{Colour: t.Out.Colour()}))
}

// ask prints a prompt and returns the next line, trimmed.
func (t *Terminal) ask(ctx context.Context, prompt string) (string, error) {
	t.Out.Printf("%s", prompt)
	t.Out.Flush()
	select {
	case <-ctx.Done():
		t.Out.Printf("\n")
		return "", ctx.Err()
	case read := <-t.lines:
		typed := strings.TrimSpace(read.text)
		if !t.Typed || read.err != nil {
			t.Out.Printf("%s\n", text.Printable(typed))
		}
		return typed, read.err
	}
}

type line struct {
	text string
	err  error
}

// readLines reads in the background, so that waiting for a line can be interrupted.
// The last line sent holds an error.
func readLines(ctx context.Context, in io.Reader) <-chan line {
	lines := make(chan line)
	go func() {
		send := func(next line) bool {
			select {
			case lines <- next:
				return true
			case <-ctx.Done():
				return false
			}
		}
		for read, err := range text.Lines(in) {
			if err != nil {
				err = fmt.Errorf("the moves could not be read: %w", err)
			}
			if !send(line{read.Text, err}) || err != nil {
				return
			}
		}
		send(line{err: errLeft})
	}()
	return lines
}
