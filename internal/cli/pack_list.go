package cli

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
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
	var asJSON bool
	return &cli.Command{
		Name:      "list",
		Usage:     "show a pack as a table, or name the shipped packs",
		ArgsUsage: "[INPUT…]",
		Description: describe(`Shows what the files say, with counts by N, difficulty and theme; it solves
only what a filter asks about and a file leaves unsaid. With no INPUT it names
the packs that ship with the program.`,
			"fivefive pack list", "fivefive pack list course", "fivefive pack list course --theme fork --count 5"),
		Flags: append([]cli.Flag{jsonFlag(&asJSON)}, filters.flags()...),
		Action: action(func(r *run) error {
			if len(r.args) == 0 && !filters.given(r) {
				return listShipped(r, asJSON)
			}
			items, err := filters.chosen(r)
			if err != nil {
				return err
			}
			table := puzzleTable{r: r, counts: map[string]map[string]int{}}
			for item := range items {
				switch {
				case item.Err != nil:
					r.refuse(item, item.Err, asJSON)
				case asJSON:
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

func listShipped(r *run, asJSON bool) error {
	language := r.say.Lang
	if asJSON {
		language = "" // JSON is the same for all
	}
	packs, err := job.ShippedPacks(language)
	rows := []row{{cells: r.say.Say("pack.list.packs")}}
	for _, shipped := range packs {
		if asJSON {
			r.printJSON(shipped)
		}
		rows = append(rows, row{cells: fmt.Sprintf("%s\t%d\t%s", shipped.Name, shipped.Puzzles, shipped.Title)})
	}
	if !asJSON {
		printRows(r, rows)
	}
	return err
}

// row is cells with tabs between them, and the heading that stands above them, if any.
type row struct{ heading, cells string }

// printRows prints rows with their cells in line.
func printRows(r *run, rows []row) {
	var lined strings.Builder
	columns := tabwriter.NewWriter(&lined, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		_, _ = columns.Write([]byte(row.cells + "\n")) // a Builder does not fail
	}
	_ = columns.Flush()
	for i, line := range slices.Collect(strings.Lines(lined.String())) {
		if rows[i].heading != "" {
			r.out.Printf("\n%s\n", rows[i].heading)
		}
		r.out.Printf("%s\n", strings.TrimRight(line, " \n"))
	}
}

// rowsAligned is how many rows are set in line at a time, so that a long list streams.
const rowsAligned = 1000

// puzzleTable prints a row for each puzzle, and then the counts.
type puzzleTable struct {
	r        *run
	rows     []row
	count    int
	previous pack.Item
	counts   map[string]map[string]int // by what is counted, and then by its value
}

func (t *puzzleTable) tally(by, value string) {
	if t.counts[by] == nil {
		t.counts[by] = map[string]int{}
	}
	t.counts[by][value]++
}

// add numbers a puzzle by its place among all the inputs, which filters do not change.
func (t *puzzleTable) add(item pack.Item) {
	say := t.r.say
	p, n := item.Puzzle.Translated(say.Lang), stated(item.Puzzle.WinIn)
	if t.count++; p.SaveIn > 0 {
		n = say.Say("pack.list.save", "n", p.SaveIn)
		t.tally("save", stated(p.SaveIn))
	} else {
		t.tally("n", n)
	}
	t.tally("difficulty", stated(p.Difficulty))
	for _, theme := range p.Themes {
		t.tally("theme", text.Printable(theme))
	}
	cells := []string{
		strconv.Itoa(item.Serial), p.Position.ID(), say.Say("pack.list." + p.Position.Variant().String()),
		say.Say("pack.list." + generate.PhaseOf(p.Position).String()),
		n, cmp.Or(p.Unique.String(), "-"), stated(p.Difficulty), text.Printable(strings.Join(p.Themes, " ")),
	}
	if title := text.OneLine(p.Title); title != "" {
		cells[len(cells)-1] += "  " + say.Say("pack.list.title", "title", text.Printable(title))
	}
	next := row{t.heading(item), strings.Join(cells, "\t")}
	if t.previous, t.rows = item, append(t.rows, next); len(t.rows) == rowsAligned {
		t.flush()
	}
}

// heading names what an item opens: a chapter, or one pack among several.
func (t *puzzleTable) heading(item pack.Item) string {
	var lines []string
	opensPack := item.Pack != t.previous.Pack
	if opensPack && (item.Shelf != nil || len(t.r.args) > 1) {
		name := t.r.say.Say("pack.list.no-pack")
		if item.Pack != nil {
			title := cmp.Or(text.OneLine(item.Pack.Translated(t.r.say.Lang).Title), filepath.Dir(item.Input))
			name = t.r.say.Say("pack.list.pack", "title", text.Printable(title))
		}
		lines = append(lines, name)
	}
	if item.Chapter > 0 && (opensPack || item.Chapter != t.previous.Chapter) {
		lines = append(lines, t.r.say.Say("pack.list.chapter", "chapter", item.Chapter, "title", chapterTitle(item.Pack.Translated(t.r.say.Lang), item)))
	}
	return strings.Join(lines, "\n")
}

func chapterTitle(of puzzle.Pack, item pack.Item) string {
	return text.Printable(text.OneLine(of.Chapters[item.Chapter-1].Title))
}

func (t *puzzleTable) flush() {
	if len(t.rows) > 0 {
		printRows(t.r, slices.Insert(t.rows, 0, row{cells: t.r.say.Say("pack.list.columns")}))
	}
	t.rows = nil
}

func (t *puzzleTable) finish() {
	if t.flush(); t.count == 0 {
		return
	}
	t.r.out.Printf("\n%s\n", t.r.say.Say("game.puzzles", "n", t.count))
	width := utf8.RuneCountInString(t.r.say.Say("pack.list.by-difficulty")) + 1 // the longest
	for _, by := range []string{"n", "save", "difficulty", "theme"} {
		words := slices.Collect(maps.Keys(t.counts[by]))
		puzzle.SortNames(words)
		for i, value := range words {
			words[i] = fmt.Sprintf("%s (%d)", value, t.counts[by][value])
		}
		if len(words) > 0 {
			t.r.out.Printf("%s", text.Wrap(fmt.Sprintf("%-*s", width, t.r.say.Say("pack.list.by-"+by)), strings.Repeat(" ", width), words, ", "))
		}
	}
}

// stated returns a number from a file, or "-" where the file gives none.
func stated(number int) string {
	if number == 0 {
		return "-"
	}
	return strconv.Itoa(number)
}
