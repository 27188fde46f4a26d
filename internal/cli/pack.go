package cli

import (
	"cmp"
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
		Subcommands: []*cli.Command{
			packBuildCommand(), packListCommand(), packAddCommand(), packRemoveCommand(), packRestoreCommand(), packMoveCommand(), packSetCommand(),
		},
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
	if f.folder == "" || f.folder == "-" {
		return cmp.Or(r.require("out"), usagef("--out needs the name of a folder"))
	}
	return nil
}

// target returns the pack to write in a folder.
func (r *run) target(folder string) pack.Target {
	return pack.Target{Folder: folder, Notice: r.notice}
}

// notice says on standard error something that stops nothing.
func (r *run) notice(err error) { r.out.Notef("%s: %s", program, text.Printable(r.say.Tell(err))) }

// println prints a message as a line of the results.
func (r *run) println(id string, pairs ...any) {
	r.out.Printf("%s\n", text.Printable(r.say.Tell(locale.Error(id, pairs...))))
}

// warn is println for something that stops nothing, on standard error.
func (r *run) warn(id string, pairs ...any) { r.notice(locale.Error(id, pairs...)) }

// printWritten reports the puzzle that an item has become, in a file of a pack.
func (f *packFlags) printWritten(r *run, item pack.Item, path string, p generate.Graded) {
	entry := job.EntryOf(item, path, p.Puzzle)
	if entry.Engine = p.Engine; f.asJSON {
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
