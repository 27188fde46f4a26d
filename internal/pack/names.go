package pack

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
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

// Find returns the puzzles that some words name, each once, in the order named. A word is
// a number, a range, an id, a position or a file. Puzzles that share a file go together.
func (e *Editor) Find(words []string) (found []Item, _ error) {
	items, named, files := e.Items(), map[int]bool{}, map[string]bool{}
	for _, word := range Expand(words) {
		places, err := e.named(word, items)
		if err != nil {
			return nil, err
		}
		for _, item := range places {
			if !named[item.Serial] {
				named[item.Serial], files[item.Input], found = true, true, append(found, item)
			}
		}
	}
	for _, item := range items {
		if files[item.Input] && !named[item.Serial] {
			return nil, locale.Error("pack.together", "path", item.Input)
		}
	}
	return found, nil
}

func (e *Editor) named(word string, items []Item) (found []Item, _ error) {
	if span, err := generate.ParseRange(word); err == nil && span.Within(1, len(items)) {
		return items[span.Min-1 : span.Max], nil
	}
	id, name := strings.ToLower(word), word
	if p, err := puzzle.ParsePosition(word); err == nil {
		id = p.ID()
	} else if inside := e.NameAt(word); !e.Contents.holds(word) && inside != "" {
		name = inside
	}
	listed := e.Contents.holds(name)
	for _, item := range items {
		if listed && item.Input == e.Path(name) ||
			!listed && (namesFile(name, e.FileOf(item)) || item.Err == nil && item.Puzzle.Position.ID() == id) {
			found = append(found, item)
		}
	}
	if len(found) == 0 && !puzzle.IsPackFile(name) {
		return nil, locale.Error("pack.no-puzzle", "folder", e.Folder, "word", word, "n", len(items))
	}
	return found, nil
}

// FindFiles is Find for the files of the puzzles.
func (e *Editor) FindFiles(words []string) (files []string, _ error) {
	found, err := e.Find(words)
	for _, item := range found {
		if item.Index == 1 {
			files = append(files, e.FileOf(item))
		}
	}
	return files, err
}

func (e *Editor) findOne(word string) (Item, error) {
	found, err := e.Find([]string{word})
	if err == nil && len(found) != 1 {
		err = locale.Error("pack.not-one", "word", word, "count", len(found))
	}
	if err != nil {
		return Item{}, err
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
	at := len(e.Contents[part].Files)
	if to.Number > 0 {
		if part, at, err = e.numbered(to, part); err != nil {
			return 0, err
		}
	}
	e.Contents.insert(part, at, files...)
	return part, nil
}

// numbered returns the place that has a destination's number, in the preferred part if it has one.
func (e *Editor) numbered(to Destination, preferred int) (part, at int, _ error) {
	part, number := -1, 1
	for n, p := range e.Contents {
		for i := 0; i <= len(p.Files); i++ {
			if number == to.Number && (n == preferred || to.Chapter == "" && part != preferred && len(p.Files) > 0) {
				part, at = n, i
			}
			if i < len(p.Files) {
				number += len(e.itemsOf(p.Files[i]))
			}
		}
	}
	switch {
	case part >= 0:
		return part, at, nil
	case to.Number > number:
		return 0, 0, locale.Error("pack.no-place", "place", to.Number, "folder", e.Folder, "last", number)
	case to.Chapter != "":
		return 0, 0, locale.Error("pack.place-elsewhere", "place", to.Number, "word", to.Chapter)
	}
	return 0, 0, locale.Error("pack.place-inside", "place", to.Number)
}
