package cli

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/author/mine"
	"github.com/fivefive-puzzles/fivefive/internal/author/packdir"
	"github.com/fivefive-puzzles/fivefive/internal/base/text"
	"github.com/fivefive-puzzles/fivefive/internal/base/version"
	"github.com/fivefive-puzzles/fivefive/internal/job/input"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

func packCommand() *cli.Command {
	return &cli.Command{
		Name:  "pack",
		Usage: "build a pack from any puzzles, or list one",
		Description: describe("A pack is a folder of puzzle files, with a pack.yaml that puts them in order.",
			"fivefive pack build --out book chosen.yaml positions.txt",
			"fivefive pack list starter"),
		Subcommands: []*cli.Command{packBuildCommand(), packListCommand()},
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
	old, _ := packdir.Existing(f.folder)
	return puzzle.Pack{Title: cmp.Or(strings.TrimSpace(f.title), old.Title, defaultTitle), Generator: version.Number, Options: options}
}

// printWritten reports a puzzle that is in the new pack.
func (f *packFlags) printWritten(r *run, path string, p puzzle.Puzzle) {
	if f.asJSON {
		r.printJSON(puzzleLineOf(input.Item{Input: path, Index: 1, Puzzle: p}, path, p))
		return
	}
	line := fmt.Sprintf("%s  win in %d  %-6v  difficulty %d  %s", path, p.WinIn, p.Unique, p.Difficulty, strings.Join(p.Themes, " "))
	r.out.Printf("%s\n", strings.TrimSpace(text.Printable(line)))
}

// puzzleLine is the JSON line for a puzzle of a pack.
type puzzleLine struct {
	subject
	File       string   `json:"file,omitempty"`
	Title      string   `json:"title,omitempty"`
	Variant    string   `json:"variant"`
	Phase      string   `json:"phase"`
	WinIn      int      `json:"win_in,omitempty"`
	Unique     string   `json:"unique,omitempty"`
	Difficulty int      `json:"difficulty,omitempty"`
	Themes     []string `json:"themes"`
}

// puzzleLineOf describes p, the puzzle that an item is or has become.
func puzzleLineOf(item input.Item, file string, p puzzle.Puzzle) puzzleLine {
	return puzzleLine{
		subject: subjectOf(item), File: file, Title: p.Title,
		Variant: p.Position.Variant().String(), Phase: mine.PhaseOf(p.Position).String(),
		WinIn: p.WinIn, Unique: p.Unique.String(), Difficulty: p.Difficulty, Themes: append([]string{}, p.Themes...),
	}
}

// fingerprint stands in pack.yaml for inputs that chose its puzzles: "20 puzzles 9f86d081884c".
func fingerprint(count int, noun string, digest []byte) string {
	return fmt.Sprintf("%s %x", counted(count, noun), digest[:6])
}

// digestOf hashes all that some puzzles say, whatever their order.
func digestOf(puzzles []puzzle.Puzzle) []byte {
	texts := make([]string, len(puzzles))
	for i, p := range puzzles {
		texts[i] = fmt.Sprintf("%v %v %q %d %v %v %v %q", p.Position, p.Position.TileSet(), p.Title, p.WinIn, p.Unique, p.Solution, p.Game, p.UserKeys)
	}
	slices.Sort(texts)
	digest := sha256.Sum256([]byte(strings.Join(texts, "\n")))
	return digest[:]
}
