package job

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"iter"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"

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
	FormatPNG   = "png"
	FormatCSV   = "csv"
	FormatJSONL = "jsonl"
	// FormatZip is the files of a pack, in an archive.
	FormatZip = "zip"
)

// ExportFormats lists the formats of the command line, which writes a pack as a folder.
var ExportFormats = []string{FormatHTML, FormatPDF, FormatSVG, FormatPNG, FormatCSV, FormatJSONL}

// ExportRequest asks for a book of the items that are sound.
type ExportRequest struct {
	Items  iter.Seq[pack.Item]
	Check  solver.CheckOptions
	Format string
	// Say is the book's language, or nil for English.
	Say *locale.Words
	// Title and Author, if set, replace those of the items' pack.
	Title, Author string
	// FirstDate, if set, is the day of the first puzzle. Each of the others has the next day.
	FirstDate time.Time
	// Solutions adds the picture of each solution, for FormatSVG and FormatPNG.
	Solutions bool
	// Layout is for FormatPDF.
	Layout pdf.Layout
	// Tree adds each whole solution, for FormatJSONL.
	Tree bool
	// LeftOut, if set, is told in order of each item that has an error or flaws, or that timed out.
	LeftOut func(Answer[[]solver.Flaw])
}

// Pictures reports whether the format has a file for each puzzle.
func (request ExportRequest) Pictures() bool {
	return request.Format == FormatSVG || request.Format == FormatPNG
}

// Exported is a book of proved puzzles, with all that its format needs to be written.
type Exported struct {
	Book export.Book
	// LeftOut counts the items that the book lacks.
	LeftOut int

	request ExportRequest
	answers []html.Answers // for the page
	sources []pack.Item    // with their places in their packs, and for the archive their proved puzzles
}

// prepared is a puzzle that is ready to export, unless it has flaws.
type prepared struct {
	flaws   []solver.Flaw
	entry   export.Entry
	answers html.Answers
	source  pack.Item
}

// Export proves the items and gathers their book, which may be empty. It touches no file.
func Export(ctx context.Context, pool Pool, request ExportRequest) (*Exported, error) {
	request.Say = cmp.Or(request.Say, locale.English())
	if pool.Engine != solver.SAT && request.Format != FormatZip { // only the archive is a pack
		pool.Engine = solver.Search
	}
	e := &Exported{request: request}
	var entries []export.Entry
	seen := Duplicates{}
	for a := range Each(ctx, pool, request.Items, request.prepare) {
		if flaw, found := seen.Find(a.Item); found && a.Err == nil {
			a.Result.flaws = append(a.Result.flaws, flaw)
		}
		if a.Err != nil || a.TimedOut || len(a.Result.flaws) > 0 {
			if e.LeftOut++; request.LeftOut != nil {
				request.LeftOut(Answer[[]solver.Flaw]{a.Item, a.Result.flaws, a.TimedOut, a.Err})
			}
			continue
		}
		seen.Add(a.Item)
		if !request.FirstDate.IsZero() {
			a.Result.entry.Date = request.FirstDate.AddDate(0, 0, len(entries))
		}
		entries, e.sources, e.answers = append(entries, a.Result.entry), append(e.sources, a.Result.source), append(e.answers, a.Result.answers)
	}
	e.Book = NewBook(entries, e.sources, request.Say)
	e.Book.Title, e.Book.Author = cmp.Or(request.Title, e.Book.Title), cmp.Or(request.Author, e.Book.Author)
	return e, ctx.Err()
}

func (request ExportRequest) prepare(ctx context.Context, w *Worker, item pack.Item) (p prepared, err error) {
	s, options := w.Solver(), generate.CertifyOptions{Check: request.Check, Use: generate.ToShow}
	switch request.Format {
	case FormatPDF, FormatHTML, FormatSVG, FormatPNG:
		item.Puzzle.Themes = []string{} // they show none, so a puzzle that has its difficulty needs no grading
	case FormatZip:
		options.Use = generate.ToStore
	}
	proved, report, err := generate.Prove(ctx, s, item.Puzzle, options)
	if p.flaws = report.Flaws; err != nil || !report.Sound() {
		return p, err
	}
	p.source = pack.Item{Shelf: item.Shelf, Pack: item.Pack, Chapter: item.Chapter}
	p.entry = export.Entry{Puzzle: proved.Puzzle, Keys: proved.Keys, Input: item.Input, Index: item.Index}
	p.entry.Game, p.entry.UserKeys = nil, nil // only the archive holds them
	if !item.Inline {
		p.entry.Input = filepath.Base(item.Input) // the rest of a path is nobody else's business
	}
	// Notation shifts a table that lies left of a1 or above it, and a row's moves must go with it.
	shifted := proved.Position.Origin() != puzzle.Cell{} && !request.Pictures()
	if shifted || request.Format == FormatHTML || request.Format == FormatPDF {
		p.entry = p.entry.Framed()
	}
	switch s = s.Searching(); {
	case request.Format == FormatZip:
		p.source.Puzzle = proved.Puzzle
	case request.Format == FormatHTML:
		p.answers, err = html.Answer(ctx, s, p.entry.Puzzle, request.Say)
	case request.Format == FormatPDF:
		p.entry.Lesson, err = explain.Teach(ctx, s, p.entry.Puzzle, request.Say)
	case !request.Pictures() || request.Solutions:
		p.entry.Lesson, err = explain.Brief(ctx, s, p.entry.Puzzle, request.Say)
	}
	if request.Tree && err == nil {
		p.entry.Tree = new(solver.Tree)
		*p.entry.Tree, err = s.Tree(ctx, p.entry.Position, solver.Result{WinIn: proved.WinIn, SaveIn: proved.SaveIn, Line: p.entry.Solution})
	}
	return p, err
}

// File returns the book as one file, and a warning for each text that the format cannot
// show. Call it once: a booklet uses up the entries, so that they and the file are not
// in memory together. For pictures, see [Exported.Pictures].
func (e *Exported) File() (data []byte, warnings []string, err error) {
	switch e.request.Format {
	case FormatPDF:
		book := e.Book
		e.Book.Entries = nil
		return pdf.Write(book, e.request.Layout)
	case FormatCSV:
		data, err = export.CSV(e.Book)
	case FormatJSONL:
		data, err = export.JSONL(e.Book)
	case FormatHTML:
		data, err = html.Write(e.Book, e.answers, html.Options{})
	case FormatZip:
		data, err = e.archive()
	}
	return data, nil, err
}

// Pictures returns each entry's picture, followed by that of its solution if that was asked for,
// and a warning for each text that they cannot show. It draws on so many cores.
func (e *Exported) Pictures(ctx context.Context, jobs int) (files [][]byte, warnings []string, err error) {
	book, each := export.Book{Say: e.Book.Say, Entries: e.Book.Entries}, map[bool]int{false: 1, true: 2}[e.request.Solutions]
	encode := func(p export.Picture) ([]byte, error) { return p.SVG(), nil }
	if e.request.Format == FormatPNG {
		if book, warnings, err = book.FitToFont(); err != nil {
			return nil, nil, err
		}
		encode = export.Picture.PNG
	}
	files = make([][]byte, each*len(book.Entries))
	var drawing errgroup.Group
	drawing.SetLimit(max(jobs, 1))
	for i := 0; i < len(files) && ctx.Err() == nil; i++ {
		drawing.Go(func() (err error) {
			files[i], err = encode(export.Picture{Book: book, Entry: book.Entries[i/each], Solved: i%each == 1})
			return err
		})
	}
	return files, warnings, cmp.Or(drawing.Wait(), ctx.Err())
}

// archive returns the files of a pack as a zip, whose bytes depend on nothing else.
// It has the words and the chapters of its puzzles' pack, if they share one.
func (e *Exported) archive() (_ []byte, failure error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	add := func(name string, marshal func() ([]byte, error)) {
		data, err := marshal()
		file, _ := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)})
		_, _ = file.Write(data) // a bytes.Buffer cannot fail
		failure = cmp.Or(failure, err)
	}
	own := cmp.Or(shared(e.sources, packOf), new(puzzle.Pack))
	contents := pack.ContentsOf(puzzle.Pack{Chapters: own.Chapters})
	for _, item := range e.sources {
		name, part := pack.FileName(item.Puzzle.ID), &contents[min(item.Chapter, len(own.Chapters))]
		part.Files = append(part.Files, name)
		add(name, item.Puzzle.Marshal)
	}
	add(puzzle.PackFile, contents.Into(puzzle.Pack{
		Title: cmp.Or(e.request.Title, own.Title), Author: cmp.Or(e.request.Author, own.Author),
		Introduction: own.Introduction, Translations: own.Translations,
	}).Marshal)
	failure = cmp.Or(failure, archive.Close())
	return out.Bytes(), failure
}
