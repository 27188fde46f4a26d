package job

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/puzzles"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// openedPack is a pack that is being edited. It finds the puzzles and chapters that a person names.
type openedPack struct {
	*pack.Editor
	ctx    context.Context
	folder string
	// members are its puzzles, numbered from 1 as pack list numbers them.
	members []member
}

// member is a puzzle of a pack, or the error that stands in its place.
type member struct {
	pack.Item
	file string
}

// Target is the pack that a job writes.
type Target struct {
	Folder string
	// Notice is given each thing that the user should know, though it is no error.
	Notice func(sentence string)
}

func (t Target) open(ctx context.Context, create bool) (*openedPack, error) {
	folder := t.Folder
	if puzzle.IsPackFile(filepath.Base(folder)) {
		folder = filepath.Dir(folder)
	}
	if _, err := os.Stat(folder); errors.Is(err, fs.ErrNotExist) && slices.Contains(puzzles.Names(), strings.TrimSuffix(folder, "/")) {
		return nil, fmt.Errorf("%s is a shipped opened, which cannot be changed: copy it with pack build --keep-order --out DIR %[1]s", folder)
	}
	editor, err := pack.Edit(folder, pack.FolderOf(folder, t.Notice), create)
	if err != nil {
		return nil, err
	}
	opened := &openedPack{Editor: editor, ctx: ctx, folder: folder}
	for _, file := range editor.Contents.Files() {
		for item := range pack.FileItems(ctx, opened.Path(file), t.Notice) {
			opened.members = append(opened.members, member{item, file})
		}
	}
	if ctx.Err() != nil {
		editor.Close()
		return nil, ctx.Err()
	}
	return opened, nil
}

func (o *openedPack) read(file string) []pack.Item {
	return slices.Collect(pack.FileItems(o.ctx, o.Path(file), nil))
}

// nameOf returns the name in the pack of the file that an item was read from, or "" if it lies elsewhere.
func (o *openedPack) nameOf(item pack.Item) string {
	if info, err := os.Stat(item.Input); item.Inline || item.Input == "-" || err != nil || !info.Mode().IsRegular() {
		return ""
	}
	return o.nameAt(item.Input)
}

func (o *openedPack) nameAt(path string) string {
	home, err := os.Stat(o.folder)
	path, errPath := filepath.Abs(path)
	for dir := filepath.Dir(path); err == nil && errPath == nil; dir = filepath.Dir(dir) {
		if info, err := os.Stat(dir); err == nil && os.SameFile(info, home) {
			name, _ := filepath.Rel(dir, path) // dir is above path
			return text.AsUTF8(filepath.ToSlash(name))
		}
		if dir == filepath.Dir(dir) {
			break
		}
	}
	return ""
}

// ownFile returns the puzzle file in the pack's folder that holds an item and nothing else, or "".
func (o *openedPack) ownFile(item pack.Item) string {
	file := o.nameOf(item)
	if !isYAML(file) && !strings.EqualFold(filepath.Ext(file), ".json") || len(o.read(file)) != 1 {
		return ""
	}
	return file
}

// isYAML reports whether a file may be written again as YAML.
func isYAML(file string) bool {
	return slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(file)))
}

// store returns the file that is to hold a proved item. One that is already in the folder
// stays as it is, unless it is to be filled in and is YAML.
func (o *openedPack) store(item pack.Item, proved puzzle.Puzzle, fillIn bool) (file, path string, err error) {
	switch file = o.ownFile(item); {
	case fillIn && isYAML(file):
		err = o.Replace(file, proved)
	case file == "" || !o.readsAlone(file, item):
		file, err = o.Create(proved)
	}
	return file, o.Path(file), err
}

// readsAlone reports whether a file gives an item's position and goal with no help from flags.
func (o *openedPack) readsAlone(file string, item pack.Item) bool {
	alone := o.read(file)[0]
	return alone.Err == nil && alone.Puzzle.Position == item.Puzzle.Position && alone.Puzzle.SaveIn == item.Puzzle.SaveIn
}

// find returns the members that some words name, each once, in the order named.
func (o *openedPack) find(words []string) (found []member, _ error) {
	named := map[int]bool{}
	for _, word := range pack.Expand(words) {
		places, err := o.places(word)
		if err != nil {
			return nil, err
		}
		for _, i := range places {
			if !named[i] {
				named[i], found = true, append(found, o.members[i])
			}
		}
	}
	sizes := sizesOf(found)
	for i, m := range o.members {
		if !named[i] && sizes[m.file] > 0 {
			return nil, fmt.Errorf("%s holds several puzzles, which go together: name the file, or give each its own with pack build", o.Path(m.file))
		}
	}
	return found, nil
}

// places returns the indexes of the members that a word names: a number, a range, an id, a position or a file.
func (o *openedPack) places(word string) (places []int, _ error) {
	if span, err := generate.ParseRange(word); err == nil && span.Within(1, len(o.members)) {
		for n := span.Min; n <= span.Max; n++ {
			places = append(places, n-1)
		}
		return places, nil
	}
	id, path := strings.ToLower(word), o.nameAt(word)
	if p, err := puzzle.ParsePosition(word); err == nil {
		id = p.ID()
	}
	for i, m := range o.members {
		if m.file == word || m.file == path || m.file == word+filepath.Ext(m.file) || m.Err == nil && m.Puzzle.Position.ID() == id {
			places = append(places, i)
		}
	}
	if len(places) == 0 && !puzzle.IsPackFile(path) {
		return nil, fmt.Errorf("%s has no puzzle %q: it holds %s; give a number or an id as pack list shows it, or a file's name",
			o.folder, word, text.Counted(len(o.members), "puzzle"))
	}
	return places, nil
}

func filesOf(members []member) (files []string) {
	seen := map[string]bool{}
	for _, m := range members {
		if !seen[m.file] {
			seen[m.file], files = true, append(files, m.file)
		}
	}
	return files
}

// sizesOf counts the members in each file.
func sizesOf(members []member) map[string]int {
	sizes := map[string]int{}
	for _, m := range members {
		sizes[m.file]++
	}
	return sizes
}

// chapter returns the number of the chapter that a title or a number names, or 0 for a title that none has.
func (o *openedPack) chapter(word string) (int, error) {
	for n, part := range o.Contents {
		if n > 0 && strings.EqualFold(text.OneLine(text.Plain(part.Chapter.Title)), text.OneLine(text.Plain(word))) {
			return n, nil
		}
	}
	n, err := strconv.Atoi(word)
	if err == nil && (n < 1 || n >= len(o.Contents)) {
		return 0, o.noChapter(word)
	}
	return n, nil
}

// existingChapter is chapter for a word that must name one.
func (o *openedPack) existingChapter(word string) (int, error) {
	n, err := o.chapter(word)
	if err == nil && n == 0 {
		err = o.noChapter(word)
	}
	return n, err
}

func (o *openedPack) noChapter(word string) error {
	var titles []string
	for n, part := range o.Contents[1:] {
		titles = append(titles, fmt.Sprintf("%d %q", n+1, text.OneLine(part.Chapter.Title)))
	}
	if len(titles) == 0 {
		titles = []string{"none"}
	}
	return fmt.Errorf("%s has no chapter %q: it has %s", o.folder, word, strings.Join(titles, ", "))
}

// Destination is where puzzles go in a pack. The zero value is the end.
type Destination struct {
	// Chapter is a chapter's title or number. A new title makes a chapter at the end.
	Chapter string
	// Number, unless it is zero, is the number that the first puzzle is to have.
	Number int
}

// locate returns the part and the place in it that a destination means, once the files
// that are leaving have been taken out. With no chapter named, a place on the border of
// two is in the chapter of the puzzle that has that number now.
func (o *openedPack) locate(to Destination, leaving []string) (part, at int, err error) {
	part = len(o.Contents) - 1
	if to.Number > 0 && to.Number <= len(o.members) {
		part, _ = o.Contents.Find(o.members[to.Number-1].file)
	}
	if to.Chapter != "" {
		if part, err = o.chapter(to.Chapter); err != nil {
			return 0, 0, err
		}
		if part == 0 {
			part, o.Contents = len(o.Contents), append(o.Contents, pack.Part{Chapter: puzzle.Chapter{Title: to.Chapter}})
		}
	}
	o.Contents.Remove(leaving)
	if to.Number == 0 {
		return part, len(o.Contents[part].Files), nil
	}
	return o.numbered(to, part)
}

// numbered returns the place that has a destination's number, in the given part if it has one.
func (o *openedPack) numbered(to Destination, preferred int) (part, at int, _ error) {
	sizes := sizesOf(o.members)
	part, number := -1, 1
	for n, p := range o.Contents {
		for i := 0; i <= len(p.Files); i++ {
			if number == to.Number && (n == preferred || to.Chapter == "" && part != preferred && len(p.Files) > 0) {
				part, at = n, i
			}
			if i < len(p.Files) {
				number += sizes[p.Files[i]]
			}
		}
	}
	switch {
	case part >= 0:
		return part, at, nil
	case to.Number > number:
		return 0, 0, fmt.Errorf("there is no place %d in %s: the last is %d", to.Number, o.folder, number)
	case to.Chapter != "":
		return 0, 0, fmt.Errorf("place %d is not in the chapter %q", to.Number, to.Chapter)
	}
	return 0, 0, fmt.Errorf("place %d lies inside a file that holds several puzzles", to.Number)
}
