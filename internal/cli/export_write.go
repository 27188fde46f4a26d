package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

const (
	standardOutput  = "-"
	frugalGCPercent = 20
)

// toFolder reports whether --out names a folder of diagrams.
func (e *exporter) toFolder() bool {
	return e.request.Format == job.FormatSVG && e.out != standardOutput && !strings.EqualFold(filepath.Ext(e.out), ".svg")
}

// checkOut refuses, before any solving, an --out that cannot or should not be written.
func (e *exporter) checkOut(r *run) error {
	switch {
	case e.out == "":
		return usagef("--out is needed for the format %s", e.request.Format)
	case e.out == standardOutput && e.request.Format == job.FormatPDF && r.out.Terminal():
		return usagef("a PDF cannot be shown on a terminal: name a file with --out")
	case e.out == standardOutput:
		return nil
	case !e.toFolder() && slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(e.out))):
		return usagef("--out %s is the name of a puzzle file: choose one that ends in .%s", e.out, e.request.Format)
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
	return e.protect(r, e.out)
}

// protect refuses to write over a file that the command reads.
func (e *exporter) protect(r *run, paths ...string) error {
	return pack.Protect(slices.Concat(r.args, e.filters.exclude), paths...)
}

// write puts the book where --out says, and reports it.
func (e *exporter) write(r *run, exported *job.Exported) error {
	count := len(exported.Book.Entries)
	files, err := e.render(r, exported)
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
	paths := make([]string, len(files))
	for i, file := range files {
		if paths[i] = file.Path; e.toFolder() {
			paths[i] = filepath.Join(e.out, file.Path)
		}
	}
	if err := e.protect(r, paths...); err != nil {
		return err
	}
	where := e.out
	if e.toFolder() {
		err = pack.WriteFolder(e.out, files)
	} else if err, where = pack.WriteAll(files), paths[0]; len(paths) > 1 {
		where += " … " + paths[len(paths)-1]
	}
	if err != nil {
		return err
	}
	summary := fmt.Sprintf("Wrote %s to %s.", text.Counted(count, "puzzle"), text.Printable(where))
	if exported.LeftOut > 0 {
		summary += fmt.Sprintf(" Left out: %d.", exported.LeftOut)
	}
	r.out.Printf("%s\n", summary)
	return nil
}

func (e *exporter) render(r *run, exported *job.Exported) ([]pack.Output, error) {
	if e.request.Format == job.FormatSVG {
		return e.diagrams(exported), nil
	}
	// A large book is most of the heap, which by default may double before it is collected.
	defer debug.SetGCPercent(debug.SetGCPercent(frugalGCPercent))
	data, warnings, err := exported.File()
	for _, warning := range warnings {
		r.out.Notef("%s: warning: %s", program, warning)
	}
	return []pack.Output{{Path: e.out, Data: data}}, err
}

// diagrams names its files by id in a folder, and otherwise numbers them if there are several.
func (e *exporter) diagrams(exported *job.Exported) []pack.Output {
	entries := exported.Book.Entries
	files := make([]pack.Output, len(entries))
	for i, entry := range entries {
		files[i] = pack.Output{Path: e.out, Data: exported.Diagram(i)}
		if extension := filepath.Ext(e.out); e.toFolder() {
			files[i].Path = entry.ID + ".svg"
		} else if len(entries)+exported.LeftOut > 1 {
			digits := len(strconv.Itoa(len(entries)))
			files[i].Path = fmt.Sprintf("%s-%0*d%s", strings.TrimSuffix(e.out, extension), digits, i+1, extension)
		}
	}
	return files
}
