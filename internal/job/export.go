package job

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/explain"
	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/internal/export/html"
	"github.com/fivefive-puzzles/fivefive/internal/export/pdf"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// The formats of an export, each of which is also the extension of its files.
const (
	FormatHTML  = "html"
	FormatPDF   = "pdf"
	FormatSVG   = "svg"
	FormatCSV   = "csv"
	FormatJSONL = "jsonl"
	// FormatZip is the files of a pack, in an archive.
	FormatZip = "zip"
)

// ExportFormats lists the formats of the command line, which writes a pack as a folder.
var ExportFormats = []string{FormatHTML, FormatPDF, FormatSVG, FormatCSV, FormatJSONL}

// ExportRequest asks for a book of the items that are sound.
type ExportRequest struct {
	Items  iter.Seq[pack.Item]
	Check  solver.CheckOptions
	Format string
	// Lang is the code of a language. The default is English.
	Lang string
	// Title and Author, if set, replace those of the items' pack.
	Title, Author string
	// PerChapter, if set, takes only the first so many items of each chapter or pack.
	PerChapter int
	// Layout is for FormatPDF.
	Layout pdf.Layout
	// Tree adds each whole solution, for FormatJSONL.
	Tree bool
	// LeftOut, if set, is told in order of each item that has an error or flaws, or that timed out.
	LeftOut func(Answer[[]Flaw])
}

// Exported is a book of proved puzzles, with all that its format needs to be written.
type Exported struct {
	Book export.Book
	// LeftOut counts the items that the book lacks.
	LeftOut int

	request ExportRequest
	// What the page, the booklet or the archive needs of each entry.
	answers []html.Answers
	lessons []explain.Lesson
	files   [][]byte
}

// prepared is a puzzle that is ready to export, unless it has flaws.
type prepared struct {
	flaws   []Flaw
	entry   export.Entry
	answers html.Answers
	lesson  explain.Lesson
	file    []byte
}

// Export proves the items and gathers their book, which may be empty. It touches no file.
func Export(ctx context.Context, pool Pool, request ExportRequest) (*Exported, error) {
	if !slices.Contains(ExportFormats, request.Format) && request.Format != FormatZip {
		return nil, fmt.Errorf("%q is not a format of the exports", request.Format)
	}
	say, err := locale.For(cmp.Or(request.Lang, locale.English().Lang))
	if err != nil {
		return nil, err
	}
	e := &Exported{request: request}
	var entries []export.Entry
	var places []pack.Item
	var seen Duplicates
	prepare := func(ctx context.Context, w *Worker, item pack.Item) (prepared, error) {
		return request.prepare(ctx, w.Solver(), item, say)
	}
	for a := range Each(ctx, pool, request.chosen, prepare) {
		if flaw, found := seen.Find(a.Item); found && a.Err == nil {
			a.Result.flaws = append(a.Result.flaws, flaw)
		}
		if a.Err != nil || a.TimedOut || len(a.Result.flaws) > 0 {
			if e.LeftOut++; request.LeftOut != nil {
				request.LeftOut(Answer[[]Flaw]{a.Item, a.Result.flaws, a.TimedOut, a.Err})
			}
			continue
		}
		seen.Add(a.Item)
		entries, places = append(entries, a.Result.entry), append(places, pack.Item{Shelf: a.Item.Shelf, Pack: a.Item.Pack, Chapter: a.Item.Chapter})
		e.answers, e.lessons, e.files = append(e.answers, a.Result.answers), append(e.lessons, a.Result.lesson), append(e.files, a.Result.file)
	}
	e.Book = NewBook(entries, places, say)
	e.Book.Title, e.Book.Author = cmp.Or(request.Title, e.Book.Title), cmp.Or(request.Author, e.Book.Author)
	return e, ctx.Err()
}

// chosen yields the items that PerChapter leaves, and those that have an error.
func (request ExportRequest) chosen(yield func(pack.Item) bool) {
	type chapter struct {
		pack   *puzzle.Pack
		number int
	}
	taken := map[chapter]int{}
	for item := range request.Items {
		if in := (chapter{item.Pack, item.Chapter}); item.Err == nil && request.PerChapter > 0 {
			if taken[in]++; taken[in] > request.PerChapter {
				continue
			}
		}
		if !yield(item) {
			return
		}
	}
}

func (request ExportRequest) prepare(ctx context.Context, s *solver.Solver, item pack.Item, say *locale.Words) (p prepared, err error) {
	options := generate.CertifyOptions{Check: request.Check, Use: generate.ToShow}
	switch request.Format {
	case FormatPDF, FormatHTML:
		item.Puzzle.Themes = nil // they become sentences about the solution, so none is taken on trust
	case FormatZip:
		options.Use = generate.ToStore
	}
	proved, report, err := generate.Prove(ctx, s, item.Puzzle, options)
	if p.flaws = FlawsOf(report.Flaws); err != nil || !report.Sound() {
		return p, err
	}
	if request.Format == FormatZip {
		p.file, err = proved.Marshal()
	}
	proved.Game, proved.UserKeys = nil, nil // no other format holds them
	p.entry = export.Entry{Puzzle: proved.Puzzle, Keys: proved.Keys, Input: item.Input, Index: item.Index}
	// Notation shifts a table that lies left of a1 or above it, and a row's moves must go with it.
	if originOf(proved.Position) != (puzzle.Cell{}) && request.Format != FormatSVG {
		p.entry = p.entry.Framed()
	}
	switch request.Format {
	case FormatHTML:
		p.entry = p.entry.Framed()
		p.answers, err = html.Answer(ctx, s, p.entry.Puzzle, say)
	case FormatPDF:
		p.entry = p.entry.Framed()
		p.lesson, err = explain.Teach(ctx, s, p.entry.Puzzle, say)
	case FormatJSONL:
		if request.Tree {
			p.entry.Tree = new(solver.Tree)
			*p.entry.Tree, err = s.Tree(ctx, p.entry.Position, solver.Result{WinIn: proved.WinIn, SaveIn: proved.SaveIn, Line: p.entry.Solution})
		}
	}
	return p, err
}

// File returns the book as one file, and a warning for each text that the format cannot
// show. Call it once: a booklet uses up the entries, so that they and the file are not
// in memory together. For the diagrams of several puzzles, see [Exported.Diagram].
func (e *Exported) File() (data []byte, warnings []string, err error) {
	switch e.request.Format {
	case FormatPDF:
		book, lessons := e.Book, e.lessons
		e.Book.Entries, e.lessons = nil, nil
		return pdf.Write(book, lessons, e.request.Layout)
	case FormatCSV:
		data, err = export.CSV(e.Book)
	case FormatJSONL:
		data, err = export.JSONL(e.Book)
	case FormatHTML:
		data, err = html.Write(e.Book, e.answers, html.Options{})
	case FormatZip:
		data, err = e.archive()
	case FormatSVG:
		if len(e.Book.Entries) != 1 {
			return nil, nil, errors.New("an SVG file holds one diagram")
		}
		data = e.Diagram(0)
	}
	return data, nil, err
}

func (e *Exported) archive() ([]byte, error) {
	index := puzzle.Pack{Title: e.request.Title, Author: e.request.Author}
	for _, entry := range e.Book.Entries {
		index.Puzzles = append(index.Puzzles, pack.FileName(entry.ID))
	}
	list, err := index.Marshal()
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	archive, contents := zip.NewWriter(&out), append(e.files, list)
	for i, name := range append(index.Puzzles, puzzle.PackFile) {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
		if err == nil {
			_, err = file.Write(contents[i])
		}
		if err != nil {
			return nil, err
		}
	}
	err = archive.Close()
	return out.Bytes(), err
}

// Diagram returns the SVG image of one of the book's entries.
func (e *Exported) Diagram(i int) []byte { return export.Image(e.Book, e.Book.Entries[i]) }
