package cli

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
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
out; an unsound puzzle exits with 1. If --out is itself an INPUT, it is rebuilt.`,
			"fivefive pack build --out book chosen.yaml positions.txt",
			"fivefive pack build --out all --varied shard1 shard2",
			"fivefive pack build --out volume2 --exclude volume1 --count 24 all"),
		Flags: slices.Concat(f.outputFlags(), []cli.Flag{
			wordsFlag("author", "the pack's `AUTHOR`", &f.request.Words.Author),
			wordsFlag("introduction", "a `TEXT` that opens the pack", &f.request.Words.Introduction),
			boolFlag("keep-order", "keep the order of the inputs", &f.request.KeepOrder),
		}, f.intake.flags()),
		Action: action(f.run),
	}
}

func (f *buildFlags) run(r *run) (err error) {
	if err := f.requireFolder(r); err != nil {
		return err
	}
	request := f.request
	if request.Intake, err = f.intake.settle(r, f.asJSON); err != nil {
		return err
	}
	request.Folder, request.Notice = f.folder, r.inputOptions().Notice
	if title := text.OneLine(f.title); title != "" {
		request.Words.Title = &title
	}
	build, unchanged := job.BuildPack, "no pack was written, since every puzzle was left out."
	if _, isPack := pack.Existing(f.folder); isPack && namesFolder(r.args, f.folder) {
		build, unchanged = job.RebuildPack, text.Printable(f.folder)+" is left as it was."
	}
	tally, err := build(r.ctx, f.intake.solving.pool(r), request)
	if err == nil {
		f.intake.conclude(r, f.folder, tally, unchanged)
	}
	return err
}

// namesFolder reports whether an argument is the given folder, or its pack.yaml.
func namesFolder(args []string, folder string) bool {
	home, err := os.Stat(folder)
	return err == nil && slices.ContainsFunc(pack.Expand(args), func(arg string) bool {
		if len(args) == 1 && arg == args[0] && puzzle.IsPackFile(filepath.Base(arg)) {
			arg = filepath.Dir(arg)
		}
		info, err := os.Stat(arg)
		return err == nil && info.IsDir() && os.SameFile(info, home)
	})
}
