package cli

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/base/locale"
	"github.com/fivefive-puzzles/fivefive/internal/base/text"
	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/internal/export/html"
	old "github.com/fivefive-puzzles/fivefive/internal/export/locale"
	"github.com/fivefive-puzzles/fivefive/internal/job/input"
	"github.com/fivefive-puzzles/fivefive/solver"
)

var exportFormats = []string{"html", "pdf", "svg", "csv", "jsonl"}

// exporter is one run of export: its flags, and the book that it gathers.
type exporter struct {
	in                 inputFlags
	solve              solveFlags
	check              solver.CheckOptions
	format, out, title string
	lang, paper        string
	perPage            int

	solvers solvers
	book    export.Book
	answers []html.Answers    // for a web page, one for each of the book's entries
	nameOf  map[string]string // the names of the book's entries, by id
	leftOut int
}

func exportCommand() *cli.Command {
	e := exporter{lang: "en", paper: "a4", perPage: 4, nameOf: map[string]string{}}
	return &cli.Command{
		Name:      "export",
		Usage:     "write puzzles as a web page, a booklet, diagrams or rows",
		ArgsUsage: "INPUT…",
		Description: describe("Each puzzle is checked first, and one that fails is left out.",
			"fivefive export --out starter.html starter",
			"fivefive export --out livret.pdf --lang fr --per-page 6 starter",
			"fivefive export --format svg --out diagrams starter"),
		Flags: slices.Concat([]cli.Flag{
			&cli.StringFlag{Name: "out", Usage: "write this `FILE`, or for svg this folder; - is standard output", Destination: &e.out, TakesFile: true},
			choiceFlag("format", "write this `FORMAT`: html, pdf, svg, csv or jsonl (default: the extension of --out)", &e.format, exportFormats...),
			&cli.StringFlag{Name: "title", Usage: "the `TITLE` of the page or booklet (default: the pack's)", Destination: &e.title},
			choiceFlag("lang", "the `LANGUAGE` of the page, booklet or diagrams: en or fr", &e.lang, "en", "fr"),
			choiceFlag("paper", "the booklet's `PAPER`: a4 or letter", &e.paper, "a4", "letter"),
			parsedFlag("per-page", "put `N` puzzles on a page of the booklet: 1, 2, 4 or 6", &e.perPage, parsePerPage, "1", "2", "4", "6"),
			levelFlag("ask for this `LEVEL`, as check does: key, line or strict", &e.check.Unique),
			maxFlag(&e.check.Max),
		}, e.in.flags(), e.solve.flags()),
		Action: action(e.run),
	}
}

func parsePerPage(word string) (int, error) {
	n, err := parseNumber(word, 1, 6)
	if err != nil || n == 3 || n == 5 {
		return 0, fmt.Errorf("%q is not one of 1, 2, 4, 6", word)
	}
	return n, nil
}

func (e *exporter) run(r *run) error {
	items, err := e.in.items(r)
	if err != nil {
		return err
	}
	if err := e.settleFormat(r); err != nil {
		return err
	}
	if err := e.checkOut(r); err != nil {
		return err
	}
	e.book.Words, _ = old.For(e.lang)
	if e.book.Say, err = locale.For(e.lang); err != nil {
		return err
	}
	e.solvers.r, e.solvers.flags = r, &e.solve
	err = inOrder(r, items, e.solve.jobs, e.prepare, func(item input.Item, p prepared, err error) {
		if err != nil {
			r.refuse(item, err, false)
			e.leftOut++
			return
		}
		e.add(r, item, p)
	})
	if err != nil {
		return err
	}
	if len(e.book.Entries) == 0 {
		r.out.Notef("%s: nothing was written, since there is no puzzle to export", program)
		return nil
	}
	return e.write(r)
}

// settleFormat takes the format from --out if need be, and refuses flags that it would ignore.
func (e *exporter) settleFormat(r *run) error {
	extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(e.out), "."))
	if alias, known := map[string]string{"htm": "html", "ndjson": "jsonl"}[extension]; known {
		extension = alias
	}
	switch {
	case e.format != "":
	case slices.Contains(exportFormats, extension):
		e.format = extension
	case e.out == "":
		return usagef("--out is needed, such as --out puzzles.html or --out booklet.pdf")
	default:
		return usagef("the name %q does not tell the format: add --format, or end it in one of .%s",
			e.out, strings.Join(exportFormats, ", ."))
	}
	if e.out == "" && (e.format == "csv" || e.format == "jsonl") {
		e.out = standardOutput
	}
	for _, flag := range []string{"paper", "per-page"} {
		if r.isSet(flag) && e.format != "pdf" {
			return usagef("--%s is for the format pdf, not %s", flag, e.format)
		}
	}
	return nil
}

// prepared is a puzzle that is ready to export, or why it is not.
type prepared struct {
	entry    export.Entry
	answers  html.Answers
	flaws    []solver.Flaw
	timedOut bool
}

func (e *exporter) prepare(ctx context.Context, item input.Item, cores int) (p prepared, err error) {
	if item.Err != nil {
		return p, item.Err
	}
	_, err = e.solvers.use(ctx, item, cores, nil, func(ctx context.Context, with *solver.Solver) (err error) {
		defer func() { p.timedOut = errors.Is(err, context.DeadlineExceeded) }()
		if p.entry, p.flaws, err = export.Prove(ctx, with, item.Puzzle, e.check); err != nil || len(p.flaws) > 0 {
			return err
		}
		p.entry.Input, p.entry.Index = item.Input, item.Index
		if e.format == "html" || e.format == "pdf" {
			p.entry = p.entry.Framed()
		}
		if e.format == "html" {
			p.answers, err = html.Answer(ctx, with, p.entry.Puzzle, e.book.Words)
		}
		return err
	})
	return p, err
}

// add puts a puzzle in the book, or says why not.
func (e *exporter) add(r *run, item input.Item, p prepared) {
	if earlier, seen := e.nameOf[p.entry.ID]; seen {
		p.flaws = append(p.flaws, solver.Flaw{Kind: flawDuplicate, Detail: "it is the same puzzle as " + earlier})
	}
	if len(p.flaws) == 0 && !p.timedOut {
		e.nameOf[p.entry.ID] = item.Name()
		e.book.Entries, e.answers = append(e.book.Entries, p.entry), append(e.answers, p.answers)
		return
	}
	e.leftOut++
	r.out.Notef("%s: %s is not exported:", program, label(item))
	for _, flaw := range p.flaws {
		r.out.Notef("  %s: %s", flaw.Kind, text.Printable(flaw.Detail))
		r.raise(exitFlaw)
	}
	if p.timedOut {
		r.out.Notef("  --timeout ended the work on it")
		r.raise(exitUndecided)
	}
}
