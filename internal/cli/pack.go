package cli

import (
	"errors"
	"fmt"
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
