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
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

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
