package cli

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// generation is one run of the generate command.
type generation struct {
	*run
	requestFlags
	packFlags
	solving   solveFlags
	timeLimit time.Duration

	writer  *pack.Writer
	found   int
	started bool  // whether the search has reported
	dry     []int // the depths that were said to have run dry
}

func generateCommand() *cli.Command {
	g := &generation{}
	return &cli.Command{
		Name:  "generate",
		Usage: "make a pack of proved puzzles",
		Description: describe(`Writes a file for each puzzle, and pack.yaml, which lists them from easy to hard.
The same options and seed give the same pack. Repeat the command to resume a run
that was cut short. A run that ends short of its count exits with 1.`,
			"fivefive generate --out pack",
			"fivefive generate --out hard --variant advanced --win-in 3 --difficulty 3-5 --count 20",
			"fivefive generate --out saves --goal save --save-in 2-3",
			"fivefive generate --out ours --from games.txt"),
		Flags: slices.Concat(g.outputFlags(), g.flags(), []cli.Flag{
			durationFlag("time-limit", "stop after this `TIME`, such as 10m, and keep what was found", &g.timeLimit),
			g.solving.engineFlag(), g.solving.jobsFlag(),
		}),
		Action: action(func(r *run) error {
			g.run = r
			return g.generate()
		}),
	}
}

func (g *generation) generate() error {
	if len(g.args) > 0 {
		return usagef("generate takes no INPUT, but was given %q: name the folder with --out, and games with --from", g.args[0])
	}
	if err := g.requireFolder(g.run); err != nil {
		return err
	}
	if err := pack.Protect(slices.Concat(g.exclude, g.from), filepath.Join(g.folder, puzzle.PackFile)); err != nil {
		return err
	}
	ctx := g.ctx
	if g.timeLimit > 0 {
		var stop context.CancelFunc
		ctx, stop = context.WithTimeout(ctx, g.timeLimit)
		defer stop()
	}
	defer g.release()
	if err := g.settle(g.run); err != nil {
		return err
	}
	if err := g.open(); err != nil {
		return err
	}
	err := g.fill(ctx)
	g.out.Progress("")
	if closeErr := g.close(err); closeErr != nil {
		return closeErr
	}
	return g.conclude(err)
}

// close closes the folder. A run that gave up with nothing leaves it free for a relaxed request.
func (g *generation) close(outcome error) error {
	if errors.Is(outcome, generate.ErrShort) {
		return g.writer.Abandon()
	}
	return g.writer.Close(outcome == nil)
}

// open opens the folder. A run that resumes takes its seed and title from there.
func (g *generation) open() (err error) {
	index := g.newPack(g.defaultTitle(), g.options())
	seeded := g.request.Games == nil // games are searched without chance
	picked := seeded && !g.isSet("seed")
	if picked {
		g.request.Seed = rand.Uint64N(math.MaxInt32)
		if old, found := pack.Existing(g.folder); found && old.Seed != nil {
			g.request.Seed = *old.Seed
		}
	}
	if seeded {
		index.Seed = &g.request.Seed
	}
	if g.writer, err = pack.Open(g.folder, index); err == nil && picked {
		g.out.Notef("Seed: %d", g.request.Seed)
	}
	return err
}

// fill prints the puzzles that the folder holds already, and finds the rest.
func (g *generation) fill(ctx context.Context) error {
	if g.writer.Finished() {
		g.out.Notef("%s is complete already.", text.Printable(g.folder))
		return g.printFinished()
	}
	for _, cause := range g.request.Settled().PassedOver() {
		g.out.Notef("The other lengths share the count, since %s.", cause)
	}
	g.request.Folder, g.request.Found, g.request.Progress = g.writer, g.print, g.showProgress
	return job.Generate(ctx, g.solving.pool(g.run), g.request)
}

func (g *generation) printFinished() error {
	for _, path := range g.writer.Files() {
		p, err := pack.ReadOwn(path)
		if err != nil {
			return err
		}
		g.print(p)
	}
	return nil
}

func (g *generation) print(p puzzle.Puzzle) {
	g.found++
	g.printWritten(g.run, g.writer.Path(p), p)
}

func (g *generation) showProgress(now generate.Progress) {
	if !g.started && now.Attempts > 0 {
		g.out.Notef("Resuming with %s.", text.Counted(now.Found, "puzzle"))
	}
	g.started = true
	request := g.request.Settled()
	for _, n := range now.Dry {
		if !slices.Contains(g.dry, n) {
			g.dry = append(g.dry, n)
			g.out.Notef("The other lengths share the rest, since the search for a new %v in %d has run dry.", request.Goal, n)
		}
	}
	line := fmt.Sprintf("%d of %s, after %s", now.Found, text.Counted(request.Count, "puzzle"), text.Counted(now.Attempts, "attempt"))
	switch {
	case request.Games != nil:
		line = fmt.Sprintf("%s in %s", text.Counted(now.Found, "puzzle"), text.Counted(now.Attempts, "position"))
	case now.Repeating:
		line += "; new ideas are running out"
	}
	g.out.Progress(line)
}

// conclude says how the run ended.
func (g *generation) conclude(err error) error {
	kept := fmt.Sprintf("%s holds %s", text.Printable(g.folder), text.Counted(g.found, "puzzle"))
	switch {
	case err == nil && g.asJSON:
	case err == nil && g.writer.Finished():
		g.out.Printf("%s; fivefive check proves them again.\n", kept) // they may have been edited since
	case err == nil:
		g.out.Printf("%s, proved and graded.\n", kept)
	case errors.Is(err, generate.ErrShort):
		g.out.Notef("fivefive: %v.\n%s.", err, kept)
		g.raise(exitFlaw)
	case errors.Is(err, pack.ErrFull):
		g.out.Notef("fivefive: %v: make more with --shard.\n%s.", err, kept)
		g.raise(exitFlaw)
	case errors.Is(err, context.DeadlineExceeded):
		g.out.Notef("fivefive: --time-limit ended the run. %s; repeat the command to go on.", kept)
		g.raise(exitFlaw)
	case errors.Is(err, context.Canceled):
		g.out.Notef("Stopped. %s; repeat the command to go on.", kept)
	default:
		return err
	}
	return nil
}
