package html

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"html/template"

	"github.com/fivefive-puzzles/fivefive/internal/export"
)

//go:embed page.html page.css script/*.js board/*.js board/*.css
var sources embed.FS

// Options are for a page that a server hands out. With none, the page stands alone.
type Options struct {
	// Home is the address of a link back to the server's own page.
	Home string
	// Source, followed by a puzzle's id, is an address on the same server that gives its
	// [Answers] as JSON, or an object with an "error". The page then holds none itself.
	Source string
}

// Write returns the page for a book of framed entries, given the answers to each.
func Write(book export.Book, answers []Answers, options Options) ([]byte, error) {
	data, err := pack(book, answers, options.Source)
	if err != nil {
		return nil, err
	}
	layout := template.Must(template.New("page.html").Funcs(template.FuncMap{"say": book.Say.Say}).ParseFS(sources, "page.html"))
	script := append(Script(), join("script/data.js", "script/progress.js", "script/attempt.js",
		"script/verdict.js", "script/panel.js", "script/contents.js", "script/main.js")...)
	style := append(Style(), join("page.css")...)
	var out bytes.Buffer
	err = layout.Execute(&out, object{
		"Lang": book.Say.Lang, "Title": export.Isolated(book.Title), "Byline": book.Byline(book.Author), "Options": options,
		"ScriptHash": hashOf(script), "StyleHash": hashOf(style),
		// None of these four holds a user's text as it was written.
		"Data": template.HTML(data), "Shapes": Shapes(), "Style": template.CSS(style), "Script": template.JS(script),
	})
	return out.Bytes(), err
}

// hashOf names a script or a style sheet in a Content-Security-Policy.
func hashOf(source []byte) string {
	hash := sha256.Sum256(source)
	return "sha256-" + base64.StdEncoding.EncodeToString(hash[:])
}
