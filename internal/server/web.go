package server

import (
	"bytes"
	"context"
	"embed"
	"html/template"
	"net/http"
	"path"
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

// webTypes is stated here because Windows may map .js to a type that browsers will not run.
var webTypes = map[string]string{".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

func webFile(w http.ResponseWriter, r *http.Request) {
	content, err := web.ReadFile(strings.TrimPrefix(r.URL.Path, "/"))
	contentType, served := webTypes[path.Ext(r.URL.Path)]
	if err != nil || !served {
		http.NotFound(w, r)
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

// languageOf returns the language that the address names, else the one last named, else the browser's.
func languageOf(c *call) *locale.Words {
	wanted := []string{c.r.URL.Query().Get("lang")}
	if cookie, err := c.r.Cookie(languageCookie); err == nil {
		wanted = append(wanted, cookie.Value)
	}
	accepted, _, _ := language.ParseAcceptLanguage(c.r.Header.Get("Accept-Language")) // a faulty header names none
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
	pages := map[string]func() ([]byte, error){}
	for _, code := range locale.Languages() {
		pages[code] = sync.OnceValues(func() ([]byte, error) { return indexPage(code) })
	}
	return func(c *call) error {
		lang := languageOf(c).Lang
		page, err := pages[lang]()
		if err != nil {
			return err
		}
		if c.r.URL.Query().Get("lang") == lang {
			http.SetCookie(c.w, &http.Cookie{Name: languageCookie, Value: lang, Path: "/", MaxAge: 365 * 24 * 3600, HttpOnly: true, SameSite: http.SameSiteLaxMode})
		}
		return c.write(contentTypes[job.FormatHTML], page)
	}
}

func indexPage(lang string) ([]byte, error) {
	say, err := locale.For(lang)
	if err != nil {
		return nil, err
	}
	layout, err := template.ParseFS(web, "web/index.html")
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	err = layout.Execute(&page, map[string]any{"Words": say, "Shapes": html.Shapes(), "Facts": factsFor(say)})
	return page.Bytes(), err
}

// factsFor returns what the browser code is told at the start; web/types.d.ts declares the same.
func factsFor(say *locale.Words) map[string]any {
	languages, themes := map[string]string{}, map[string]string{}
	for _, code := range locale.Languages() {
		other, _ := locale.For(code) // it has just been listed
		languages[code] = other.Say("game.language")
	}
	for _, name := range analyze.AllThemes() {
		themes[name] = analyze.Title(say, name)
	}
	return map[string]any{
		"messages": say.Messages("game", "board", "workbench"), "languages": languages, "themes": themes,
		"packs": shippedPacks(say), "faces": strings.Split(puzzle.TileSet{}.String(), ","),
		"max_n": maxN, "max_items": maxItems, "max_body": maxBody, "max_level": play.MaxLevel, "max_difficulty": analyze.Max,
	}
}

// shippedPacks describes each shipped pack, with its first position for a picture.
func shippedPacks(say *locale.Words) (cards []map[string]any) {
	packs, _ := job.ShippedPacks(puzzles.InOrder()) // the tests of package puzzles read them all
	for _, shipped := range packs {
		for first := range pack.Shipped(context.Background(), shipped.Name) {
			book := job.NewBook(nil, []pack.Item{first}, say)
			cards = append(cards, map[string]any{
				"name": shipped.Name, "title": book.Title, "introduction": book.Introduction, "puzzles": shipped.Puzzles,
				"position": first.Puzzle.Position.String(), "first_edition": shipped.FirstEdition,
			})
			break
		}
	}
	return cards
}
