package cli

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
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
		Subcommands: []*cli.Command{packBuildCommand(), packListCommand(), packAddCommand(), packRemoveCommand(), packRestoreCommand(), packMoveCommand(), packSetCommand()},
	}
}

// packFlags are the flags of the commands that write a pack.
type packFlags struct {
	folder string
	title  string
	asJSON bool
}

func (f *packFlags) outputFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "out", Usage: "write the pack in this `DIR`: new, empty or to be resumed", Destination: &f.folder},
		&cli.StringFlag{Name: "title", Usage: "the pack's `TITLE`", Destination: &f.title},
		jsonFlag(&f.asJSON),
	}
}

func (f *packFlags) requireFolder(r *run) error {
	if err := r.require("out"); err != nil {
		return err
	}
	if f.folder == "" || f.folder == "-" {
		return usagef("--out needs the name of a folder")
	}
	return nil
}

// target returns the pack to write in a folder.
func (r *run) target(folder string) pack.Target {
	return pack.Target{Folder: folder, Notice: func(err error) { r.note(r.say.Tell(err)) }}
}

// note says on standard error something that stops nothing.
func (r *run) note(sentence string) { r.out.Notef("%s: %s", program, text.Printable(sentence)) }

// println prints a message as a line of the results.
func (r *run) println(id string, pairs ...any) {
	r.out.Printf("%s\n", text.Printable(r.say.Tell(locale.Error(id, pairs...))))
}

// printGraded reports a puzzle that is in the new pack.
func (f *packFlags) printGraded(r *run, path string, p generate.Graded) {
	f.printEntry(r, job.Written(pack.Item{Input: path, Index: 1, Puzzle: p.Puzzle}, path, p))
}

func (f *packFlags) printEntry(r *run, e job.PackEntry) {
	if f.asJSON {
		r.printJSON(e)
		return
	}
	cells := []string{e.File, fmt.Sprintf("%s  %-6v", r.say.Say("pack.entry.win", "n", e.WinIn), e.Unique), r.say.Say("pack.entry.difficulty", "n", e.Difficulty)}
	if e.SaveIn > 0 {
		cells[1] = r.say.Say("pack.entry.save", "n", e.SaveIn)
	}
	if e.Engine != "" {
		cells = append(cells, r.say.Say("pack.entry."+string(e.Engine)))
	}
	r.out.Printf("%s\n", strings.TrimSpace(text.Printable(strings.Join(append(cells, strings.Join(e.Themes, " ")), "  "))))
}
