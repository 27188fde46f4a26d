package cli

import (
	"iter"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

type showFlags struct {
	in     inputFlags
	asJSON bool
	play   []puzzle.Move
}

func showCommand() *cli.Command {
	var f showFlags
	return &cli.Command{
		Name:      "show",
		Usage:     "draw a position, or the position after some moves",
		ArgsUsage: "INPUT…",
		Description: describe("What it prints can be read back as an INPUT.",
			"fivefive show advanced:b:Bhv1Gd/1BuGhvdu",
			`fivefive show --play "c6 f3" simple:g://2G1B/2GBGB/3GB`),
		Flags: slices.Concat([]cli.Flag{
			parsedFlag("play", "first play these `MOVES`, such as \"d4 e5\"", &f.play, puzzle.ParseMoves),
			jsonFlag(&f.asJSON),
		}, f.in.flags()),
		Action: f.in.action(f.run),
	}
}

func (f *showFlags) run(r *run, items iter.Seq[pack.Item]) error {
	page := r.page()
	answers := job.Show(r.ctx, job.Pool{}, job.ShowRequest{Items: items, Play: f.play, Crop: r.isSet("play")})
	return printAnswers(r, answers, f.asJSON, func(item pack.Item, result job.ShowResult) {
		diagram := draw.New(result.After).WithMoves(f.play[max(0, len(f.play)-1):]...)
		page.heading(item)
		page.diagram(diagram, true)
	})
}
