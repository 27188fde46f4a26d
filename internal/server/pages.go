package server

// Puzzles are solved on the page that export writes. Here it comes without its answers,
// which can take minutes for a whole pack, and asks for those of each puzzle that is opened.

import (
	"net/http"
	"net/url"
	"slices"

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
	return sendPage(c, url.Values{"pack": {c.r.PathValue("name")}}, "/#puzzles")
}

func tryPage(c *call) error {
	return sendPage(c, url.Values{"text": {c.r.URL.Query().Get("text")}}, "")
}

func sendPage(c *call, which url.Values, home string) error {
	items, err := puzzlesOf(c, which)
	if err != nil {
		return err
	}
	var entries []export.Entry
	for _, item := range items {
		item.Puzzle.ID = item.Puzzle.Position.ID()
		entries = append(entries, export.Entry{Puzzle: item.Puzzle}.Framed())
	}
	say := languageOf(c)
	which.Set("lang", say.Lang)
	page, err := html.Write(job.NewBook(entries, items, say), nil, html.Options{Home: home, Source: "/workbench/answers?" + which.Encode() + "&id="})
	if err != nil {
		return err
	}
	c.w.Header().Set("Content-Security-Policy", pagePolicy)
	return c.write(contentTypes[job.FormatHTML], page)
}

func pageAnswers(c *call) error {
	query := c.r.URL.Query()
	items, err := puzzlesOf(c, query)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(items, func(item pack.Item) bool { return item.Puzzle.Position.ID() == query.Get("id") })
	if i < 0 {
		return refusef(http.StatusNotFound, pack.CodeNotFound, "there is no such puzzle")
	}
	answers, err := only(c, job.PageAnswers(c.ctx, c.pool, slices.Values(items[i:i+1]), languageOf(c)))
	if err != nil {
		return err
	}
	return c.send(answers)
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
		return nil, refusef(http.StatusNotFound, pack.CodeNotFound, "there is no such pack")
	}
	for _, item := range items {
		if item.Err != nil {
			return nil, item.Err
		}
	}
	return items, f.err
}
