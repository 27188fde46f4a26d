package cli

import (
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

type buildFlags struct {
	packFlags
	intake  intakeFlags
	request job.BuildRequest
}

func packBuildCommand() *cli.Command {
	var f buildFlags
	return &cli.Command{
		Name:      "build",
		Usage:     "make a pack from positions, puzzle files and other packs",
		ArgsUsage: "INPUT…",
		Description: describe(`Proves each puzzle, fills in its fields, keeps its title and x- keys, and orders
each chapter from easy to hard. What is unsound or a duplicate is named and left
out; an unsound puzzle exits with 1. If --out is itself an INPUT, it is rebuilt
in the order that it has.`,
			"fivefive pack build --out book chosen.yaml positions.txt",
			"fivefive pack build --out all --varied shard1 shard2",
			"fivefive pack build --out volume2 --exclude volume1 --count 24 all"),
		Flags: slices.Concat(f.outputFlags(), []cli.Flag{
			wordsFlag("author", "the pack's `AUTHOR`", &f.request.Words.Author),
			wordsFlag("introduction", "a `TEXT` that opens the pack", &f.request.Words.Introduction),
			boolFlag("keep-order", "keep the order of the inputs", &f.request.KeepOrder),
			boolFlag("sort", "order a pack that is rebuilt from easy to hard too", &f.request.Sort),
		}, f.intake.flags()),
		Action: action(f.run),
	}
}

func (f *buildFlags) run(r *run) (err error) {
	if err := f.requireFolder(r); err != nil {
		return err
	}
	request := f.request
	if request.Sort && request.KeepOrder {
		return usagef("--sort does not go with --keep-order")
	}
	if request.Intake, err = f.intake.settle(r, f.asJSON); err != nil {
		return err
	}
	if title := text.OneLine(f.title); title != "" {
		request.Words.Title = &title
	}
	request.Target = r.target(f.folder)
	tally, err := job.BuildPack(r.ctx, f.intake.solving.pool(r), request)
	return f.intake.conclude(r, f.folder, tally, err)
}
