package server

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/fivefive-puzzles/fivefive/internal/export/pdf"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/solver"
)

var contentTypes = map[string]string{
	job.FormatZip:  "application/zip",
	job.FormatPDF:  "application/pdf",
	job.FormatHTML: htmlType,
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

func exportText(c *call, o exportRequest) error {
	var f fields
	return o.export(c, &f, job.ExportRequest{Check: solver.CheckOptions{Max: o.depth(&f), Unique: f.level(o.Unique)}, Items: o.items(c, &f)})
}

func exportPack(c *call, o exportRequest) error {
	var items []pack.Item
	if err := pack.Edit(c.ctx, c.target, func(e *pack.Editor) error { items = e.Items(); return nil }); err != nil {
		return err
	}
	return o.export(c, new(fields), job.ExportRequest{Items: slices.Values(items)})
}

// export answers with a file. A book with a puzzle missing would pass unnoticed,
// so one that is not sound refuses the whole request.
func (o exportRequest) export(c *call, f *fields, request job.ExportRequest) error {
	request.Format = f.choice("format", cmp.Or(o.Format, job.FormatHTML), job.FormatHTML, job.FormatPDF, job.FormatZip)
	request.Title, request.Author, request.Lang = o.Title, o.Author, o.Lang
	request.Layout = pdf.Layout{Letter: f.choice("paper", o.Paper, "a4", "letter") == "letter", PerPage: o.PerPage}
	parsed(f, "lang", o.Lang, locale.For)
	if f.choice("per_page", strconv.Itoa(cmp.Or(o.PerPage, 1)), "1", "2", "4", "6"); f.err != nil {
		return f.err
	}
	ctx, stop := context.WithCancelCause(c.ctx)
	defer stop(nil)
	request.LeftOut = func(a job.Answer[[]solver.Flaw]) { stop(job.WhyLeftOut(a)) }
	exported, err := job.Export(ctx, c.pool, request)
	if err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	file, warnings, err := exported.File()
	if err != nil || c.wantsProgress() {
		return c.answer(map[string]any{"data": file, "warnings": warnings}, err)
	}
	c.w.Header().Set("Content-Disposition", "attachment; filename=puzzles."+request.Format)
	return c.write(contentTypes[request.Format], file)
}
