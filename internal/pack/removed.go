package pack

import (
	"bytes"
	"path"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

const (
	// RemovedFolder is where, inside a pack, the files of removed puzzles are kept. It is hidden, so readers pass over it.
	RemovedFolder = ".removed"
	placesFile    = ".places" // it has a Removal a line
)

func keptFile(kept string) string { return path.Join(RemovedFolder, kept) }

// Removal is a file or a chapter's heading that was taken out of a pack, with the place that it had.
type Removal struct {
	File string `json:"file,omitempty"`
	// Kept is its name in RemovedFolder.
	Kept string `json:"kept,omitempty"`
	// Heading, in place of those two, has a chapter's words and the files that stood under them.
	Heading *Part `json:"heading,omitempty"`
	// Part and Chapter are the number and the title of its chapter, in which it followed the file After.
	Part    int    `json:"part,omitempty"`
	Chapter string `json:"chapter,omitempty"`
	After   string `json:"after,omitempty"`
	// Edit is the same for all that went together, and greater for later ones.
	Edit int `json:"edit"`
}

// spent reports whether there is nothing to restore: no file is kept, or the pack has the heading word for word.
func (e *Editor) spent(r Removal) bool {
	if r.Heading == nil {
		return !exists(e.Path(keptFile(r.Kept)))
	}
	return slices.ContainsFunc(e.stored.Chapters, func(c puzzle.Chapter) bool {
		c.First = r.Heading.Chapter.First
		return bytes.Equal(jsonLines(c), jsonLines(r.Heading.Chapter))
	})
}

func (e *Editor) writeRemovals() error { return writeLines(e.Path(keptFile(placesFile)), e.removals) }

// Removed returns the names of the files in [RemovedFolder] that can be restored, the oldest first.
func (e *Editor) Removed() (kept []string) {
	for _, r := range e.removals {
		if r.Heading == nil {
			kept = append(kept, r.Kept)
		}
	}
	return kept
}

// Remove takes files out, and moves them to [RemovedFolder]. A file that is missing is only unlisted.
func (e *Editor) Remove(files []string) (kept []string) {
	going := setOf(files)
	for n, part := range e.Contents {
		after := ""
		for _, file := range part.Files {
			if going[file] && exists(e.Path(file)) {
				free := e.freeName(keptFile(path.Base(file)))
				r := Removal{File: file, Kept: path.Base(free), Part: n, Chapter: part.Chapter.Title, After: after, Edit: e.edit}
				e.removals, e.transit = append(e.removals, r), append(e.transit, line{File: file, Kept: r.Kept})
				e.items[free], kept = e.itemsOf(file), append(kept, r.Kept)
			}
			after = file
		}
	}
	e.Contents.unlist(files)
	return kept
}

// EndChapter takes a chapter's heading out, and returns its title. Its puzzles join the chapter before.
func (e *Editor) EndChapter(name string) (title string, _ error) {
	n, err := e.chapter(name, false)
	if err != nil {
		return "", err
	}
	heading := e.Contents[n]
	e.Contents.join(n)
	// It comes back first, so that the files which went with it find their chapter.
	at, _ := slices.BinarySearchFunc(e.removals, e.edit, func(r Removal, edit int) int { return r.Edit - edit })
	e.removals = slices.Insert(e.removals, at, Removal{Heading: &heading, Part: n, Edit: e.edit})
	return heading.Chapter.Title, nil
}

// Restore brings files and headings back to the places that they had, and returns the files that are back or
// under such a heading. A file is named as it is kept, and a heading by its title; with none named, they are
// those that went last. What the pack has again under the same name stays where it is.
func (e *Editor) Restore(words []string) (files []string, _ error) {
	if len(e.removals) == 0 {
		return nil, locale.Error("pack.none-removed", "folder", e.Folder)
	}
	// The latest go back first, so that each finds the pack as it left it.
	removed := slices.SortedStableFunc(slices.Values(e.removals), func(a, b Removal) int { return b.Edit - a.Edit })
	wanted := map[int]bool{}
	for _, word := range Expand(words) {
		i := slices.IndexFunc(removed, func(r Removal) bool {
			if r.Heading != nil {
				return sameName(word, r.Heading.Chapter.Title)
			}
			return namesFile(word, r.Kept) || e.NameAt(word) == keptFile(r.Kept)
		})
		if wanted[i] = true; i < 0 {
			return nil, locale.Error("pack.not-removed", "folder", e.Path(RemovedFolder), "word", word)
		}
	}
	for i, r := range removed {
		switch {
		case !wanted[i] && (len(words) > 0 || r.Edit != removed[0].Edit):
		case r.Heading != nil:
			files = append(files, e.restoreHeading(r)...)
		case e.Contents.holds(r.File) && e.itemsOf(keptFile(r.Kept))[0].Puzzle.Position.ID() == e.itemsOf(r.File)[0].Puzzle.Position.ID():
			e.Tell("pack.held-again", "path", e.Path(keptFile(r.Kept)))
		default:
			files = append(files, e.restoreFile(r, removed))
		}
	}
	return files, nil
}

// restoreHeading starts a chapter at the first of its files that is still listed, or else leaves it empty.
func (e *Editor) restoreHeading(r Removal) (files []string) {
	chapter := r.Heading.Chapter
	if e.Contents.titled(chapter.Title) >= 0 {
		e.Tell("pack.titled-again", "word", chapter.Title)
		return nil
	}
	part := min(max(r.Part, 1), len(e.Contents)) - 1
	at := len(e.Contents[part].Files)
	if i := slices.IndexFunc(r.Heading.Files, e.Contents.holds); i >= 0 {
		part, at = e.Contents.Find(r.Heading.Files[i])
	}
	e.Contents.split(part, at, chapter)
	e.Tell("pack.chapter-back", "word", chapter.Title, "chapter", part+1)
	return e.Contents[part+1].Files
}

func (e *Editor) restoreFile(r Removal, removed []Removal) string {
	file, items := e.freeName(r.File), e.itemsOf(keptFile(r.Kept))
	e.transit = append(e.transit, line{File: file, Kept: r.Kept})
	for i := range items {
		items[i].Input = e.Path(file)
	}
	e.items[file] = items
	for range removed { // if the file before it has gone too, it follows the one before that
		i := slices.IndexFunc(removed, func(other Removal) bool { return other.File == r.After })
		if i < 0 || e.Contents.holds(r.After) {
			break
		}
		r.After = removed[i].After
	}
	part := e.Contents.titled(r.Chapter)
	if part < 0 { // the chapter has been renamed or ended
		if part, _ = e.Contents.Find(r.After); part < 0 {
			part = min(r.Part, len(e.Contents)-1)
		}
	}
	e.Contents.insertAfter(part, r.After, file)
	return file
}
