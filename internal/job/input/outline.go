package input

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/base/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Heading is the words that open a book or a chapter. Any of them may be empty.
// The title and the author are on one line.
type Heading struct{ Title, Author, Introduction string }

// Outline is the plan of a book of items.
type Outline struct {
	// Heading is that of the pack which all the items come from, if there is one.
	Heading
	// Chapters cover all the items, in order; there are none if no item has a chapter.
	// Items that belong to no chapter form one with no title.
	Chapters []Chapter
}

// Chapter is a run of items: items[Start:Start+Count].
type Chapter struct {
	Heading
	Start, Count int
}

// OutlineOf returns the plan of the items that a book is to hold, in a language.
// One pack gives its heading and its chapters. Among several, each titled pack is a
// chapter, and a pack's own chapters are named after it.
//
// It reads only the Pack and Chapter of each item.
func OutlineOf(items []Item, language string) Outline {
	var outline Outline
	onePack := len(items) > 0 && !slices.ContainsFunc(items, func(item Item) bool { return item.Pack != items[0].Pack })
	var pack puzzle.Pack
	for i, item := range items {
		opensPack := i == 0 || item.Pack != items[i-1].Pack
		if opensPack {
			if pack = (puzzle.Pack{}); item.Pack != nil {
				pack = item.Pack.Translated(language)
			}
		}
		if opensPack || item.Chapter != items[i-1].Chapter {
			heading := chapterHeading(pack, item.Chapter)
			if whole := packHeading(pack); onePack {
				outline.Heading = whole
			} else {
				heading = heading.under(whole, opensPack)
			}
			outline.Chapters = append(outline.Chapters, Chapter{Heading: heading, Start: i})
		}
		outline.Chapters[len(outline.Chapters)-1].Count++
	}
	if !slices.ContainsFunc(outline.Chapters, func(c Chapter) bool { return c.Title != "" }) {
		outline.Chapters = nil
	}
	return outline
}

func packHeading(pack puzzle.Pack) Heading {
	return Heading{text.OneLine(pack.Title), text.OneLine(pack.Author), pack.Introduction}
}

func chapterHeading(pack puzzle.Pack, number int) Heading {
	if number == 0 {
		return Heading{}
	}
	chapter := pack.Chapters[number-1]
	return Heading{Title: text.OneLine(chapter.Title), Introduction: chapter.Introduction}
}

// under joins a chapter's heading to that of its pack, whose introduction comes once.
func (h Heading) under(pack Heading, opensPack bool) Heading {
	h.Title, h.Author = joinSome(pack.Title, " – ", h.Title), pack.Author
	if opensPack {
		h.Introduction = joinSome(pack.Introduction, "\n\n", h.Introduction)
	}
	return h
}

func joinSome(first, separator, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + separator + second
}
