package cli

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// generation is one run of the generate command.
type generation struct {
	*run
	request              job.GenerateRequest
	folder, sketch, plan string
	from                 []string
	toMove               *puzzle.Colour
	solving              solveFlags
	timeLimit            time.Duration

	held   int
	proved map[solver.EngineName]int
}

func generateCommand() *cli.Command {
	g := &generation{proved: map[solver.EngineName]int{}}
	return &cli.Command{
		Name:  "generate",
		Usage: "make a pack of proved puzzles",
		Description: describe(`Writes a file for each puzzle, and pack.yaml, which lists them from easy to hard.
The same options and seed give the same pack. Repeat the command to resume a run
that was cut short. A run that ends short of its count exits with 1.`,
			"fivefive generate --out pack",
			"fivefive generate --out hard --variant advanced --win-in 3 --difficulty 3-5 --count 20",
			"fivefive generate --out saves --goal save --save-in 2-3",
			"fivefive generate --out year --plan week.yaml --count 365",
			"fivefive generate --out mine --around sketch.txt --key d4 --max-tiles 12",
			"fivefive generate --out ours --from games.txt"),
		Flags: slices.Concat(packFlags(&g.folder, &g.request.Title), g.flags(), []cli.Flag{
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
	if g.sketch == "" && g.toMove != nil {
		return usagef("--to-move names the player of a sketch, so it needs --around")
	}
	inputs := slices.Concat(g.request.Excluded, g.from)
	if err := cmp.Or(g.require("out"), pack.Protect(inputs, filepath.Join(g.folder, puzzle.PackFile))); err != nil {
		return err
	}
	ctx := g.ctx
	if g.timeLimit > 0 {
		var stop context.CancelFunc
		ctx, stop = context.WithTimeout(ctx, g.timeLimit)
		defer stop()
	}
	if err := g.settle(); err != nil {
		return err
	}
	request := g.request
	request.Target, request.AnySeed = g.target(g.folder), !g.isSet("seed")
	request.Engine, request.Jobs = g.solving.Engine, g.solving.Jobs
	request.Held, request.Progress = g.print, g.showProgress
	request.Tell = func(note error) { g.out.Notef("%s", text.Printable(g.say.Tell(note))) }
	err := job.Generate(ctx, request)
	g.out.Progress("")
	return g.conclude(err)
}

func (g *generation) print(path string, p generate.Graded) {
	g.held++
	g.proved[p.Engine]++
	g.printWritten(pack.Item{Input: path, Index: 1, Puzzle: p.Puzzle}, path, p)
}

func (g *generation) showProgress(now generate.Step) {
	line := g.say.Say("generate.run.attempts", "found", now.Found, "count", g.request.Count, "n", int(now.Units))
	switch {
	case g.request.Games != nil:
		line = g.say.Say("generate.run.positions", "found", now.Found, "n", int(now.Units))
	case now.Repeating:
		line = g.say.Say("generate.run.repeating", "progress", line)
	}
	g.out.Progress(line)
}

// conclude says how the run ended.
func (g *generation) conclude(err error) error {
	holds := g.say.Say("generate.end.holds", "folder", text.Printable(g.folder), "n", g.held)
	bySAT, bySearch := g.proved[solver.SAT], g.proved[solver.Search]
	say := func(id string) string {
		return g.say.Say("generate.end."+id, "holds", holds, "n", g.held, "sat", bySAT, "search", bySearch)
	}
	if errors.Is(err, pack.ErrFull) {
		err = locale.Error("generate.end.full", "fault", err)
	}
	switch {
	case errors.Is(err, generate.ErrShort), errors.Is(err, pack.ErrFull), errors.Is(err, job.ErrMissing):
		g.out.Notef("fivefive: %s.\n%s.", g.say.Tell(err), holds)
		g.raise(exitFlaw)
	case errors.Is(err, context.DeadlineExceeded):
		g.out.Notef("%s", say("limit"))
		g.raise(exitFlaw)
	case errors.Is(err, context.Canceled):
		g.out.Notef("%s", say("stopped"))
	case err != nil || g.asJSON:
		return err
	case bySAT+bySearch == 0: // they may have been edited since they were proved
		g.out.Printf("%s\n", say("listed"))
	case bySAT == g.held:
		g.out.Printf("%s\n", say("sat"))
	case bySearch == g.held:
		g.out.Printf("%s\n", say("search"))
	default:
		g.out.Printf("%s\n", say("both"))
	}
	return nil
}
