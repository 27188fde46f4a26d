package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/base/safefile"
	"github.com/fivefive-puzzles/fivefive/internal/base/text"
	"github.com/fivefive-puzzles/fivefive/internal/export/html"
	"github.com/fivefive-puzzles/fivefive/internal/export/pdf"
	"github.com/fivefive-puzzles/fivefive/internal/export/svg"
	"github.com/fivefive-puzzles/fivefive/internal/export/table"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/puzzles"
)

const standardOutput = "-"

// toFolder reports whether --out names a folder of diagrams.
func (e *exporter) toFolder() bool {
	return e.format == "svg" && e.out != standardOutput && !strings.EqualFold(filepath.Ext(e.out), ".svg")
}

// checkOut refuses, before any solving, an --out that cannot or should not be written.
func (e *exporter) checkOut(r *run) error {
	switch {
	case e.out == "":
		return usagef("--out is needed for the format %s", e.format)
	case e.out == standardOutput && e.format == "pdf" && r.out.Terminal():
		return usagef("a PDF cannot be shown on a terminal: name a file with --out")
	case e.out == standardOutput:
		return nil
	case !e.toFolder() && slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(e.out))):
		return usagef("--out %s is the name of a puzzle file: choose one that ends in .%s", e.out, e.format)
	}
	parent := filepath.Dir(filepath.Clean(e.out))
	if info, err := os.Stat(parent); err != nil || !info.IsDir() {
		return fmt.Errorf("cannot write %s: there is no folder %s", e.out, parent)
	}
	old, err := os.Stat(e.out)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case e.toFolder() && !old.IsDir():
		return fmt.Errorf("cannot write diagrams into %s: it is not a folder", e.out)
	case !e.toFolder() && !old.Mode().IsRegular():
		return fmt.Errorf("cannot write %s: it exists, and is not an ordinary file", e.out)
	}
	for _, arg := range r.args {
		if given, err := os.Stat(arg); err == nil && !given.IsDir() && os.SameFile(given, old) {
			return fmt.Errorf("cannot write %s: it is also an input", e.out)
		}
	}
	return nil
}

// write puts the book where --out says, and reports it.
func (e *exporter) write(r *run) error {
	e.book.Title = cmp.Or(e.title, packTitle(r.args), e.book.Words.DefaultTitle)
	files, err := e.render(r)
	if err = cmp.Or(err, r.ctx.Err()); err != nil {
		return err
	}
	if e.out == standardOutput {
		if len(files) > 1 {
			return usagef("standard output takes one diagram, not %d: name a folder with --out", len(files))
		}
		_, _ = r.out.Write(files[0].Data) // the console keeps a failure for run.finish
		return nil
	}
	where := e.out
	if e.toFolder() {
		err = safefile.WriteFolder(e.out, files)
	} else if err = safefile.WriteAll(files); len(files) > 1 {
		where = files[0].Path + " … " + files[len(files)-1].Path
	}
	if err != nil {
		return err
	}
	summary := fmt.Sprintf("Wrote %s to %s.", counted(len(e.book.Entries), "puzzle"), text.Printable(where))
	if e.leftOut > 0 {
		summary += fmt.Sprintf(" Left out: %d.", e.leftOut)
	}
	r.out.Printf("%s\n", summary)
	return nil
}

func (e *exporter) render(r *run) ([]safefile.File, error) {
	var data []byte
	var err error
	switch e.format {
	case "svg":
		return e.diagrams(), nil
	case "html":
		data, err = html.Write(e.book, e.answers)
	case "csv":
		data, err = table.CSV(e.book)
	case "jsonl":
		data, err = table.JSONL(e.book)
	case "pdf":
		var warnings []string
		data, warnings, err = pdf.Write(e.book, pdf.Layout{Letter: e.paper == "letter", PerPage: e.perPage})
		for _, warning := range warnings {
			r.out.Notef("%s: warning: %s", program, warning)
		}
	}
	return []safefile.File{{Path: e.out, Data: data}}, err
}

// diagrams names its files by id in a folder, and otherwise numbers them if there are several.
func (e *exporter) diagrams() []safefile.File {
	entries := e.book.Entries
	files := make([]safefile.File, len(entries))
	for i, entry := range entries {
		files[i] = safefile.File{Path: e.out, Data: svg.Image(e.book, entry)}
		if extension := filepath.Ext(e.out); e.toFolder() {
			files[i].Path = entry.ID + ".svg"
		} else if len(entries)+e.leftOut > 1 {
			digits := len(strconv.Itoa(len(entries)))
			files[i].Path = fmt.Sprintf("%s-%0*d%s", strings.TrimSuffix(e.out, extension), digits, i+1, extension)
		}
	}
	return files
}

// packTitle returns the title of the one pack that the arguments name, or "".
func packTitle(args []string) string {
	if len(args) != 1 {
		return ""
	}
	path := args[0]
	if puzzle.IsPackFile(filepath.Base(path)) {
		path = filepath.Dir(path)
	}
	files := os.DirFS(path)
	if _, err := os.Stat(path); err != nil {
		var shipped bool
		if files, shipped = puzzles.Open(strings.TrimSuffix(path, "/")); !shipped {
			return ""
		}
	}
	folder, err := puzzle.ReadFolder(files)
	if err != nil || folder.Pack == nil {
		return ""
	}
	return folder.Pack.Title
}
