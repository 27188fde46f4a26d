package html

// The types of this file are the page's data; script/data.js declares the same.

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

type bookData struct {
	Messages     map[string]any `json:"messages"`
	Source       string         `json:"source,omitempty"`
	Skipped      int            `json:"skipped"`
	Rules        []string       `json:"rules"`
	Introduction []string       `json:"introduction,omitempty"`
	Chapters     []chapterData  `json:"chapters"`
	Puzzles      []puzzleData   `json:"puzzles"`
}

type chapterData struct {
	Heading      string   `json:"heading"`
	Byline       string   `json:"byline,omitempty"`
	Introduction []string `json:"introduction,omitempty"`
	Start        int      `json:"start"`
	Count        int      `json:"count"`
}

type puzzleData struct {
	Table
	ID         string   `json:"id"`
	Key        string   `json:"key"`
	Heading    string   `json:"heading"`
	Byline     string   `json:"byline,omitempty"`
	Task       string   `json:"task"`
	Caption    string   `json:"caption"`
	Difficulty int      `json:"difficulty"`
	Variant    string   `json:"variant"`
	SaveIn     int      `json:"saveIn,omitempty"`
	Answers    *Answers `json:"answers,omitempty"`
}

// pack returns the page's data as JSON, gzipped, in base 64.
func pack(book export.Book, answers []Answers, source string) (string, error) {
	data := bookData{
		Messages: book.Say.Messages("game", "board", "page"), Source: source, Skipped: book.Skipped, Rules: rulesNeeded(book),
		Introduction: export.Paragraphs(book.Introduction), Chapters: chaptersOf(book),
	}
	for i, entry := range book.Entries {
		data.Puzzles = append(data.Puzzles, puzzleData{
			Table: TableOf(entry.Position), ID: entry.ID, Key: ProgressKey(entry.Puzzle),
			Heading: book.Heading(i), Byline: book.Byline(entry.Author), Task: book.Task(entry), Caption: book.Caption(entry),
			Difficulty: entry.Difficulty, Variant: entry.Position.Variant().String(), SaveIn: entry.SaveIn,
		})
		if source == "" {
			data.Puzzles[i].Answers = &answers[i]
		}
	}
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	if err := json.NewEncoder(zipper).Encode(data); err != nil {
		return "", err
	}
	err := zipper.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes()), err
}

// ProgressKey returns the name under which a browser keeps the progress of a puzzle that
// has its id, after "fivefive:". An id does not tell the two readings apart.
func ProgressKey(p puzzle.Puzzle) string {
	if reading := p.Position.Rules().LoneTile; reading != puzzle.LoneTileNow {
		return p.ID + ":" + reading.String()
	}
	return p.ID
}

func chaptersOf(book export.Book) []chapterData {
	if len(book.Chapters) == 0 {
		return []chapterData{{Count: len(book.Entries)}}
	}
	chapters, number := make([]chapterData, len(book.Chapters)), 0
	for i, c := range book.Chapters {
		chapters[i] = chapterData{Byline: book.Byline(c.Author), Introduction: export.Paragraphs(c.Introduction), Start: c.Start, Count: c.Count}
		if title := export.Isolated(c.Title); title != "" {
			number++
			chapters[i].Heading = book.Say.Say("game.chapter", "n", number) + " · " + title
		}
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
