package server

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/export/pdf"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/solver"
)

func exportText(c *call) (any, error) {
	return c.export(job.ExportRequest{Check: solver.CheckOptions{Max: c.depth(), Unique: c.request().Unique}, Items: slices.Values(c.puzzles())})
}

func exportPack(c *call) (any, error) {
	var items []pack.Item
	c.edit(func(e *pack.Editor) error { items = e.Items(); return nil })
	return c.export(job.ExportRequest{Items: slices.Values(items)})
}

// export answers with a file. A book with a puzzle missing would pass unnoticed,
// so one that is not sound refuses the whole request.
func (c *call) export(request job.ExportRequest) (any, error) {
	request.Format = cmp.Or(choice(c, "format", job.FormatHTML, job.FormatPDF, job.FormatZip), job.FormatHTML)
	request.Title, request.Author, request.Say = c.word("title"), c.word("author"), parsed(c, "lang", locale.For)
	request.Layout = pdf.Layout{Letter: choice(c, "paper", "a4", "letter") == "letter", PerPage: field[int](c, "per_page")}
	if !slices.Contains([]int{0, 1, 2, 4, 6}, request.Layout.PerPage) {
		c.reject("per_page", errors.New("it is not one of 1, 2, 4, 6"))
	}
	request.LeftOut = func(a job.Answer[[]solver.Flaw]) {
		if a.TimedOut {
			c.fail(context.DeadlineExceeded)
		} else if c.fail(a.Err); a.Err == nil {
			c.fail(pack.WithCode(string(a.Result[0].Kind), a.Item.Blame(a.Result[0].Reason)))
		}
	}
	exported, err := job.Export(c.ctx, c.pool, request)
	if err != nil {
		return nil, err
	}
	data, warnings, err := exported.File()
	if err != nil || c.wantsProgress() {
		return object{"data": data, "warnings": warnings}, err
	}
	c.w.Header().Set("Content-Disposition", "attachment; filename=puzzles."+request.Format)
	return file{http.DetectContentType(data), data}, nil
}
