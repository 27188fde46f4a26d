package pack

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// sameName reports whether two titles differ only in letter case, spacing, or how their accents are stored.
func sameName(a, b string) bool {
	plain := func(s string) string { return norm.NFC.String(text.OneLine(text.Plain(s))) }
	return strings.EqualFold(plain(a), plain(b))
}

// namesFile reports whether a word is a file's name, with or without its ending.
func namesFile(word, file string) bool {
	word, file = norm.NFC.String(word), norm.NFC.String(file)
	return file == word || file == word+path.Ext(file)
}

// NameAt returns the name in the pack of the file at a path, or "" if it lies elsewhere.
func (e *Editor) NameAt(path string) string {
	home, err := os.Stat(e.Folder)
	path, errPath := filepath.Abs(Locate(path))
	for dir, below := filepath.Dir(path), path; err == nil && errPath == nil && dir != below; dir, below = filepath.Dir(dir), dir {
		if info, err := os.Stat(dir); err == nil && os.SameFile(info, home) {
			name, _ := filepath.Rel(dir, path) // dir is above path
			return filepath.ToSlash(name)
		}
	}
	return ""
}

// Find returns the files of the puzzles that some words name, each once, in the order named. A word
// is a number, a range, an id, a position or a file. Puzzles that share a file must all be named.
func (e *Editor) Find(words ...string) (files []string, _ error) {
	items, named := e.Items(), map[int]bool{}
	for _, word := range Expand(words) {
		found := e.named(word, items)
		if len(found) == 0 && !puzzle.IsPackFile(filepath.Base(word)) {
			return nil, locale.Error("pack.no-puzzle", "folder", e.Folder, "word", word, "n", len(items))
		}
		for _, item := range found {
			if !named[item.Serial] && item.Index == 1 {
				files = append(files, e.FileOf(item))
			}
			named[item.Serial] = true
		}
	}
	for _, item := range items {
		if item.Index > 1 && named[item.Serial] != named[item.Serial-1] {
			return nil, locale.Error("pack.together", "path", item.Input)
		}
	}
	return files, nil
}

func (e *Editor) named(word string, items []Item) []Item {
	if span, err := generate.ParseRange(word); err == nil && span.Within(1, len(items)) {
		return items[span.Min-1 : span.Max]
	}
	id, name := strings.ToLower(word), word
	if p, err := puzzle.ParsePosition(word); err == nil {
		id = p.ID()
	} else if !e.Contents.holds(word) {
		name = cmp.Or(e.NameAt(word), word)
	}
	if e.Contents.holds(name) {
		return e.ItemsIn([]string{name})
	}
	return slices.DeleteFunc(slices.Clone(items), func(item Item) bool {
		return !namesFile(name, e.FileOf(item)) && (item.Err != nil || item.Puzzle.Position.ID() != id)
	})
}

// findOne is Find for one readable puzzle.
func (e *Editor) findOne(word string) (Item, error) {
	files, err := e.Find(word)
	found := e.ItemsIn(files)
	if len(found) != 1 {
		return Item{}, cmp.Or(err, locale.Error("pack.not-one", "word", word, "count", len(found)))
	}
	return found[0], found[0].Err
}

// chapter returns the number of the chapter that has a title, or else a number or a translated title. If there is
// none, that is an error, unless the chapter may be new: then it returns 0.
func (e *Editor) chapter(word string, mayBeNew bool) (int, error) {
	if n := e.Contents.titled(word); n > 0 && e.Contents[n+1:].titled(word) >= 0 {
		return 0, locale.Error("pack.two-chapters", "folder", e.Folder, "word", word)
	} else if n > 0 {
		return n, nil
	}
	var titles []string
	for n := 1; n < len(e.Contents); n++ {
		if strconv.Itoa(n) == word {
			return n, nil
		}
		for _, translation := range e.Contents[n].Chapter.Translations { // as pack list may show it
			if sameName(translation.Title, word) {
				return n, nil
			}
		}
		titles = append(titles, fmt.Sprintf("%d %q", n, text.OneLine(e.Contents[n].Chapter.Title)))
	}
	switch {
	case mayBeNew:
		return 0, nil
	case titles == nil:
		return 0, locale.Error("pack.no-chapters", "folder", e.Folder, "word", word)
	}
	return 0, locale.Error("pack.no-chapter", "folder", e.Folder, "word", word, "titles", strings.Join(titles, ", "))
}

// Destination is where puzzles go in a pack. The zero value is the end.
type Destination struct {
	// Chapter is a chapter's title or number. A new title makes a chapter at the end.
	Chapter string
	// Number, unless it is zero, is the number that the first puzzle is to have.
	Number int
}

// Put lists files at a destination, wherever they were before, and returns their chapter. With no
// chapter named, a place on the border of two is in that of the puzzle which has the number now.
func (e *Editor) Put(files []string, to Destination) (part int, err error) {
	part = len(e.Contents) - 1
	if to.Chapter != "" {
		if part, err = e.chapter(to.Chapter, true); err != nil {
			return 0, err
		} else if part == 0 {
			part, e.Contents = len(e.Contents), append(e.Contents, Part{Chapter: puzzle.Chapter{Title: to.Chapter}})
		}
	} else if items := e.Items(); 0 < to.Number && to.Number <= len(items) {
		part = items[to.Number-1].Chapter
	}
	e.Contents.unlist(files)
	others := e.Items()
	if to.Number > len(others)+1 {
		return 0, locale.Error("pack.no-place", "place", to.Number, "folder", e.Folder, "last", len(others)+1)
	}
	// The place lies between two puzzles, so in the chapter of either, or in an empty one between.
	before, after := Item{}, Item{Chapter: len(e.Contents) - 1}
	if to.Number > 1 {
		before = others[to.Number-2]
	}
	if 0 < to.Number && to.Number <= len(others) {
		after = others[to.Number-1]
	}
	switch adjoins := before.Chapter <= part && part <= after.Chapter; {
	case after.Index > 1:
		return 0, locale.Error("pack.place-inside", "place", to.Number)
	case !adjoins && to.Chapter != "":
		return 0, locale.Error("pack.place-elsewhere", "place", to.Number, "word", to.Chapter)
	case !adjoins:
		part = after.Chapter
	}
	list := &e.Contents[part].Files
	if at := slices.Index(*list, e.FileOf(after)); at >= 0 {
		*list = slices.Insert(*list, at, files...)
	} else {
		*list = append(*list, files...)
	}
	return part, nil
}
