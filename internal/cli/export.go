package cli

import (
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/export/pdf"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// exporter is the flags of export.
type exporter struct {
	chooser
	request    job.ExportRequest
	out, paper string
	force      bool
}

func exportCommand() *cli.Command {
	e := exporter{paper: "a4"}
	request := &e.request
	return &cli.Command{
		Name:      "export",
		Usage:     "write puzzles as a web page, a booklet, pictures or rows",
		ArgsUsage: "INPUT…",
		Description: describe("Each puzzle is checked first, and one that fails is left out. Several packs, or a\nfolder of packs, become the chapters of one book.",
			"fivefive export --out course.html course",
			"fivefive export --out livret.pdf --lang fr course",
			"fivefive export --format png --solutions --first-date 2027-01-01 --out posts course"),
		Flags: append([]cli.Flag{
			&cli.StringFlag{Name: "out", Usage: "write this `FILE`, or for svg and png this folder; - is standard output", Destination: &e.out, TakesFile: true},
			choiceFlag("format", "write this `FORMAT`: html, pdf, svg, png, csv or jsonl (default: the extension of --out)", &request.Format, job.ExportFormats...),
			&cli.StringFlag{Name: "title", Usage: "the `TITLE` of the page or booklet (default: the pack's)", Destination: &request.Title},
			&cli.StringFlag{Name: "author", Usage: "the `NAME` of its author (default: the pack's)", Destination: &request.Author},
			boolFlag("force", "replace a file that export did not write", &e.force),
			parsedFlag("first-date", "give the puzzles a day each, from this `DATE`, such as 2027-01-01", &request.FirstDate, parseDate),
			boolFlag("solutions", "add NAME-solution beside each picture", &request.Solutions),
			parsedFlag("parts", "the booklet's `PARTS`, from "+strings.Join(pdf.Parts, ",")+" (default: all, or a handout for up to 6 puzzles)",
				&request.Layout.Parts, parseParts, pdf.Parts...),
			choiceFlag("paper", "the booklet's `PAPER`: a4 or letter", &e.paper, "a4", "letter"),
			choiceFlag("per-page", "put `N` puzzles on a page of the booklet: 1, 2, 4 or 6 (default: 4, or all of a handout)", &request.Layout.PerPage, 1, 2, 4, 6),
			numberFlag("per-chapter", "only the first `NUMBER` that are left in each chapter or pack", &e.filter.PerChapter, 1, math.MaxInt32),
			boolFlag("tree", "add to each line of jsonl the whole solution: an answer to every defence", &request.Tree),
			levelFlag("ask for this `LEVEL`, as check does", &request.Check.Unique),
			maxFlag(&request.Check.Max),
		}, e.flags()...),
		Action: action(e.run),
	}
}

func parseDate(word string) (time.Time, error) {
	date, err := time.Parse(time.DateOnly, strings.TrimSpace(word))
	if err != nil || date.Year() < 1000 {
		return date, fmt.Errorf("%q is not a day written as year-month-day, such as 2027-01-31", word)
	}
	return date, nil
}

func parseParts(list string) (parts []string, err error) {
	parts = strings.Split(list, ",")
	for i := 0; i < len(parts) && err == nil; i++ {
		parts[i], err = text.OneOf(pdf.Parts...)(parts[i])
	}
	return parts, err
}

func (e *exporter) run(r *run) error {
	if e.filter.Max = e.request.Check.Max; e.filter.PerChapter > 0 && e.filter.Count > 0 {
		return usagef("give --count for the whole book or --per-chapter, not both")
	}
	items, err := e.chosen(r)
	if err = cmp.Or(err, e.settleFormat(r), e.checkOut(r)); err != nil {
		return err
	}
	e.request.Items, e.request.Say, e.request.Layout.Letter = items, r.say, e.paper == "letter"
	e.request.LeftOut = func(answer job.Answer[[]solver.Flaw]) { noteNotExported(r, answer) }
	exported, err := job.Export(r.ctx, e.solving.pool(r), e.request)
	if err != nil {
		return err
	}
	if len(exported.Book.Entries) > 0 {
		return e.write(r, exported)
	}
	if r.warn("export.nothing"); exported.LeftOut == 0 {
		r.raise(exitFlaw)
	}
	return nil
}

// settleFormat takes the format from --out if need be, and refuses flags that it would ignore.
func (e *exporter) settleFormat(r *run) error {
	extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(e.out), "."))
	extension = cmp.Or(map[string]string{"htm": "html", "ndjson": "jsonl"}[extension], extension)
	switch {
	case e.request.Format != "":
	case slices.Contains(job.ExportFormats, extension):
		e.request.Format = extension
	case e.out == "":
		return usagef("--out is needed, such as --out puzzles.html or --out booklet.pdf")
	default:
		return usagef("the name %q does not tell the format: add --format, or end it in one of .%s",
			e.out, strings.Join(job.ExportFormats, ", ."))
	}
	if e.out == "" && (e.request.Format == job.FormatCSV || e.request.Format == job.FormatJSONL) {
		e.out = standardOutput
	}
	formatsFor := [][2]string{{"paper", "pdf"}, {"per-page", "pdf"}, {"parts", "pdf"}, {"tree", "jsonl"}, {"solutions", "svg or png"}}
	for _, only := range formatsFor {
		if flag, format := only[0], only[1]; r.isSet(flag) && !strings.Contains(format, e.request.Format) {
			return usagef("--%s is for the format %s, not %s", flag, format, e.request.Format)
		}
	}
	return nil
}

// noteNotExported says why a puzzle is left out.
func noteNotExported(r *run, answer job.Answer[[]solver.Flaw]) {
	if !printAnswer(r, answer) {
		return
	}
	r.warn("export.not-exported", "item", labelIn(r.say, answer.Item))
	for _, flaw := range answer.Result {
		r.out.Notef("  %s", r.say.Say("answer.of", "name", flaw.Kind, "text", text.Printable(r.say.Tell(flaw.Reason))))
		r.raise(exitFlaw)
	}
	if answer.TimedOut {
		r.out.Notef("  %s", r.say.Say("export.timed-out"))
	}
}
