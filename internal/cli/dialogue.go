package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// dialogue is a person at a screen, with a solver whose proofs carry over from move to move.
type dialogue struct {
	*run
	pool job.Pool // its Timeout is for each thought
	read func() (string, error)
	// typed is set if a person is typing. If not, each line is echoed, and nothing waits for Enter.
	typed  bool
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
	return dialogue{r, pool, lineReader(r.ctx, os.Stdin), IsTerminal(os.Stdin), solver.New(pool.Options())}
}

// lineReader reads in the background, so that waiting for a line can be interrupted.
func lineReader(ctx context.Context, in *os.File) func() (string, error) {
	lines := make(chan string)
	ctx, end := context.WithCancelCause(ctx)
	go func() {
		defer end(errSilent)
		if IsTerminal(in) { // text.Lines would wait for enough bytes to tell the encoding
			for keys := bufio.NewScanner(in); keys.Scan(); {
				lines <- keys.Text()
			}
			return
		}
		for line, err := range text.Lines(in) {
			if err != nil {
				end(locale.Error("play.unreadable", "cause", err))
				return
			}
			lines <- line.Text
		}
	}()
	return func() (string, error) {
		select {
		case <-ctx.Done():
			return "", context.Cause(ctx)
		case line := <-lines:
			return strings.TrimSpace(line), nil
		}
	}
}

// ask prints a prompt and returns the next line.
func (d *dialogue) ask(prompt string) (string, error) {
	d.out.Printf("%s ", prompt)
	line, err := d.read()
	if !d.typed || err != nil {
		d.out.Printf("%s\n", text.Printable(line))
	}
	return line, err
}

// think runs work that may need the solver, under the --timeout.
func (d *dialogue) think(work func(context.Context) error) error {
	d.out.Progress(d.phrase("thinking"))
	defer d.out.Progress("")
	ctx, cancel := d.pool.Limit(d.ctx)
	defer cancel()
	return work(ctx)
}

// timedOut reports that the --timeout ran out on something.
func (d *dialogue) timedOut(subject string) {
	d.warn("play.timed-out", "subject", subject, "timeout", d.pool.Timeout)
	d.raise(exitUndecided)
}

// phrase returns a message of play.LANG.yaml.
func (d *dialogue) phrase(id string, pairs ...any) string { return d.say.Say("play."+id, pairs...) }

// tell writes such a message as a paragraph.
func (d *dialogue) tell(id string, pairs ...any) { d.paragraph(d.phrase(id, pairs...)) }

// show draws a table with some moves marked.
func (d *dialogue) show(p puzzle.Position, marked ...puzzle.Move) {
	d.diagram(draw.New(p).WithMoves(marked...), false)
}

// spellings returns what may be typed for a command, starting with its name.
func spellings(say *locale.Words, command string) []string {
	return strings.Fields(say.Say("play.words." + command))
}

// means reports whether a line is a command, in the player's language or in English.
func (d *dialogue) means(line, command string) bool {
	word := strings.ToLower(strings.Join(strings.Fields(line), "-"))
	return slices.Contains(append(spellings(d.say, command), spellings(locale.English(), command)...), word)
}

// understand returns the command of a menu that a line gives, or "move" and a move that is
// legal in p. It answers any other line itself, "help" too, unless that is blank or a comment.
func (d *dialogue) understand(line string, p puzzle.Position, menu []string) (command string, _ puzzle.Move) {
	var names []string
	for _, command := range menu {
		if names = append(names, spellings(d.say, command)[0]); command != "help" && d.means(line, command) {
			return command, puzzle.Move{}
		}
	}
	switch moves, err := puzzle.ParseMoves(line); {
	case line == "" || line[0] == '#':
	case d.means(line, "help"):
		d.tell("aim." + p.Variant().String())
		d.paragraph(d.howToMove(p))
		d.tell("coordinates")
		for i, name := range names {
			d.out.Printf("  %-10s %s\n", name, d.phrase("about."+menu[i]))
		}
	case err == nil && len(moves) > 1:
		d.tell("one-move", "how", d.howToMove(p))
	case err == nil && len(moves) == 1:
		if _, err = p.Play(moves[0]); err == nil {
			return "move", moves[0]
		}
		d.paragraph(d.say.Tell(err) + ".")
	case text.Suggest(line, names) != "":
		d.tell("did-you-mean", "command", text.Suggest(line, names))
	default:
		d.tell("not-understood")
		d.paragraph(d.howToMove(p))
	}
	return "", puzzle.Move{}
}

func (d *dialogue) howToMove(p puzzle.Position) string {
	phase := "moving"
	if len(p.Tiles()) == 0 {
		phase = "first"
	} else if p.Placing() {
		phase = "placing"
	}
	return d.phrase("how."+phase+"."+p.Variant().String(), "example", p.Moves()[0])
}
