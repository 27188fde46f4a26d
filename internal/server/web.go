package server

import (
	"bytes"
	"cmp"
	"context"
	"embed"
	"html/template"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"github.com/fivefive-puzzles/fivefive/internal/export/html"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/puzzles"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

//go:embed web/index.html web/icon.svg web/*.js web/*/*.js web/style
var web embed.FS

var layout = sync.OnceValue(func() *template.Template { return template.Must(template.ParseFS(web, "web/index.html")) })

const htmlType = "text/html; charset=utf-8"

// webTypes is stated here because Windows may map .js to a type that browsers will not run.
var webTypes = map[string]string{".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

func webFile(w http.ResponseWriter, r *http.Request) {
	content, err := web.ReadFile(strings.TrimPrefix(r.URL.Path, "/"))
	contentType, served := webTypes[path.Ext(r.URL.Path)]
	if err != nil || !served {
		refuse(w, r, errNoPage)
		return
	}
	fixed(contentType, content)(w, r)
}

func fixed(contentType string, content []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", contentType+"; charset=utf-8")
		_, _ = w.Write(content) // a client that has left cannot be told
	}
}

// languageCookie keeps the language that a person has chosen over their browser's.
const languageCookie = "fivefive-lang"

// languageAsked returns the language of an answer's sentences. Only the workbench's own pages ask for one.
func languageAsked(r *http.Request) *locale.Words {
	say, _ := locale.For(r.URL.Query().Get("lang"))
	return cmp.Or(say, locale.English())
}

// languageOf returns the language of a page: the one that the address names, else the one last named, else the browser's.
func languageOf(r *http.Request) *locale.Words {
	wanted := []string{r.URL.Query().Get("lang")}
	if cookie, err := r.Cookie(languageCookie); err == nil {
		wanted = append(wanted, cookie.Value)
	}
	accepted, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language")) // a faulty header names none
	for _, tag := range accepted {
		base, _ := tag.Base()
		wanted = append(wanted, base.String())
	}
	for _, code := range wanted {
		if say, err := locale.For(code); err == nil {
			return say
		}
	}
	return locale.English()
}

// index returns what serves the workbench's page, which is made once for each language.
func index() func(*call) error {
	pages := map[string]func() []byte{}
	for _, code := range locale.Languages() {
		say, _ := locale.For(code) // it has just been listed
		pages[code] = sync.OnceValue(func() []byte { return indexPage(say, map[string]any{"Shapes": html.Shapes(), "Facts": factsFor(say)}) })
	}
	return func(c *call) error {
		lang := languageOf(c.r).Lang
		if c.r.URL.Query().Get("lang") == lang {
			http.SetCookie(c.w, &http.Cookie{Name: languageCookie, Value: lang, Path: "/", MaxAge: 365 * 24 * 3600, HttpOnly: true, SameSite: http.SameSiteLaxMode})
		}
		return c.write(htmlType, pages[lang]())
	}
}

// indexPage returns the workbench's page, or with a part named Trouble, one that says it and leads back.
func indexPage(say *locale.Words, parts map[string]any) []byte {
	var page bytes.Buffer
	parts["Words"] = say
	_ = layout().Execute(&page, parts) // the tests show both pages
	return page.Bytes()
}

// factsFor returns what the browser code is told at the start; web/types.d.ts declares the same.
func factsFor(say *locale.Words) map[string]any {
	languages, themes := map[string]string{}, map[string]string{}
	for _, code := range locale.Languages() {
		other, _ := locale.For(code) // it has just been listed
		languages[code] = other.Say("game.language")
	}
	for _, name := range analyze.Themes() {
		themes[name] = analyze.Title(say, name)
	}
	return map[string]any{
		"messages": say.Messages("game", "board", "workbench"), "languages": languages, "themes": themes,
		"packs": shippedPacks(say), "faces": strings.Split(puzzle.TileSet{}.String(), ","),
		"max_n": maxN, "max_items": maxItems, "max_body": maxBody, "max_level": play.MaxLevel, "max_difficulty": analyze.Max,
	}
}

// shippedPacks describes each shipped pack, with its first position for a picture, and
// the keys under which its page keeps what has been solved.
func shippedPacks(say *locale.Words) (cards []map[string]any) {
	for _, name := range puzzles.Names() {
		items, keys := slices.Collect(pack.Shipped(context.Background(), name)), []string{}
		for _, item := range items {
			keys = append(keys, html.ProgressKey(item.Puzzle))
		}
		book := job.NewBook(nil, items[:1], say)
		cards = append(cards, map[string]any{"name": name, "title": book.Title, "introduction": book.Introduction, "keys": keys, "position": items[0].Puzzle.Position.String()})
	}
	return cards
}
