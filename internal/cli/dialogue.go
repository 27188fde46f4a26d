package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// screen is where a dialogue is written. It keeps its own failures to write.
type screen interface {
	Printf(format string, args ...any)
	Flush()
	// Progress shows what is being waited for; "" removes it.
	Progress(text string)
	Colour() bool
}

// dialogue is a person at a screen, with a solver whose proofs carry over from move to move.
type dialogue struct {
	out   screen
	words *locale.Words
	lines <-chan typedLine
	// typed is set if a person is typing. If not, each line is echoed, and nothing waits for Enter.
	typed  bool
	pool   job.Pool
	solver *solver.Solver
}

var (
	// errLeft ends a dialogue at the player's wish.
	errLeft = errors.New("the player has left")
	// errSilent ends it when there is no more input.
	errSilent = errors.Join(errLeft, io.EOF)
)

func newDialogue(r *run, pool job.Pool) dialogue {
	pool.Engine = cmp.Or(pool.Engine, solver.Search)
	typed := IsTerminal(os.Stdin)
	return dialogue{r.out, r.say, readLines(os.Stdin, typed), typed, pool, solver.New(pool.Options())}
}

// think runs work that needs the solver, under the pool's Timeout.
func (d *dialogue) think(ctx context.Context, work func(context.Context) error) error {
	d.out.Progress(d.phrase("thinking"))
	defer d.out.Progress("")
	ctx, cancel := d.pool.Limit(ctx)
	defer cancel()
	return work(ctx)
}

func (d *dialogue) name(player puzzle.Colour) string {
	return draw.Name(d.words, player, d.out.Colour())
}

// phrase returns a message of play.LANG.yaml.
func (d *dialogue) phrase(id string, pairs ...any) string { return d.words.Say("play."+id, pairs...) }

// say writes such a message as a paragraph.
func (d *dialogue) say(id string, pairs ...any) { d.write(d.phrase(id, pairs...)) }

func (d *dialogue) write(paragraph string) { d.out.Printf("%s", text.Paragraph(paragraph)) }

// show draws a table with some moves marked.
func (d *dialogue) show(p puzzle.Position, marked ...puzzle.Move) {
	d.out.Printf("%s", draw.New(p).WithMoves(marked...).Terminal(draw.TerminalOptions{Colour: d.out.Colour(), Say: d.words}))
}

// ask prints a prompt and returns the next line, trimmed.
func (d *dialogue) ask(ctx context.Context, prompt string) (string, error) {
	d.out.Printf("%s ", prompt)
	d.out.Flush()
	select {
	case <-ctx.Done():
		d.out.Printf("\n")
		return "", ctx.Err()
	case read := <-d.lines:
		typed := strings.TrimSpace(read.text)
		if !d.typed || read.err != nil {
			d.out.Printf("%s\n", text.Printable(typed))
		}
		return typed, read.err
	}
}

type typedLine struct {
	text string
	err  error
}

// readLines reads in the background, so that waiting for a line can be interrupted. The
// last line sent holds an error.
func readLines(in io.Reader, typed bool) <-chan typedLine {
	lines := make(chan typedLine)
	go func() {
		if typed { // text.Lines would wait for enough bytes to tell the encoding
			for keys := bufio.NewScanner(in); keys.Scan(); {
				lines <- typedLine{text: keys.Text()}
			}
		} else {
			for read, err := range text.Lines(in) {
				if err != nil {
					err = locale.Error("play.unreadable", "cause", err)
				}
				lines <- typedLine{read.Text, err}
			}
		}
		lines <- typedLine{err: errSilent}
	}()
	return lines
}
