// Package dialogue plays puzzles with a person, a line of text at a time.
package dialogue

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/base/text"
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

// Dialogue is a sitting at some puzzles.
type Dialogue struct {
	Puzzles []puzzle.Puzzle
	// First is the index of the puzzle to start at.
	First int
	// Max is the depth to solve to, for a puzzle without a true solution. Zero is the default.
	Max    int
	Solver *solver.Solver
	// Limit gives the context for each thing that the solver is asked.
	Limit func(context.Context) (context.Context, context.CancelFunc)
	// Failed is told why a puzzle cannot be played, or why a line went unanswered.
	Failed func(index int, err error)

	In  io.Reader
	Out Screen
	// Typed is set if a person is typing. If not, each line is echoed, and nothing
	// waits for Enter between puzzles.
	Typed bool

	lines  <-chan line
	solved map[int]bool // by index, whether the puzzle was solved before it was spoilt
	spoilt map[int]bool // the puzzles that have had a wrong move, a hint or their solution shown
}

// errLeft ends the dialogue: the player quit, or there is no more input.
var errLeft = errors.New("the player has left")

// Run plays until the puzzles or the input end, or the player quits.
func (d *Dialogue) Run(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	in := d.In
	if d.Typed {
		// Settle the encoding, or a first empty line would wait for more bytes to judge by.
		in = io.MultiReader(strings.NewReader("\ufeff"), in)
	}
	d.lines, d.solved, d.spoilt = readLines(ctx, in), map[int]bool{}, map[int]bool{}
	d.Out.Printf("Type a move, or hint, undo, skip, solution, help or quit.\n")
	for index := d.First; index < len(d.Puzzles); {
		next, err := d.play(ctx, index)
		if errors.Is(err, errLeft) {
			d.sumUp()
			if next > 0 && next < len(d.Puzzles) {
				d.Out.Printf("To go on from here, add --start %d.\n", next+1)
			}
			return nil
		}
		if err != nil {
			return err
		}
		index = next
	}
	d.sumUp()
	return nil
}

func (d *Dialogue) sumUp() {
	clean := 0
	for _, unaided := range d.solved {
		if unaided {
			clean++
		}
	}
	d.Out.Printf("\nYou solved %d of %d", len(d.solved), len(d.Puzzles))
	if len(d.solved) > 0 {
		d.Out.Printf(", %d at the first try with no hint", clean)
	}
	d.Out.Printf(".\n")
}

// think runs work that needs the solver, under the limit.
func (d *Dialogue) think(ctx context.Context, work func(context.Context) error) error {
	ctx, cancel := d.Limit(ctx)
	defer cancel()
	d.Out.Progress("Thinking…")
	defer d.Out.Progress("")
	return work(ctx)
}

// ask prints a prompt and returns the next line, trimmed.
func (d *Dialogue) ask(ctx context.Context, prompt string) (string, error) {
	d.Out.Printf("%s", prompt)
	d.Out.Flush()
	select {
	case <-ctx.Done():
		d.Out.Printf("\n")
		return "", ctx.Err()
	case read := <-d.lines:
		typed := strings.TrimSpace(read.text)
		if !d.Typed || read.err != nil {
			d.Out.Printf("%s\n", text.Printable(typed))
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
