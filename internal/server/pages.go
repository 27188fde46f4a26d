package server

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"

	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/internal/export/html"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// pagePolicy is added to the policy that the page states itself, which names its script
// and its style by their hashes.
const pagePolicy = "frame-ancestors 'self'; base-uri 'none'; form-action 'none'; object-src 'none'"

// puzzlePage answers with the page that export writes, but without its answers, which can take
// minutes for a whole pack. It asks for those of each puzzle that is opened.
func puzzlePage(c *call) (any, error) {
	which := url.Values{"pack": {c.r.PathValue("name")}, "text": {c.r.FormValue("text")}, "lang": {c.say.Lang}}
	options := html.Options{Source: "/workbench/answers?" + which.Encode() + "&id="}
	if which.Get("pack") != "" {
		options.Home = "/#puzzles"
	}
	items, entries := c.puzzlesOf(which), []export.Entry{}
	for _, item := range items {
		item.Puzzle.ID = item.Puzzle.Position.ID()
		entries = append(entries, export.Entry{Puzzle: item.Puzzle.Framed()})
	}
	book := job.NewBook(entries, items, c.say)
	book.Skipped, _ = strconv.Atoi(c.r.FormValue("skipped")) // only a preview has any
	page, err := html.Write(book, nil, options)
	if err = cmp.Or(c.ctx.Err(), err); err == nil {
		c.w.Header().Set("Content-Security-Policy", pagePolicy)
	}
	return file{htmlType, page}, err
}

func pageAnswers(c *call) (any, error) {
	items := c.puzzlesOf(c.r.URL.Query())
	i := slices.IndexFunc(items, func(item pack.Item) bool { return item.Puzzle.Position.ID() == c.r.FormValue("id") })
	if i < 0 {
		return nil, errNoPage
	}
	s := solver.New(c.pool.Options()).Searching()
	proved, err := job.Playable(c.ctx, s, items[i].Puzzle.Framed(), 0)
	if err != nil {
		return nil, err
	}
	return html.Answer(c.ctx, s, proved, c.say)
}

// puzzlesOf reads the shipped pack that a query names, or else its text.
func (c *call) puzzlesOf(query url.Values) []pack.Item {
	items := shipped()[query.Get("pack")]
	if query.Get("pack") == "" {
		items = c.read(query.Get("text"), pack.Options{})
	} else if items == nil {
		c.fail(errNoPage)
	}
	for _, item := range items {
		c.fail(item.Err)
	}
	return items
}
