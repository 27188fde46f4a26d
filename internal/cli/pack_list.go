package cli

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

func packListCommand() *cli.Command {
	var filters chooser
	return &cli.Command{
		Name:      "list",
		Usage:     "show a pack as a table, or name the shipped packs",
		ArgsUsage: "[INPUT…]",
		Description: describe(`Shows what the files say, with counts by N, difficulty and theme; it solves
only what a filter asks about and a file leaves unsaid. With no INPUT it names
the packs that ship with the program.`,
			"fivefive pack list", "fivefive pack list course", "fivefive pack list course --theme fork --count 5"),
		Flags: append([]cli.Flag{jsonFlag()}, filters.flags()...),
		Action: action(func(r *run) error {
			if len(r.args) == 0 && !filters.given(r) {
				return listShipped(r)
			}
			items, err := filters.chosen(r)
			if err != nil {
				return err
			}
			table := puzzleTable{run: r, counts: map[string]map[string]int{"n": {}, "save": {}, "difficulty": {}, "theme": {}}}
			for item := range items {
				switch {
				case item.Err != nil:
					r.refuse(item, item.Err)
				case r.asJSON:
					r.printJSON(job.Listed(item))
				default:
					table.add(item)
				}
			}
			table.finish()
			return r.ctx.Err()
		}),
	}
}

func listShipped(r *run) error {
	const layout = "%-15s  %-9v  %s\n"
	language := r.say.Lang
	if r.asJSON {
		language = "" // JSON is the same for all
	} else {
		r.println("pack.list.packs")
	}
	packs, err := job.ShippedPacks(language)
	for _, shipped := range packs {
		if r.asJSON {
			r.printJSON(shipped)
		} else {
			r.out.Printf(layout, shipped.Name, shipped.Puzzles, shipped.Title)
		}
	}
	return err
}

// puzzleTable prints a row for each puzzle as it comes, and then the counts.
type puzzleTable struct {
	*run
	count    int
	previous pack.Item
	counts   map[string]map[string]int // by what is counted, and then by its value
}

// add numbers a puzzle by its place among all the inputs, which filters do not change.
func (t *puzzleTable) add(item pack.Item) {
	if t.count++; t.count == 1 {
		t.println("pack.list.columns")
	}
	p, n := item.Puzzle.Translated(t.say.Lang), stated(item.Puzzle.WinIn)
	if p.SaveIn > 0 {
		n = t.say.Say("pack.list.save", "n", p.SaveIn)
		t.counts["save"][stated(p.SaveIn)]++
	} else {
		t.counts["n"][n]++
	}
	t.counts["difficulty"][stated(p.Difficulty)]++
	for _, theme := range p.Themes {
		t.counts["theme"][text.Printable(theme)]++
	}
	row := fmt.Sprintf(t.say.Say("pack.list.layout"), item.Serial, p.Position.ID(), t.say.Say("pack.list."+p.Position.Variant().String()),
		t.say.Say("pack.list."+generate.PhaseOf(p.Position).String()), n, cmp.Or(p.Unique.String(), "-"), stated(p.Difficulty), strings.Join(p.Themes, " "))
	if title := text.OneLine(p.Title); title != "" {
		row += "  " + t.say.Say("pack.list.title", "title", title)
	}
	t.out.Printf("%s%s\n", t.heading(item), text.Printable(strings.TrimSpace(row)))
	t.previous = item
}

// heading returns the lines that name what an item opens: one pack among several, or a chapter.
func (t *puzzleTable) heading(item pack.Item) (lines string) {
	opensPack := item.Pack != t.previous.Pack
	switch {
	case !opensPack || item.Shelf == nil && len(t.args) == 1:
	case item.Pack == nil:
		lines = t.say.Say("pack.list.no-pack") + "\n"
	default:
		title := cmp.Or(text.OneLine(item.Pack.Translated(t.say.Lang).Title), filepath.Dir(item.Input))
		lines = t.say.Say("pack.list.pack", "title", text.Printable(title)) + "\n"
	}
	if item.Chapter > 0 && (opensPack || item.Chapter != t.previous.Chapter) {
		lines += t.say.Say("pack.list.chapter", "chapter", item.Chapter, "title", chapterTitle(item.Pack.Translated(t.say.Lang), item)) + "\n"
	}
	if lines != "" {
		lines = "\n" + lines
	}
	return lines
}

func chapterTitle(of puzzle.Pack, item pack.Item) string {
	return text.Printable(text.OneLine(of.Chapters[item.Chapter-1].Title))
}

func (t *puzzleTable) finish() {
	if t.count == 0 {
		return
	}
	t.out.Printf("\n%s\n", t.say.Say("game.puzzles", "n", t.count))
	width := utf8.RuneCountInString(t.say.Say("pack.list.by-difficulty")) + 1 // the longest
	for _, by := range []string{"n", "save", "difficulty", "theme"} {
		words := slices.Collect(maps.Keys(t.counts[by]))
		puzzle.SortNames(words)
		for i, value := range words {
			words[i] = fmt.Sprintf("%s (%d)", value, t.counts[by][value])
		}
		t.out.Printf("%s", text.Wrap(fmt.Sprintf("%-*s", width, t.say.Say("pack.list.by-"+by)), strings.Repeat(" ", width), words, ", "))
	}
}

// stated returns a number from a file, or "-" where the file gives none.
func stated(number int) string {
	if number == 0 {
		return "-"
	}
	return strconv.Itoa(number)
}
