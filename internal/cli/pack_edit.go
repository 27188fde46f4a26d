package cli

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzles"
)

const puzzleHelp = `A PUZZLE is a number or an id as pack list shows it, a range such as 3-5, or
a file's name.`

// packEdit is a run of a command that changes the pack named first.
type packEdit struct {
	*run
	pack.Target
}

// editAction makes the action of such a command.
func editAction(do func(packEdit) error) cli.ActionFunc {
	return action(func(r *run) error {
		if len(r.args) == 0 || r.args[0] == "" || r.args[0] == "-" {
			return usagef("a PACK is needed first: the folder to change")
		}
		target := r.target(r.args[0])
		if _, err := os.Stat(target.Folder); err != nil && slices.Contains(puzzles.Names(), strings.TrimSuffix(target.Folder, "/")) {
			return locale.Error("pack.shipped", "folder", target.Folder)
		}
		r.args = r.args[1:]
		return do(packEdit{r, target})
	})
}

// wordsFlag returns a flag for words that may be empty, to clear them.
func wordsFlag(name, usage string, to **string) cli.Flag {
	return parsedFlag(name, usage, to, optional(func(words string) (string, error) { return strings.TrimSpace(words), nil }))
}

// nameFlag returns a flag that names a chapter or a puzzle.
func nameFlag(name, usage string, to *string) cli.Flag {
	return parsedFlag(name, usage, to, func(word string) (string, error) { return notEmpty(text.OneLine(word)) })
}

func destinationFlags(to *pack.Destination) []cli.Flag {
	return []cli.Flag{
		nameFlag("chapter", "put them in this `CHAPTER`, by title or number; a new title makes one", &to.Chapter),
		numberFlag("to", "give the first this `NUMBER` in the pack (default: the end)", &to.Number, 1, math.MaxInt32),
		jsonFlag(),
	}
}

func packRemoveCommand() *cli.Command {
	var chapter string
	return &cli.Command{
		Name:      "remove",
		Usage:     "take puzzles out of a pack; pack restore gets them back",
		ArgsUsage: "PACK PUZZLE…",
		Description: describe(puzzleHelp+" The files go to the pack's folder "+pack.RemovedFolder+".",
			"fivefive pack remove book 7 12-14", `fivefive pack remove book --chapter "First steps"`),
		Flags:  []cli.Flag{nameFlag("chapter", "remove the heading of this `CHAPTER`; its puzzles stay", &chapter), jsonFlag()},
		Action: editAction(func(p packEdit) error { return p.remove(chapter) }),
	}
}

func (p packEdit) remove(chapter string) error {
	if len(p.args) == 0 && chapter == "" {
		return usagef("a PUZZLE is needed: a number, an id or a file's name")
	}
	var gone, left []pack.Item
	var kept []string
	err := pack.Edit(p.ctx, p.Target, func(e *pack.Editor) error {
		files, err := e.Find(p.args...)
		gone = e.ItemsIn(files)
		if p.Target, kept, left = e.Target, e.Remove(files), e.Items(); err == nil && chapter != "" {
			chapter, err = e.EndChapter(chapter)
		}
		return err
	})
	if err != nil {
		return err
	}
	for _, item := range gone {
		p.printChange(item, map[bool]string{true: "pack.removed", false: "pack.removed-file"}[item.Err == nil], "position", item.Puzzle.Position)
	}
	if !p.asJSON {
		p.println("pack.holds", "folder", p.Folder, "n", len(left))
	}
	if kept != nil {
		p.printWayBack("pack.kept", kept...)
	}
	if chapter != "" {
		p.printWayBack("pack.kept-chapter", text.OneLine(chapter))
	}
	return nil
}

// printWayBack gives the command that restores some names.
func (p packEdit) printWayBack(id string, names ...string) {
	command, say := program+" pack restore "+shellWord(p.Folder), p.println
	for i := 0; i < len(names) && len(names) <= 3; i++ { // with no names, it restores those that went last
		command += " " + shellWord(names[i])
	}
	if p.asJSON {
		say = p.warn
	}
	say(id, "n", len(names), "folder", filepath.Join(p.Folder, pack.RemovedFolder), "command", command)
}

// shellWord quotes a word that a shell would cut or expand.
func shellWord(word string) string {
	if !strings.ContainsAny(word, " \t'\"$`&|;<>()[]{}*?!#~") {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

func packRestoreCommand() *cli.Command {
	return &cli.Command{
		Name:      "restore",
		Usage:     "put removed puzzles and chapters back in their places",
		ArgsUsage: "PACK [FILE|CHAPTER…]",
		Description: describe("A FILE is one in the pack's folder "+pack.RemovedFolder+", and a CHAPTER is a title.\nWith none, the last pack remove is undone.",
			"fivefive pack restore book"),
		Flags:  []cli.Flag{jsonFlag()},
		Action: editAction(func(p packEdit) error { return p.place((*pack.Editor).Restore) }),
	}
}

func packMoveCommand() *cli.Command {
	var to pack.Destination
	return &cli.Command{
		Name:      "move",
		Usage:     "move puzzles to another place or chapter of their pack",
		ArgsUsage: "PACK PUZZLE… [NUMBER]",
		Description: describe(puzzleHelp+" Without --to or --chapter, the last argument stands for --to.",
			"fivefive pack move book 7 --to 2", `fivefive pack move book 3-5 --chapter "Blocks"`),
		Flags:  destinationFlags(&to),
		Action: editAction(func(p packEdit) error { return p.move(to) }),
	}
}

func (p packEdit) move(to pack.Destination) error {
	if last := len(p.args) - 1; to == (pack.Destination{}) && last > 0 {
		to.Number, _ = text.Number(1, math.MaxInt32)(p.args[last]) // anything else leaves no destination
		p.args = p.args[:last]
	}
	if len(p.args) == 0 || to == (pack.Destination{}) {
		return usagef("a PUZZLE is needed, and --to or --chapter")
	}
	return p.place(func(e *pack.Editor, words []string) ([]string, error) {
		files, errFind := e.Find(words...)
		_, err := e.Put(files, to)
		return files, cmp.Or(errFind, err)
	})
}

// place makes an edit of what the arguments name, and says where the files that it returns then stand.
func (p packEdit) place(change func(e *pack.Editor, words []string) ([]string, error)) error {
	var placed []pack.Item
	err := pack.Edit(p.ctx, p.Target, func(e *pack.Editor) error {
		files, err := change(e, p.args)
		placed = e.ItemsIn(files)
		return err
	})
	for i := 0; i < len(placed) && err == nil; i++ {
		if item := placed[i]; item.Chapter == 0 {
			p.printChange(item, "pack.now", "number", item.Serial)
		} else {
			p.printChange(item, "pack.now-in", "number", item.Serial, "chapter", item.Chapter, "title", chapterTitle(*item.Pack, item))
		}
	}
	return err
}

func (p packEdit) printChange(item pack.Item, id string, pairs ...any) {
	switch {
	case !p.asJSON:
		p.println("pack.changed", "name", labelIn(p.say, item), "change", p.say.Say(id, pairs...))
	case item.Err != nil:
		p.printJSON(job.RefusalOf(item, item.Err))
	default:
		p.printJSON(job.Listed(item))
	}
}

func packSetCommand() *cli.Command {
	var words pack.Words
	var chapter, first, puzzle string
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
			nameFlag("chapter", "change this `CHAPTER`, by title or number", &chapter),
			nameFlag("first", "start the chapter, which may be new, at this `PUZZLE`", &first),
			nameFlag("puzzle", "change this `PUZZLE`", &puzzle),
		},
		Action: editAction(func(p packEdit) error {
			if err := checkSetUsage(p.run); err != nil {
				return err
			}
			return pack.Edit(p.ctx, p.Target, func(e *pack.Editor) error {
				switch {
				case puzzle != "":
					return e.SetPuzzle(puzzle, words)
				case chapter != "":
					return e.SetChapter(chapter, first, words)
				}
				e.SetPack(words)
				return nil
			})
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
