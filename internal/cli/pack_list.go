package cli

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/author/mine"
	"github.com/fivefive-puzzles/fivefive/internal/base/text"
	"github.com/fivefive-puzzles/fivefive/internal/job/input"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/puzzles"
)

func packListCommand() *cli.Command {
	var (
		in      inputFlags
		filters filterFlags
		solving solveFlags
		asJSON  bool
	)
	return &cli.Command{
		Name:      "list",
		Usage:     "show a pack as a table, or name the shipped packs",
		ArgsUsage: "[INPUT…]",
		Description: describe(`Shows what the files say, with counts by N, difficulty and theme; it proves
nothing. With no INPUT it names the packs that ship with the program.`,
			"fivefive pack list", "fivefive pack list starter"),
		Flags: slices.Concat([]cli.Flag{jsonFlag(&asJSON)}, filters.flags(), solving.flags(), in.flags()),
		Action: action(func(r *run) error {
			if len(r.args) == 0 {
				return listShipped(r, asJSON)
			}
			items, err := in.items(r)
			if err == nil {
				items, err = filters.choose(r, items, &solving)
			}
			if err != nil {
				return err
			}
			table := newPuzzleTable(r)
			for item := range items {
				switch {
				case item.Err != nil:
					r.refuse(item, item.Err, asJSON)
				case asJSON:
					r.printJSON(puzzleLineOf(item, fileOf(item), item.Puzzle))
				default:
					table.add(item.Puzzle)
				}
			}
			table.finish()
			return r.ctx.Err()
		}),
	}
}

func fileOf(item input.Item) string {
	if item.InFolder {
		return item.Input
	}
	return ""
}

func listShipped(r *run, asJSON bool) error {
	type shipped struct {
		Name    string `json:"name"`
		Title   string `json:"title"`
		Puzzles int    `json:"puzzles"`
	}
	var rows []string
	for _, name := range puzzles.Names() {
		files, _ := puzzles.Open(name)
		folder, err := puzzle.ReadFolder(files)
		if err != nil {
			return err
		}
		if asJSON {
			r.printJSON(shipped{name, folder.Pack.Title, len(folder.Files)})
		}
		rows = append(rows, fmt.Sprintf("%s\t%d\t%s", name, len(folder.Files), folder.Pack.Title))
	}
	if !asJSON {
		printColumns(r, slices.Insert(rows, 0, "pack\tpuzzles\ttitle"))
	}
	return nil
}

// printColumns prints rows whose cells are separated by tabs, in line.
func printColumns(r *run, rows []string) {
	var lined strings.Builder
	columns := tabwriter.NewWriter(&lined, 0, 0, 2, ' ', 0)
	_, _ = columns.Write([]byte(strings.Join(rows, "\n") + "\n")) // a Builder does not fail
	_ = columns.Flush()
	for line := range strings.Lines(lined.String()) {
		r.out.Printf("%s\n", strings.TrimRight(line, " \n"))
	}
}

// rowsAligned is how many rows are set in line at a time, so that a long list streams.
const rowsAligned = 1000

// puzzleTable prints a row for each puzzle, and then the counts.
type puzzleTable struct {
	r                *run
	rows             []string
	count            int
	byWinIn, byGrade map[int]int
	byTheme          map[string]int
}

func newPuzzleTable(r *run) *puzzleTable {
	return &puzzleTable{r: r, byWinIn: map[int]int{}, byGrade: map[int]int{}, byTheme: map[string]int{}}
}

func (t *puzzleTable) add(p puzzle.Puzzle) {
	t.count++
	t.byWinIn[p.WinIn]++
	t.byGrade[p.Difficulty]++
	for _, theme := range p.Themes {
		t.byTheme[text.Printable(theme)]++
	}
	cells := []string{
		strconv.Itoa(t.count), p.Position.ID(), p.Position.Variant().String(), mine.PhaseOf(p.Position).String(),
		stated(p.WinIn), cmp.Or(p.Unique.String(), "-"), stated(p.Difficulty), text.Printable(strings.Join(p.Themes, " ")),
	}
	if p.Title != "" {
		cells[len(cells)-1] += "  “" + text.Printable(p.Title) + "”"
	}
	if t.rows = append(t.rows, strings.Join(cells, "\t")); len(t.rows) == rowsAligned {
		t.flush()
	}
}

func (t *puzzleTable) flush() {
	if len(t.rows) > 0 {
		printColumns(t.r, slices.Insert(t.rows, 0, "#\tid\trule\tphase\tN\tunique\tdifficulty\tthemes"))
	}
	t.rows = nil
}

func (t *puzzleTable) finish() {
	if t.flush(); t.count == 0 {
		return
	}
	t.r.out.Printf("\n%s\n", counted(t.count, "puzzle"))
	printCounts(t.r, "by N:          ", t.byWinIn, stated)
	printCounts(t.r, "by difficulty: ", t.byGrade, stated)
	printCounts(t.r, "by theme:      ", t.byTheme, func(theme string) string { return theme })
}

func printCounts[K cmp.Ordered](r *run, heading string, counts map[K]int, name func(K) string) {
	var words []string
	for _, key := range slices.Sorted(maps.Keys(counts)) {
		words = append(words, fmt.Sprintf("%s (%d)", name(key), counts[key]))
	}
	r.out.Printf("%s", wrapped(heading, strings.Repeat(" ", len(heading)), words, ", "))
}

// stated returns a number from a file, or "-" where the file gives none.
func stated(number int) string {
	if number == 0 {
		return "-"
	}
	return strconv.Itoa(number)
}
