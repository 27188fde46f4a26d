package cli

import (
	"iter"
	"slices"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

func explainCommand() *cli.Command {
	var (
		in               inputFlags
		solving          solveFlags
		request          = job.ExplainRequest{Effort: 10 * time.Second}
		allTries, asJSON bool
	)
	return &cli.Command{
		Name:      "explain",
		Usage:     "analyse a puzzle or a position, or judge one move",
		ArgsUsage: "INPUT…",
		Description: describe(`Gives the idea, the key and its threat, the defences with their answers, and the
tempting tries with their refutations. Where there is no win, it gives the
opponent's threat, and the moves that do not lose as far as it looks.`,
			"fivefive explain simple:g://2G1B/2GBGB/3GB",
			"fivefive explain --move c5 --lang fr simple:g://2G1B/2GBGB/3GB",
		),
		Flags: slices.Concat([]cli.Flag{
			parsedFlag("move", "judge this first `MOVE` instead", &request.Move, optional(puzzle.ParseMove)),
			durationFlag("effort", "with --move, look one move deeper for at most this `TIME`", &request.Effort),
			goalFlag(&request.Save),
			maxFlag(&request.Max),
			boolFlag("all-tries", "show every try, not only the most tempting", &allTries),
			jsonFlag(&asJSON),
		}, solving.flags(), in.flags()),
		Action: in.action(func(r *run, items iter.Seq[pack.Item]) error {
			request.Items = items
			page := r.page()
			return printAnswers(r, job.Explain(r.ctx, solving.pool(r), request), asJSON, func(item pack.Item, result job.ExplainResult) {
				page.heading(item)
				page.diagram(draw.New(item.Puzzle.Position), false)
				if r.out.Printf("\n%s", result.Report(r.say, item.Puzzle.Position, allTries)); result.TimedOut {
					page.sayf("%s", r.say.Say("explain.summary.timed-out", "timeout", solving.timeout))
				}
			})
		}),
	}
}
