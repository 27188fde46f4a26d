package cli

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

const puzzleHelp = `A PUZZLE is a number or an id as pack list shows it, a range such as 3-5, or
a file's name.`

// takePack takes the first argument, the pack to change.
func (r *run) takePack() (pack job.Target, _ error) {
	if len(r.args) == 0 || r.args[0] == "" || r.args[0] == "-" {
		return pack, usagef("a PACK is needed first: the folder to change")
	}
	pack, r.args = job.Target{Folder: r.args[0], Notice: r.inputOptions().Notice}, r.args[1:]
	return pack, nil
}

// wordsFlag returns a flag for words that may be empty, to clear them.
func wordsFlag(name, usage string, to **string) cli.Flag {
	return parsedFlag(name, usage, to, optional(func(words string) (string, error) { return strings.TrimSpace(words), nil }))
}

// nameFlag returns a flag that names a chapter or a puzzle.
func nameFlag(name, usage string, to *string) cli.Flag {
	return parsedFlag(name, usage, to, func(word string) (string, error) {
		if text.OneLine(word) == "" {
			return "", errors.New("the name is empty")
		}
		return text.OneLine(word), nil
	})
}

func destinationFlags(to *job.Destination) []cli.Flag {
	return []cli.Flag{
		nameFlag("chapter", "put them in this `CHAPTER`, by title or number; a new title makes one", &to.Chapter),
		numberFlag("to", "give the first this `NUMBER` in the pack (default: the end)", &to.Number, 1, math.MaxInt32),
	}
}

func packAddCommand() *cli.Command {
	var (
		request job.AddRequest
		intake  intakeFlags
		asJSON  bool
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
			jsonFlag(&asJSON),
		}, intake.flags()),
		Action: action(func(r *run) (err error) {
			if request.Target, err = r.takePack(); err != nil {
				return err
			}
			if request.Intake, err = intake.settle(r, asJSON); err != nil {
				return err
			}
			tally, err := job.AddToPack(r.ctx, intake.solving.pool(r), request)
			if err == nil {
				intake.conclude(r, request.Folder, tally, "nothing was added, since every puzzle was left out.")
			} else if tally.Taken > 0 {
				r.out.Notef("%s: nothing was added to %s.", program, text.Printable(request.Folder))
			}
			return err
		}),
	}
}

func packRemoveCommand() *cli.Command {
	var (
		chapter string
		asJSON  bool
	)
	return &cli.Command{
		Name:      "remove",
		Usage:     "take puzzles out of a target, and delete their files",
		ArgsUsage: "PACK PUZZLE…",
		Description: describe(puzzleHelp,
			"fivefive pack remove book 7 12-14", `fivefive pack remove book --chapter "First steps"`),
		Flags: []cli.Flag{nameFlag("chapter", "remove the heading of this `CHAPTER`; its puzzles stay", &chapter), jsonFlag(&asJSON)},
		Action: action(func(r *run) error {
			target, err := r.takePack()
			if err != nil {
				return err
			}
			if len(r.args) == 0 && chapter == "" {
				return usagef("a PUZZLE is needed: a number, an id or a file's name")
			}
			gone, left, err := job.RemoveFromPack(r.ctx, target, r.args, chapter)
			if err != nil {
				return err
			}
			printChanged(r, gone, asJSON, func(item pack.Item) string {
				if item.Err != nil {
					return "removed"
				}
				return "removed " + item.Puzzle.Position.String()
			})
			if !asJSON {
				r.out.Printf("%s holds %s.\n", text.Printable(target.Folder), text.Counted(left, "puzzle"))
			}
			return nil
		}),
	}
}

func packMoveCommand() *cli.Command {
	var (
		to     job.Destination
		asJSON bool
	)
	return &cli.Command{
		Name:      "move",
		Usage:     "move puzzles to another place or chapter of their target",
		ArgsUsage: "PACK PUZZLE… [NUMBER]",
		Description: describe(puzzleHelp+" Without --to or --chapter, the last argument stands for --to.",
			"fivefive pack move book 7 --to 2", `fivefive pack move book 3-5 --chapter "Blocks"`),
		Flags: append(destinationFlags(&to), jsonFlag(&asJSON)),
		Action: action(func(r *run) error {
			target, err := r.takePack()
			if err != nil {
				return err
			}
			if last := len(r.args) - 1; to == (job.Destination{}) && last > 0 {
				to.Number, _ = parseNumber(r.args[last], 1, math.MaxInt32) // anything else leaves no destination
				r.args = r.args[:last]
			}
			if len(r.args) == 0 || to == (job.Destination{}) {
				return usagef("a PUZZLE is needed, and --to or --chapter")
			}
			moved, err := job.MoveInPack(r.ctx, target, r.args, to)
			printChanged(r, moved, asJSON, func(item pack.Item) string {
				if item.Chapter == 0 {
					return fmt.Sprint("now number ", item.Serial)
				}
				return fmt.Sprintf("now number %d, in chapter %s", item.Serial, chapterHeading(item))
			})
			return err
		}),
	}
}

func printChanged(r *run, items []pack.Item, asJSON bool, change func(pack.Item) string) {
	for _, item := range items {
		switch {
		case !asJSON:
			r.out.Printf("%s: %s\n", label(item), change(item))
		case item.Err != nil:
			r.printJSON(job.RefusalOf(item, item.Err))
		default:
			r.printJSON(job.Listed(item))
		}
	}
}

func packSetCommand() *cli.Command {
	var request job.SetRequest
	words := &request.Words
	return &cli.Command{
		Name:      "set",
		Usage:     "set the title, author or introduction of a pack, a chapter or a puzzle",
		ArgsUsage: "PACK",
		Description: describe(puzzleHelp+" Empty words clear the old ones.",
			`fivefive pack set book --title "Club night" --author "The club"`,
			`fivefive pack set book --chapter Blocks --first 9`,
			`fivefive pack set book --chapter Blocks --lang fr --title Parades`),
		Flags: []cli.Flag{
			wordsFlag("title", "the new `TITLE`", &words.Title),
			wordsFlag("author", "the new `AUTHOR`, of the pack or a puzzle", &words.Author),
			wordsFlag("introduction", "the new `TEXT` that opens the pack or a chapter", &words.Introduction),
			parsedFlag("lang", "set the translation into this `LANGUAGE`, such as fr", &words.Language, parseLanguage),
			nameFlag("chapter", "change this `CHAPTER`, by title or number", &request.Chapter),
			nameFlag("first", "start the chapter, which may be new, at this `PUZZLE`", &request.First),
			nameFlag("puzzle", "change this `PUZZLE`", &request.Puzzle),
		},
		Action: action(func(r *run) (err error) {
			if request.Target, err = r.takePack(); err != nil {
				return err
			}
			if err := checkSetUsage(r); err != nil {
				return err
			}
			return job.SetInPack(r.ctx, request)
		}),
	}
}

func checkSetUsage(r *run) error {
	for _, pair := range [][2]string{{"chapter", "puzzle"}, {"chapter", "author"}, {"puzzle", "introduction"}, {"lang", "author"}} {
		if r.isSet(pair[0]) && r.isSet(pair[1]) {
			return usagef("--%s does not go with --%s", pair[1], pair[0])
		}
	}
	switch {
	case len(r.args) > 0:
		return usagef("pack set takes one PACK: name a part of it with --chapter or --puzzle")
	case r.isSet("first"):
		return r.require("chapter")
	case !slices.ContainsFunc([]string{"title", "author", "introduction"}, r.isSet):
		return usagef("--title, --author, --introduction or --first is needed")
	}
	return nil
}

func parseLanguage(word string) (string, error) {
	if word = strings.ToLower(word); regexp.MustCompile(`^[a-z]{2,3}(-\w+)*$`).MatchString(word) {
		return word, nil
	}
	return "", fmt.Errorf("%q is not the code of a language, such as fr", word)
}
