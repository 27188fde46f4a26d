package job

import (
	"cmp"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// NewBook returns the book of some entries in a language. Of the items that they come
// from, it reads only the Shelf, the Pack and the Chapter.
//
// One pack gives the book its words and its chapters. Among several, or on a shelf that
// has a title, each titled pack is a chapter, and its own chapters are named after it.
func NewBook(entries []export.Entry, items []pack.Item, say *locale.Words) export.Book {
	shelf := wordsOf(shared(items, func(item pack.Item) *puzzle.Pack { return item.Shelf }), say)
	one := shared(items, packOf)
	whole, several := shelf, one == nil || shelf.Title != ""
	if !several {
		whole = wordsOf(one, say)
	}
	book := export.Book{
		Title: cmp.Or(whole.Title, say.Say("game.title")), Author: whole.Author, Introduction: whole.Introduction,
		Say: say, Entries: slices.Clone(entries), Chapters: chaptersOf(items, several, say),
	}
	for i, entry := range entries {
		book.Entries[i].Puzzle = entry.Translated(say.Lang)
	}
	return book
}

func packOf(item pack.Item) *puzzle.Pack { return item.Pack }

// shared returns the pack that all the items have, or nil.
func shared(items []pack.Item, of func(pack.Item) *puzzle.Pack) *puzzle.Pack {
	if len(items) == 0 || slices.ContainsFunc(items, func(item pack.Item) bool { return of(item) != of(items[0]) }) {
		return nil
	}
	return of(items[0])
}

// wordsOf returns a pack, which may be nil, with its words as a book shows them.
func wordsOf(pack *puzzle.Pack, say *locale.Words) puzzle.Pack {
	if pack == nil {
		return puzzle.Pack{}
	}
	words := *pack
	words.Title = export.TranslateTitle(words.Title, say)
	words = words.Translated(say.Lang)
	words.Title, words.Author = text.OneLine(words.Title), text.OneLine(words.Author)
	return words
}

// chaptersOf cuts the items where their pack or their chapter changes. It returns none if none would have a title.
func chaptersOf(items []pack.Item, namePacks bool, say *locale.Words) (chapters []export.Chapter) {
	var pack puzzle.Pack
	for i, item := range items {
		opensPack := i == 0 || item.Pack != items[i-1].Pack
		if opensPack {
			pack = wordsOf(item.Pack, say)
		}
		if opensPack || item.Chapter != items[i-1].Chapter {
			c := export.Chapter{Start: i}
			if item.Chapter > 0 {
				own := pack.Chapters[item.Chapter-1]
				c.Title, c.Introduction = text.OneLine(own.Title), own.Introduction
			}
			if namePacks {
				c.Title, c.Author = text.JoinSome(" – ", pack.Title, c.Title), pack.Author
			}
			if namePacks && opensPack {
				c.Introduction = text.JoinSome("\n\n", pack.Introduction, c.Introduction)
			}
			chapters = append(chapters, c)
		}
		chapters[len(chapters)-1].Count++
	}
	if !slices.ContainsFunc(chapters, func(c export.Chapter) bool { return c.Title != "" }) {
		return nil
	}
	return chapters
}
