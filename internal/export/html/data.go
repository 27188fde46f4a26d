package html

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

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
