package cli

import (
	"time"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

func explainCommand() *cli.Command {
	q, allTries := query{Request: job.Request{Effort: 10 * time.Second}}, false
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
		Flags: q.flags(
			parsedFlag("move", "judge this first `MOVE` instead", &q.Move, optional(puzzle.ParseMove)),
			durationFlag("effort", "with --move, look one move deeper for at most this `TIME`", &q.Effort),
			goalFlag(&q.Save), maxFlag(&q.Max),
			boolFlag("all-tries", "show every try, not only the most tempting", &allTries)),
		Action: answering(&q, job.Explain, func(p *page, item pack.Item, result job.ExplainResult) {
			p.heading(item)
			p.diagram(draw.New(item.Puzzle.Position), false)
			if p.out.Printf("\n%s", result.Report(p.say, item.Puzzle.Position, allTries)); result.TimedOut {
				p.paragraph(p.say.Say("explain.summary.timed-out", "timeout", q.solving.Timeout))
			}
		}),
	}
}
