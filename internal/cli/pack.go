package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

func packCommand() *cli.Command {
	return &cli.Command{
		Name:  "pack",
		Usage: "build, list or edit a pack",
		Description: describe("A pack is a folder of puzzle files, with a pack.yaml that puts them in order.",
			"fivefive pack build --out book chosen.yaml positions.txt",
			"fivefive pack list course",
			"fivefive pack move book 7 --to 2"),
		Subcommands: []*cli.Command{
			packBuildCommand(), packListCommand(), packAddCommand(), packRemoveCommand(), packRestoreCommand(), packMoveCommand(), packSetCommand(),
		},
	}
}

// packFlags returns the flags of the commands that make a pack.
func packFlags(folder, title *string) []cli.Flag {
	return []cli.Flag{
		folderFlag("write the pack in this `DIR`: new, empty or to be resumed", folder),
		&cli.StringFlag{Name: "title", Usage: "the pack's `TITLE`", Destination: title},
		jsonFlag(),
	}
}

// folderFlag returns --out, for a pack.
func folderFlag(usage string, to *string) cli.Flag {
	flag := parsedFlag("out", usage, to, func(folder string) (string, error) {
		if folder == "" || folder == standardOutput {
			return "", errors.New("it needs the name of a folder")
		}
		return folder, nil
	})
	flag.TakesFile = true
	return flag
}

// target returns the pack to write in a folder.
func (r *run) target(folder string) pack.Target {
	return pack.Target{Folder: folder, Notice: r.notice}
}

// printWritten reports the puzzle that an item has become, in a file of a pack.
func (r *run) printWritten(item pack.Item, path string, p generate.Graded) {
	entry := job.EntryOf(item, path, p.Puzzle)
	if entry.Engine = p.Engine; r.asJSON {
		r.printJSON(entry)
		return
	}
	cells := []string{path, fmt.Sprintf("%s  %-6v", r.say.Say("pack.entry.win", "n", p.WinIn), p.Unique), r.say.Say("pack.entry.difficulty", "n", p.Difficulty)}
	if p.SaveIn > 0 {
		cells[1] = r.say.Say("pack.entry.save", "n", p.SaveIn)
	}
	if p.Engine != "" {
		cells = append(cells, r.say.Say("pack.entry."+string(p.Engine)))
	}
	r.out.Printf("%s\n", strings.TrimSpace(text.Printable(strings.Join(append(cells, strings.Join(p.Themes, " ")), "  "))))
}

func packBuildCommand() *cli.Command {
	var folder, title string
	var intake intakeFlags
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
		Flags: slices.Concat(packFlags(&folder, &title), intake.flags("a `TEXT` that opens the pack"), []cli.Flag{
			boolFlag("keep-order", "keep the order of the inputs", &intake.KeepOrder),
			boolFlag("sort", "order a pack that is rebuilt from easy to hard too", &intake.Sort),
		}),
		Action: action(func(r *run) error {
			if err := r.require("out"); err != nil {
				return err
			} else if intake.Sort && intake.KeepOrder {
				return usagef("--sort does not go with --keep-order")
			}
			if title := text.OneLine(title); title != "" {
				intake.Words.Title = &title
			}
			return intake.take(r, r.target(folder), job.BuildPack)
		}),
	}
}

func packAddCommand() *cli.Command {
	var intake intakeFlags
	return &cli.Command{
		Name:      "add",
		Usage:     "add puzzles to a pack, or start one",
		ArgsUsage: "PACK INPUT…",
		Description: describe("Proves each puzzle as pack build does, and adds those that are sound and new, in\nthe order given.",
			"fivefive pack add book composed.yaml --to 3",
			`fivefive pack add book course --chapter "First steps" --win-in 2 --count 8`),
		Flags: slices.Concat(destinationFlags(&intake.To),
			[]cli.Flag{wordsFlag("title", "the pack's `TITLE`", &intake.Words.Title)},
			intake.flags("a `TEXT` that opens the chapter, or else the pack")),
		Action: editAction(func(p packEdit) error { return intake.take(p.run, p.Target, job.AddToPack) }),
	}
}

// intakeFlags are the flags of the commands that take puzzles into a pack.
type intakeFlags struct {
	job.Intake
	chooser
}

func (f *intakeFlags) flags(introductionUsage string) []cli.Flag {
	return append([]cli.Flag{
		wordsFlag("author", "the pack's `AUTHOR`", &f.Words.Author),
		wordsFlag("introduction", introductionUsage, &f.Words.Introduction),
		levelFlag("the least `LEVEL`", &f.Check.Unique),
		maxFlag(&f.Check.Max),
		boolFlag("varied", "also leave out what is too like an earlier puzzle", &f.Varied),
	}, f.chooser.flags()...)
}

// take fills in the intake from the command's inputs, gives it to a job, and says what came of that.
func (f *intakeFlags) take(r *run, target pack.Target, do func(context.Context, job.Pool, job.Intake) (job.Tally, error)) (err error) {
	// The intake counts, not the filter, so that what is left out is made up for.
	f.Count, f.filter.Count, f.filter.Max, f.Target = f.filter.Count, 0, f.Check.Max, target
	if f.Items, err = f.chosen(r); err != nil {
		return err
	}
	tally, err := do(r.ctx, f.solving.pool(r), f.Intake)
	if err != nil {
		return err
	}
	taken, leftOut := len(tally.Taken()), 0
	for _, o := range tally.Offers {
		if o.Reason != "" {
			leftOut++
		}
		r.printOffer(o, tally.Written)
	}
	switch {
	case taken+leftOut == 0:
		r.raise(exitFlaw) // the filters or the errors have said why
	case !tally.Written && tally.Puzzles == 0:
		r.warn("pack.unwritten")
	case !tally.Written:
		r.warn("pack.unchanged", "folder", target.Folder)
	case !r.asJSON:
		r.println("pack.holds-but", "folder", target.Folder, "n", tally.Puzzles, "left", leftOut)
	}
	removed := slices.ContainsFunc(tally.Offers, func(o *job.Offer) bool { return o.Reason == job.LeftOutRemoved })
	if tally.Written && taken < f.Count && !removed {
		r.warn("pack.short", "count", f.Count, "taken", taken)
	}
	return nil
}

// leftOutStatus has the exit code for each reason that needs one.
var leftOutStatus = map[string]status{job.LeftOutUnknown: exitUndecided, job.LeftOutUnsound: exitFlaw}

func (r *run) printOffer(o *job.Offer, written bool) {
	switch r.raise(leftOutStatus[o.Reason]); {
	case o.Reason != "" && r.asJSON:
		r.printJSON(job.LeftOut{Subject: job.SubjectOf(o.Item), Reason: o.Reason, Detail: o.Why.Error()})
	case o.Reason != "":
		r.println("pack.left-out."+o.Reason, "name", labelIn(r.say, o.Item), "why", o.Why)
	case o.Why != nil:
		printAnswer(r, job.Answer[any]{Item: o.Item, Err: o.Why})
	case written:
		r.printWritten(o.Item, o.Path, o.Proved)
	}
}
