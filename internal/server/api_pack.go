package server

// The documented routes that make a pack and write it out.

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/export/pdf"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// generateRequest is the options of generate, named as its flags are.
type generateRequest struct {
	rules
	Phase        string  `json:"phase"`
	Goal         string  `json:"goal"`
	WinIn        span    `json:"win_in"`
	SaveIn       span    `json:"save_in"`
	Difficulty   span    `json:"difficulty"`
	Count        int     `json:"count"`
	Unique       string  `json:"unique"`
	Seed         *uint64 `json:"seed"`
	Theme        string  `json:"theme"`
	WithoutTheme string  `json:"without_theme"`
	Exclude      string  `json:"exclude"`
}

// span is a number or a range: 3, "3" or "2-4".
type span string

func (s *span) UnmarshalJSON(data []byte) error {
	if string(data) != "null" {
		*s = span(bytes.Trim(data, `"`))
	}
	return nil
}

func (f *fields) span(name string, word span, limit int) generate.Range {
	read := parsed(f, name, string(word), generate.ParseRange)
	if word != "" && !read.Within(1, limit) {
		f.fail(puzzle.CodeLimit, "%s is %s: here it runs from 1 to %d, and a range goes upwards", name, word, limit)
	}
	return generate.Range(read)
}

func (o generateRequest) options(c *call, f *fields) generate.Options {
	agreed := o.agreed(f)
	options := generate.Options{
		Variant: agreed.Variant, Tiles: agreed.TileSet, LoneTile: agreed.LoneTile,
		Phase: generate.Phase(parsed(f, "phase", o.Phase, generate.ParsePhase)),
		WinIn: f.span("win_in", o.WinIn, maxN), SaveIn: f.span("save_in", o.SaveIn, maxN),
		Difficulty: f.span("difficulty", o.Difficulty, analyze.Max),
		Count:      f.upTo("count", o.Count, maxItems), Unique: f.level(o.Unique),
		Seed:   *cmp.Or(o.Seed, new(rand.Uint64N(math.MaxInt32))),
		Themes: listed(o.Theme), WithoutThemes: listed(o.WithoutTheme),
	}
	switch goal := f.choice("goal", o.Goal, "win", "save"); {
	case (goal == "save" || o.SaveIn != "") && (goal == "win" || o.WinIn != ""):
		f.fail(codeBadRequest, "ask either for wins, with win_in, or for saves, with save_in")
	case goal == "save":
		options.SaveIn = cmp.Or(options.SaveIn, generate.Range{Min: 2, Max: 3})
	}
	if o.Exclude == "" {
		return options
	}
	for item := range f.withinLimits(pack.Read(c.ctx, "exclude", strings.NewReader(o.Exclude), puzzle.ReadOptions{})) {
		if item.Err != nil {
			f.fail(pack.Code(item.Err), "%v", item.Err)
		}
		options.Exclude = append(options.Exclude, item.Puzzle)
	}
	return options
}

// packPuzzle is a line of generate --json, with the content of the file that it names.
type packPuzzle struct {
	job.PackEntry
	Text string  `json:"text"`
	Seed *uint64 `json:"seed,omitempty"`
}

func packPuzzleOf(p puzzle.Puzzle) (packPuzzle, error) {
	name := pack.FileName(p.Position.ID())
	file, err := p.Marshal()
	return packPuzzle{PackEntry: job.EntryOf(pack.Item{Input: name, Index: 1, Puzzle: p}, name, p), Text: string(file)}, err
}

func generatePuzzles(c *call, o generateRequest) error {
	var f fields
	settled, err := o.options(c, &f).Settled()
	request := generate.Run{Options: settled, Accept: func(generate.Graded, generate.Checkpoint) error { return nil }}
	if request.Engine, request.Jobs = c.pool.Engine, c.pool.Jobs; err != nil {
		f.fail(codeBadRequest, "%v", err)
	}
	if f.err != nil {
		return f.err
	}
	ctx, stop := context.WithCancelCause(c.ctx)
	defer stop(nil)
	request.Found = func(p puzzle.Puzzle) {
		line, err := packPuzzleOf(p)
		line.Seed = &request.Seed
		if err != nil || c.send(line) != nil {
			stop(err)
		}
	}
	request.Progress = func(now generate.Progress) error {
		c.report(progress{Done: now.Found, Total: settled.Count, Attempts: int(now.Units)})
		return nil
	}
	err = request.Do(ctx)
	if errors.Is(err, generate.ErrShort) {
		return refusef(http.StatusUnprocessableEntity, codeShort, "%v", err)
	}
	if err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	return nil
}

var contentTypes = map[string]string{
	job.FormatZip:  "application/zip",
	job.FormatPDF:  "application/pdf",
	job.FormatHTML: "text/html; charset=utf-8",
}

type exportRequest struct {
	question
	Format  string `json:"format"`
	Title   string `json:"title"`
	Author  string `json:"author"`
	Lang    string `json:"lang"`
	Unique  string `json:"unique"`
	Paper   string `json:"paper"`
	PerPage int    `json:"per_page"`
}

// exportPuzzles answers with a file. A book with a puzzle missing would pass unnoticed,
// so one that is not sound refuses the whole request.
func exportPuzzles(c *call, o exportRequest) error {
	var f fields
	format := f.choice("format", cmp.Or(o.Format, job.FormatHTML), job.FormatHTML, job.FormatPDF, job.FormatZip)
	parsed(&f, "lang", o.Lang, locale.For)
	perPage := cmp.Or(o.PerPage, 4)
	f.choice("per_page", strconv.Itoa(perPage), "1", "2", "4", "6")
	request := job.ExportRequest{
		Format: format, Title: o.Title, Author: o.Author, Lang: o.Lang,
		Layout: pdf.Layout{Letter: f.choice("paper", o.Paper, "a4", "letter") == "letter", PerPage: perPage},
		Check:  solver.CheckOptions{Max: o.depth(&f), Unique: f.level(o.Unique)}, Items: o.items(c, &f),
	}
	if f.err != nil {
		return f.err
	}
	file, warnings, err := exportAll(c, request)
	if err != nil {
		return err
	}
	if c.wantsProgress() {
		return c.send(map[string]any{"data": file, "warnings": warnings})
	}
	c.w.Header().Set("Content-Disposition", "attachment; filename=puzzles."+format)
	return c.write(contentTypes[format], file)
}

// exportAll stops at the first item that is left out.
func exportAll(c *call, request job.ExportRequest) (file []byte, warnings []string, _ error) {
	ctx, stop := context.WithCancelCause(c.ctx)
	defer stop(nil)
	request.LeftOut = func(a job.Answer[[]job.Flaw]) { stop(job.WhyLeftOut(a)) }
	exported, err := job.Export(ctx, c.pool, request)
	if err != nil {
		return nil, nil, cmp.Or(context.Cause(ctx), err)
	}
	return exported.File()
}
