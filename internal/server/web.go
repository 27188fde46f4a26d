package server

import (
	"bytes"
	"cmp"
	"context"
	"embed"
	"html/template"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/internal/export/html"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/puzzles"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

//go:embed web/index.html web/icon.svg web/*.js web/*/*.js web/style
var web embed.FS

const htmlType = "text/html; charset=utf-8"

// webTypes is stated here because Windows may map an extension to a type that browsers refuse.
var webTypes = map[string]string{".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

func webFile(w http.ResponseWriter, r *http.Request) {
	content, err := web.ReadFile(strings.TrimPrefix(r.URL.Path, "/"))
	if contentType, served := webTypes[path.Ext(r.URL.Path)]; err == nil && served {
		file{contentType, content}.ServeHTTP(w, r)
	} else {
		refuse(w, r, errNoPage)
	}
}

// languageCookie keeps the language that a person has chosen over their browser's.
const languageCookie = "fivefive-lang"

// languageOf returns the language that the address names. Without one, a page is in the one
// last named, or else the browser's, and any other answer is in English.
func languageOf(r *http.Request) *locale.Words {
	wanted := []string{r.URL.Query().Get("lang")}
	if r.Method == http.MethodGet {
		if cookie, err := r.Cookie(languageCookie); err == nil {
			wanted = append(wanted, cookie.Value)
		}
		accepted, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language")) // a faulty header names none
		for _, tag := range accepted {
			base, _ := tag.Base()
			wanted = append(wanted, base.String())
		}
	}
	for _, code := range wanted {
		if say, err := locale.For(code); err == nil {
			return say
		}
	}
	return locale.English()
}

func index(w http.ResponseWriter, r *http.Request) {
	say := languageOf(r)
	if r.URL.Query().Get("lang") == say.Lang {
		http.SetCookie(w, &http.Cookie{Name: languageCookie, Value: say.Lang, Path: "/", MaxAge: 365 * 24 * 3600, HttpOnly: true, SameSite: http.SameSiteLaxMode})
	}
	indexPage(object{"Words": say, "Shapes": html.Shapes(), "Facts": factsFor(say)}).ServeHTTP(w, r)
}

// indexPage returns the workbench's page, or with a part named Trouble, one that says it and leads back.
func indexPage(parts object) file {
	var page bytes.Buffer
	_ = template.Must(template.ParseFS(web, "web/index.html")).Execute(&page, parts) // the tests show both pages
	return file{htmlType, page.Bytes()}
}

// shipped holds the items of each shipped pack, by its name.
var shipped = sync.OnceValue(func() map[string][]pack.Item {
	packs := map[string][]pack.Item{}
	for _, name := range puzzles.Names() {
		packs[name] = slices.Collect(pack.Shipped(context.Background(), name))
	}
	return packs
})

// factsFor returns what the browser code is told at the start. A pack comes with its first
// position, for a picture, and the keys under which its page keeps what has been solved.
func factsFor(say *locale.Words) object {
	languages, themes, packs := object{}, object{}, []object{}
	for _, code := range locale.Languages() {
		other, _ := locale.For(code) // it has just been listed
		languages[code] = other.Say("game.language")
	}
	for _, name := range analyze.Themes() {
		themes[name] = analyze.Title(say, name)
	}
	for _, name := range puzzles.Names() {
		items, keys := shipped()[name], []string{}
		for _, item := range items {
			keys = append(keys, html.ProgressKey(item.Puzzle))
		}
		book, first := job.NewBook(nil, items[:1], say), items[0].Puzzle.Position
		packs = append(packs, object{"name": name, "title": book.Title, "introduction": book.Introduction, "keys": keys, "position": first.String()})
	}
	return object{
		"messages": say.Messages("game", "board", "workbench"), "languages": languages, "themes": themes,
		"packs": packs, "faces": strings.Split(puzzle.TileSet{}.String(), ","),
		"max_n": maxN, "max_items": maxItems, "max_body": maxBody, "max_level": play.MaxLevel, "max_difficulty": analyze.Max,
	}
}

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
