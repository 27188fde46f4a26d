package html

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"errors"
	"html/template"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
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

// object is a part of the page's data, which only its script reads; script/data.js declares it.
type object = map[string]any

// pack returns the page's data as JSON, gzipped, in base 64.
func pack(book export.Book, answers []Answers, source string) (string, error) {
	puzzles := []object{}
	for i, entry := range book.Entries {
		puzzles = append(puzzles, object{
			"id": entry.ID, "key": ProgressKey(entry.Puzzle), "table": TableOf(entry.Position), "variant": entry.Position.Variant().String(),
			"heading": book.Heading(i), "byline": book.Byline(entry.Author), "task": book.Task(entry), "caption": book.Caption(entry),
			"difficulty": entry.Difficulty, "saveIn": entry.SaveIn,
		})
		if source == "" {
			puzzles[i]["answers"] = answers[i]
		}
	}
	data := object{
		"messages": book.Say.Messages("game", "board", "page"), "source": source, "skipped": book.Skipped, "rules": rulesNeeded(book),
		"introduction": export.Paragraphs(book.Introduction), "chapters": chaptersOf(book), "puzzles": puzzles,
	}
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	err := errors.Join(json.NewEncoder(zipper).Encode(data), zipper.Close())
	return base64.StdEncoding.EncodeToString(packed.Bytes()), err
}

// ProgressKey returns the name under which a browser keeps the progress of a puzzle that
// has its id, after "fivefive:". An id does not tell the two readings apart.
func ProgressKey(p puzzle.Puzzle) string {
	_, reading := p.Position.Rules().Unusual()
	return text.JoinSome(":", p.ID, reading)
}

func chaptersOf(book export.Book) (chapters []object) {
	if len(book.Chapters) == 0 {
		book.Chapters = []export.Chapter{{Count: len(book.Entries)}}
	}
	number := 0
	for _, c := range book.Chapters {
		heading := export.Isolated(c.Title)
		if heading != "" {
			number++
			heading = book.Say.Say("game.chapter", "n", number) + " · " + heading
		}
		chapters = append(chapters, object{
			"heading": heading, "byline": book.Byline(c.Author), "introduction": export.Paragraphs(c.Introduction), "start": c.Start, "count": c.Count,
		})
	}
	return chapters
}

// rulesNeeded returns the names of the rules that the help gives, in order.
func rulesNeeded(book export.Book) []string {
	needed := map[string]bool{"table": true}
	for _, entry := range book.Entries {
		p, rules := entry.Position, entry.Position.Rules()
		moving := len(p.Hand(p.ToMove())) <= entry.WinIn+entry.SaveIn
		for rule, applies := range map[string]bool{
			rules.Variant.String(): true, "laying": p.Placing(), "moving": moving, "stranded": moving,
			"turning": moving && rules.Variant == puzzle.Advanced, "now": moving,
			"next-turn": rules.LoneTile == puzzle.LoneTileNextTurn, "win": entry.WinIn > 0, "save": entry.SaveIn > 0,
		} {
			needed[rule] = needed[rule] || applies
		}
	}
	all := []string{"simple", "advanced", "table", "laying", "moving", "turning", "stranded", "now", "next-turn", "win", "save"}
	return slices.DeleteFunc(all, func(rule string) bool { return !needed[rule] })
}
