package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/internal/export/pdf"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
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

const (
	standardOutput  = "-"
	frugalGCPercent = 20
)

// toFolder reports whether --out names a folder of pictures.
func (e *exporter) toFolder() bool {
	return e.request.Pictures() && e.out != standardOutput && !strings.EqualFold(filepath.Ext(e.out), "."+e.request.Format)
}

// checkOut refuses, before any solving, an --out that cannot or should not be written.
func (e *exporter) checkOut(r *run) error {
	switch {
	case e.out == "":
		return usagef("--out is needed for the format %s", e.request.Format)
	case e.out == standardOutput && (e.request.Format == job.FormatPDF || e.request.Format == job.FormatPNG) && IsTerminal(r.out.stdout):
		return usagef("a %s cannot be shown on a terminal: name a file with --out", strings.ToUpper(e.request.Format))
	case e.out == standardOutput:
		return nil
	case !e.toFolder() && slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(e.out))):
		return usagef("--out %s is the name of a puzzle file: choose one that ends in .%s", e.out, e.request.Format)
	}
	parent := filepath.Dir(filepath.Clean(e.out))
	if info, err := os.Stat(parent); err != nil || !info.IsDir() {
		return locale.Error("export.no-folder", "path", e.out, "folder", parent)
	}
	if !e.request.Pictures() { // the names of pictures are known only later
		return e.protect(r, e.out)
	}
	if old, err := os.Stat(e.out); err == nil && e.toFolder() && !old.IsDir() {
		return locale.Error("export.not-folder", "path", e.out)
	}
	return nil
}

// protect refuses to write over a file that the command reads or, without --force, over
// one that holds anything but an export.
func (e *exporter) protect(r *run, paths ...string) error {
	if err := pack.Protect(slices.Concat(r.args, e.exclude), paths...); err != nil {
		return err
	}
	for _, path := range paths {
		switch info, err := os.Stat(path); {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return err
		case !info.Mode().IsRegular():
			return locale.Error("export.not-ordinary", "path", path)
		case !e.force && info.Size() > 0:
			if old, err := os.ReadFile(path); err != nil || !export.Wrote(old) {
				return cmp.Or(err, locale.Error("export.not-ours", "path", path))
			}
		}
	}
	return nil
}

// write puts the book where --out says, and reports it.
func (e *exporter) write(r *run, exported *job.Exported) error {
	count := len(exported.Book.Entries)
	files, warnings, err := e.render(r, exported)
	if err = cmp.Or(err, r.ctx.Err()); err != nil {
		return err
	}
	for _, warning := range warnings {
		r.warn("export.warning", "warning", warning)
	}
	if e.out == standardOutput {
		if len(files) > 1 {
			return usagef("standard output takes one picture, not %d: name a folder with --out", len(files))
		}
		_, _ = r.out.Write(files[0].Data) // the console keeps a failure for run.finish
		return nil
	}
	var paths []string
	for _, file := range files {
		paths = append(paths, file.Path)
	}
	where := paths[0]
	if e.toFolder() {
		if where = e.out; os.Mkdir(e.out, 0o777) == nil { // else it is there, or writing says why not
			defer func() { _ = os.Remove(e.out) }() // only if it is still empty
		}
	} else if len(paths) > 1 {
		where += " … " + paths[len(paths)-1]
	}
	if err := e.protect(r, paths...); err != nil {
		return err
	} else if err := pack.WriteAll(files); err != nil {
		return err
	}
	summary := r.say.Say("export.wrote", "n", count, "where", text.Printable(where))
	if exported.LeftOut > 0 {
		summary += " " + r.say.Say("export.left-out", "n", exported.LeftOut)
	}
	r.out.Printf("%s\n", summary)
	return nil
}

func (e *exporter) render(r *run, exported *job.Exported) (files []pack.Output, warnings []string, err error) {
	if !e.request.Pictures() {
		// A large book is most of the heap, which by default may double before it is collected.
		defer debug.SetGCPercent(debug.SetGCPercent(frugalGCPercent))
		data, warnings, err := exported.File()
		return []pack.Output{{Path: e.out, Data: data}}, warnings, err
	}
	pictures, warnings, err := exported.Pictures(r.ctx, e.solving.Jobs)
	for i, data := range pictures {
		if !e.request.Solutions {
			files = append(files, pack.Output{Path: e.pictureName(exported, i, ""), Data: data})
		} else {
			files = append(files, pack.Output{Path: e.pictureName(exported, i/2, []string{"", "-solution"}[i%2]), Data: data})
		}
	}
	return files, warnings, err
}

// pictureName names a picture by its day if it has one. Else it goes by its id in a
// folder, and elsewhere by its number if there are several.
func (e *exporter) pictureName(exported *job.Exported, i int, suffix string) string {
	entries, day, extension := exported.Book.Entries, "", filepath.Ext(e.out)
	if date := entries[i].Date; !date.IsZero() {
		day = date.Format(time.DateOnly)
	}
	if e.toFolder() {
		return filepath.Join(e.out, cmp.Or(day, entries[i].ID)+suffix+"."+e.request.Format)
	} else if day != "" || len(entries)+exported.LeftOut > 1 {
		suffix = "-" + cmp.Or(day, fmt.Sprintf("%0*d", len(strconv.Itoa(len(entries))), i+1)) + suffix
	}
	return strings.TrimSuffix(e.out, extension) + suffix + extension
}
