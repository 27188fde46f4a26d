package server

import (
	"net/url"
	"slices"
	"strconv"

	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/internal/export/html"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzles"
)

// pagePolicy is added to the policy that the page states itself, which names its script
// and its style by their hashes.
const pagePolicy = "frame-ancestors 'self'; base-uri 'none'; form-action 'none'; object-src 'none'"

func packPage(c *call) error {
	return sendPage(c, url.Values{"pack": {c.r.PathValue("name")}}, html.Options{Home: "/#puzzles"})
}

func tryPage(c *call) error {
	number, _ := strconv.Atoi(c.r.FormValue("number")) // without one, it is the first
	return sendPage(c, url.Values{"text": {c.r.FormValue("text")}}, html.Options{First: number})
}

// sendPage sends the page that export writes, but without its answers, which can take
// minutes for a whole pack. It asks for those of each puzzle that is opened.
func sendPage(c *call, which url.Values, options html.Options) error {
	items, err := puzzlesOf(c, which)
	if err != nil {
		return err
	}
	var entries []export.Entry
	for _, item := range items {
		item.Puzzle.ID = item.Puzzle.Position.ID()
		entries = append(entries, export.Entry{Puzzle: item.Puzzle}.Framed())
	}
	say := languageOf(c.r)
	which.Set("lang", say.Lang)
	options.Source = "/workbench/answers?" + which.Encode() + "&id="
	page, err := html.Write(job.NewBook(entries, items, say), nil, options)
	if err != nil {
		return err
	}
	c.w.Header().Set("Content-Security-Policy", pagePolicy)
	return c.write(htmlType, page)
}

func pageAnswers(c *call) error {
	query := c.r.URL.Query()
	items, err := puzzlesOf(c, query)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(items, func(item pack.Item) bool { return item.Puzzle.Position.ID() == query.Get("id") })
	if i < 0 {
		return errNoPage
	}
	return c.answer(only(c, job.PageAnswers(c.ctx, c.pool, slices.Values(items[i:i+1]), c.say)))
}

// puzzlesOf reads the shipped pack that a query names, or else its text.
func puzzlesOf(c *call, query url.Values) ([]pack.Item, error) {
	var f fields
	var items []pack.Item
	switch name := query.Get("pack"); {
	case name == "":
		items = slices.Collect(source{Text: query.Get("text")}.items(c, &f))
	case slices.Contains(puzzles.Names(), name):
		items = slices.Collect(pack.Shipped(c.ctx, name))
	default:
		return nil, errNoPage
	}
	for _, item := range items {
		if item.Err != nil {
			return nil, item.Err
		}
	}
	return items, f.err
}
