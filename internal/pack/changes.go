package pack

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Add lists a proved puzzle last, in a new file, and returns its name: "" if the pack holds it already.
func (e *Editor) Add(proved puzzle.Puzzle) (file string, err error) {
	if id := proved.Position.ID(); slices.ContainsFunc(e.Items(), func(item Item) bool { return item.Puzzle.Position.ID() == id }) {
		return "", nil
	}
	file, err = e.Store(Item{Inline: true}, proved, false)
	last := &e.Contents[len(e.Contents)-1]
	last.Files = append(last.Files, file)
	return file, err
}

// Store returns the file for an item that has been proved, which is still to be listed. A
// file of the folder that holds the item alone serves, and with fillIn it gets the proved
// claims. Any other item gets a new file.
func (e *Editor) Store(item Item, proved puzzle.Puzzle, fillIn bool) (file string, err error) {
	if !item.Inline && item.Input != "-" {
		file = e.NameAt(item.Input)
	}
	if (isYAML(file) || strings.EqualFold(path.Ext(file), ".json")) && file[0] != '.' && len(e.itemsOf(file)) == 1 {
		// Flags may have supplied what the file leaves unsaid, and then it does not serve.
		if own := e.itemsOf(file)[0]; own.Err == nil && own.Puzzle.Position == item.Puzzle.Position && own.Puzzle.SaveIn == item.Puzzle.SaveIn {
			if fillIn && isYAML(file) {
				err = e.amend(file, filledIn(own.Puzzle, proved))
			}
			return file, err
		}
	}
	return e.create(e.freeName(FileName(proved.Position.ID())), proved)
}

// filledIn returns the proved puzzle with the words and the coordinates of the given one.
func filledIn(given, proved puzzle.Puzzle) puzzle.Puzzle {
	to, _ := given.Position.Bounds()
	from, _ := proved.Position.Bounds()
	proved.Position, proved.Solution = given.Position, puzzle.Symmetry{Shift: to.Sub(from)}.Moves(proved.Solution)
	proved.Title, proved.Author, proved.Translations, proved.UserKeys = given.Title, given.Author, given.Translations, given.UserKeys
	return proved
}

func isYAML(file string) bool {
	return slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(path.Ext(file)))
}

// freeName returns a name, with a number if need be, that no file of the pack has.
func (e *Editor) freeName(name string) string {
	free, ending := name, path.Ext(name)
	for copies := 2; e.items[free] != nil || e.Contents.holds(free) || exists(e.Path(free)); copies++ {
		free = fmt.Sprint(strings.TrimSuffix(name, ending), "-", copies, ending)
	}
	return free
}

func (e *Editor) create(file string, p puzzle.Puzzle) (string, error) {
	data, err := p.Marshal()
	e.transit = append(e.transit, line{File: file, Text: string(data)})
	e.items[file] = []Item{{Input: e.Path(file), Index: 1, InFolder: true, Puzzle: p.Framed()}}
	return file, err
}

func (e *Editor) amend(file string, p puzzle.Puzzle) error {
	old, err := os.ReadFile(e.Path(file))
	if err != nil {
		return err
	}
	data, err := p.Amend(old)
	if e.itemsOf(file)[0].Puzzle = p; err == nil && !slices.Equal(data, old) {
		e.amended = append(e.amended, Output{e.Path(file), data})
	}
	return about(e.Path(file), err)
}

// Reorder sorts each chapter in the order of the given files. Any other file keeps its place.
func (e *Editor) Reorder(files []string) {
	rank := map[string]int{}
	for i, file := range slices.Backward(files) {
		rank[file] = i + 1
	}
	for _, part := range e.Contents {
		queue := slices.DeleteFunc(slices.Clone(part.Files), func(file string) bool { return rank[file] == 0 })
		slices.SortFunc(queue, func(a, b string) int { return rank[a] - rank[b] })
		for i, file := range part.Files {
			if rank[file] > 0 {
				part.Files[i], queue = queue[0], queue[1:]
			}
		}
	}
}

// Words are new words for a pack, a chapter or a puzzle. A nil field is left as it is.
type Words struct {
	Title, Author, Introduction *string
	// Language, if set, makes the title and the introduction a translation.
	Language string
}

func (w Words) into(title, introduction *string, translations *puzzle.Translations) {
	if w.Language == "" {
		*title, *introduction = *cmp.Or(w.Title, title), *cmp.Or(w.Introduction, introduction)
		return
	}
	all := puzzle.Translations{}
	maps.Copy(all, *translations)
	t := all[w.Language]
	all[w.Language] = puzzle.Translation{Title: *cmp.Or(w.Title, &t.Title), Introduction: *cmp.Or(w.Introduction, &t.Introduction)}
	maps.DeleteFunc(all, func(_ string, t puzzle.Translation) bool { return t == puzzle.Translation{} })
	*translations = all
}

// SetPack gives the pack new words.
func (e *Editor) SetPack(w Words) {
	w.into(&e.Pack.Title, &e.Pack.Introduction, &e.Pack.Translations)
	e.Pack.Author = *cmp.Or(w.Author, &e.Pack.Author)
}

// SetPuzzle gives a puzzle a new title or author.
func (e *Editor) SetPuzzle(name string, w Words) error {
	item, err := e.findOne(name)
	if err != nil {
		return err
	} else if !isYAML(item.Input) {
		return locale.Error("pack.not-yaml", "path", item.Input)
	}
	p := item.Puzzle
	w.into(&p.Title, new(string), &p.Translations)
	p.Author = *cmp.Or(w.Author, &p.Author)
	return e.amend(e.FileOf(item), p)
}

// SetChapter gives a chapter new words. If a first puzzle is named, the chapter starts there, and may be new.
func (e *Editor) SetChapter(name, first string, w Words) error {
	n, err := e.chapter(name, first != "")
	if err == nil && first != "" {
		n, err = e.startChapter(n, name, first)
	}
	if err != nil {
		return err
	}
	c := &e.Contents[n].Chapter
	if w.into(&c.Title, &c.Introduction, &c.Translations); sameName(c.Title, "") {
		return locale.Error("pack.untitled")
	}
	shown := ContentsOf(e.Contents.Into(e.Pack).Translated(w.Language))
	if title := shown[n].Chapter.Title; w.Title != nil && slices.Delete(shown, n, n+1).titled(title) >= 0 {
		return locale.Error("pack.title-taken", "word", title)
	}
	return nil
}

// startChapter makes chapter n, or for 0 a new one, start at a puzzle, and returns its number.
func (e *Editor) startChapter(n int, title, first string) (int, error) {
	item, err := e.findOne(first)
	if err != nil {
		return 0, err
	}
	chapter := puzzle.Chapter{Title: title}
	if n > 0 {
		chapter = e.Contents[n].Chapter
		e.Contents.join(n)
	}
	part, at := e.Contents.Find(e.FileOf(item))
	if part > 0 && at == 0 {
		return 0, locale.Error("pack.first-taken", "word", e.Contents[part].Chapter.Title)
	}
	e.Contents.split(part, at, chapter)
	return part + 1, nil
}

// Append lists a file at the end of the chapter that has the given one's title, which is made if need be.
func (e *Editor) Append(file string, chapter puzzle.Chapter) {
	part := e.Contents.titled(chapter.Title)
	if part < 0 {
		part, e.Contents = len(e.Contents), append(e.Contents, Part{Chapter: chapter})
	}
	e.Contents[part].Files = append(e.Contents[part].Files, file)
}
