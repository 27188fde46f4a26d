package cli

import (
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

func packBuildCommand() *cli.Command {
	var (
		request job.BuildRequest
		intake  intakeFlags
	)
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
		Flags: slices.Concat(intake.outputFlags(), []cli.Flag{
			wordsFlag("author", "the pack's `AUTHOR`", &request.Words.Author),
			wordsFlag("introduction", "a `TEXT` that opens the pack", &request.Words.Introduction),
			boolFlag("keep-order", "keep the order of the inputs", &request.KeepOrder),
			boolFlag("sort", "order a pack that is rebuilt from easy to hard too", &request.Sort),
		}, intake.flags()),
		Action: action(func(r *run) error {
			if err := intake.requireFolder(r); err != nil {
				return err
			} else if request.Sort && request.KeepOrder {
				return usagef("--sort does not go with --keep-order")
			}
			if title := text.OneLine(intake.title); title != "" {
				request.Words.Title = &title
			}
			request.Target = r.target(intake.folder)
			return intake.take(r, &request.Intake, func(pool job.Pool) (job.Tally, error) { return job.BuildPack(r.ctx, pool, request) })
		}),
	}
}

func packAddCommand() *cli.Command {
	var (
		request job.AddRequest
		intake  intakeFlags
	)
	return &cli.Command{
		Name:      "add",
		Usage:     "add puzzles to a pack, or start one",
		ArgsUsage: "PACK INPUT…",
		Description: describe("Proves each puzzle as pack build does, and adds those that are sound and new, in\nthe order given.",
			"fivefive pack add book composed.yaml --to 3",
			`fivefive pack add book course --chapter "First steps" --win-in 2 --count 8`),
		Flags: slices.Concat(destinationFlags(&request.To), []cli.Flag{
			wordsFlag("introduction", "a `TEXT` that opens the chapter, or else the pack", &request.Words.Introduction),
			wordsFlag("title", "the pack's `TITLE`", &request.Words.Title),
			wordsFlag("author", "the pack's `AUTHOR`", &request.Words.Author),
			jsonFlag(&intake.asJSON),
		}, intake.flags()),
		Action: editAction(func(r *run, target pack.Target) error {
			intake.folder, request.Target = target.Folder, target
			return intake.take(r, &request.Intake, func(pool job.Pool) (job.Tally, error) { return job.AddToPack(r.ctx, pool, request) })
		}),
	}
}

// intakeFlags are the flags of the commands that take puzzles into a pack.
type intakeFlags struct {
	packFlags
	in      inputFlags
	filters filterFlags
	solving solveFlags
	intake  job.Intake
}

func (f *intakeFlags) flags() []cli.Flag {
	unique := levelFlag("the least `LEVEL`: key, line or strict", &f.intake.Check.Unique)
	unique.DefaultText = "the file's unique, else line"
	return slices.Concat([]cli.Flag{
		unique,
		maxFlag(&f.intake.Check.Max),
		boolFlag("varied", "also leave out what is too like an earlier puzzle", &f.intake.Varied),
	}, f.filters.flags(), f.solving.flags(), f.in.flags())
}

// take fills in an intake from the command's inputs, runs the job that has it, and says what came of that.
func (f *intakeFlags) take(r *run, intake *job.Intake, do func(job.Pool) (job.Tally, error)) error {
	// The intake counts, not the filter, so that what is left out is made up for.
	*intake = f.intake
	intake.Count, f.filters.filter.Count, f.filters.filter.Max = f.filters.filter.Count, 0, intake.Check.Max
	items, err := f.in.items(r)
	if err == nil {
		intake.Items, err = f.filters.choose(r, items, &f.solving)
	}
	if err != nil {
		return err
	}
	intake.Taken = func(entry job.PackEntry) { f.printEntry(r, entry) }
	intake.Refused = func(item pack.Item, err error) { printAnswer(r, job.Answer[any]{Item: item, Err: err}, f.asJSON) }
	intake.LeftOut = func(item pack.Item, why job.LeftOut) {
		r.raise(map[string]status{job.LeftOutUnknown: exitUndecided, job.LeftOutUnsound: exitFlaw}[why.Reason])
		if f.asJSON {
			r.printJSON(why)
		} else {
			r.out.Printf("%s\n", text.Printable(r.say.Say("pack.left-out."+why.Reason, "name", labelIn(r.say, item), "why", r.say.Tell(why.Why))))
		}
	}
	tally, err := do(f.solving.pool(r))
	switch {
	case err != nil:
		return err
	case tally.Taken+tally.LeftOut == 0:
		r.raise(exitFlaw) // the filters or the errors have said why
	case !tally.Written && tally.Puzzles == 0:
		r.note(r.say.Say("pack.unwritten"))
	case !tally.Written:
		r.note(r.say.Say("pack.unchanged", "folder", f.folder))
	case !f.asJSON:
		r.out.Printf("%s\n", r.say.Say("pack.holds-but", "folder", text.Printable(f.folder), "n", tally.Puzzles, "left", tally.LeftOut))
	}
	if tally.Written && tally.Taken < intake.Count {
		r.note(r.say.Say("pack.short", "count", intake.Count, "taken", tally.Taken))
	}
	return nil
}
