package cli

import (
	"slices"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/explain"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// explainRun is a run of the explain command.
type explainRun struct {
	in       inputFlags
	solving  solveFlags
	request  job.ExplainRequest
	allTries bool
	asJSON   bool
}

func explainCommand() *cli.Command {
	e := &explainRun{request: job.ExplainRequest{Effort: 10 * time.Second}}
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
			parsedFlag("move", "judge this first `MOVE` instead", &e.request.Move, optional(puzzle.ParseMove)),
			durationFlag("effort", "with --move, look one move deeper for at most this `TIME`", &e.request.Effort),
			goalFlag(&e.request.Save),
			maxFlag(&e.request.Max),
			boolFlag("all-tries", "show every try, not only the most tempting", &e.allTries),
			jsonFlag(&e.asJSON),
		}, e.solving.flags(), e.in.flags()),
		Action: action(e.run),
	}
}

func (e *explainRun) run(r *run) (err error) {
	if e.request.Items, err = e.in.items(r); err != nil {
		return err
	}
	page := r.page()
	return printAnswers(r, job.Explain(r.ctx, e.solving.pool(r), e.request), e.asJSON, func(item pack.Item, result job.ExplainResult) {
		p := item.Puzzle.Position
		page.heading(item)
		page.diagram(draw.New(p), false)
		r.out.Printf("\n%s", e.text(r.say, p, result))
	})
}

func (e *explainRun) text(say *locale.Words, p puzzle.Position, result job.ExplainResult) string {
	if result.Analysis != nil {
		return result.Analysis.Text(say, e.allTries)
	}
	said := explain.Summary(say, p, result.Result, result.SaveHorizon != nil)
	if said != "" {
		said += "\n"
	}
	switch {
	case result.Danger != nil:
		said += result.Danger.Text(say)
	case result.Judgement != nil:
		said += result.Judgement.Text(say)
	case result.TimedOut:
		said += say.Say("explain.summary.timed-out", "timeout", e.solving.timeout) + "\n"
	}
	return said
}
