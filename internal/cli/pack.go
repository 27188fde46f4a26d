package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

func packCommand() *cli.Command {
	return &cli.Command{
		Name:  "pack",
		Usage: "build, list or edit a pack",
		Description: describe("A pack is a folder of puzzle files, with a pack.yaml that puts them in order.",
			"fivefive pack build --out book chosen.yaml positions.txt",
			"fivefive pack list course",
			"fivefive pack move book 7 --to 2"),
		Subcommands: []*cli.Command{packBuildCommand(), packListCommand(), packAddCommand(), packRemoveCommand(), packMoveCommand(), packSetCommand()},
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

// newPack returns the pack.yaml to write. Without --title, a run that resumes keeps the folder's.
func (f *packFlags) newPack(defaultTitle string, options map[string]string) puzzle.Pack {
	old, _ := pack.Existing(f.folder)
	return puzzle.Pack{Title: cmp.Or(strings.TrimSpace(f.title), old.Title, defaultTitle), Generator: job.Release, Options: options}
}

// printWritten reports a puzzle that is in the new pack.
func (f *packFlags) printWritten(r *run, path string, p puzzle.Puzzle) {
	printEntry(r, job.EntryOf(pack.Item{Input: path, Index: 1, Puzzle: p}, path, p), f.asJSON)
}

func printEntry(r *run, e job.PackEntry, asJSON bool) {
	if asJSON {
		r.printJSON(e)
		return
	}
	goal := fmt.Sprintf("win in %d  %-6v", e.WinIn, e.Unique)
	if e.SaveIn > 0 {
		goal = fmt.Sprintf("save in %d", e.SaveIn)
	}
	line := fmt.Sprintf("%s  %s  difficulty %d  %s", e.File, goal, e.Difficulty, strings.Join(e.Themes, " "))
	r.out.Printf("%s\n", strings.TrimSpace(text.Printable(line)))
}
