package pack

import (
	"os"
	"path"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

// RemovedFolder is where, inside a pack, the files of removed puzzles are kept. It is hidden, so readers pass over it.
const RemovedFolder = ".removed"

// placesFile has a [Removal] a line.
const placesFile = ".places"

func keptFile(kept string) string { return path.Join(RemovedFolder, kept) }

// Removal is a file that was taken out of a pack, with the place that it had.
type Removal struct {
	File string `json:"file"`
	// Kept is its name in RemovedFolder.
	Kept string `json:"kept"`
	// Part and Chapter are the number and the title of its chapter, in which it followed the file After.
	Part    int    `json:"part,omitempty"`
	Chapter string `json:"chapter,omitempty"`
	After   string `json:"after,omitempty"`
	// Edit is the same for the files that went together, and greater for later ones.
	Edit int `json:"edit"`
}

// Removed returns the files that can be restored, the oldest first.
func (e *Editor) Removed() []Removal {
	if e.removals == nil {
		all, _ := readLines[Removal](e.Path(keptFile(placesFile))) // without it, the files can still be added
		e.removals = slices.DeleteFunc(append([]Removal{}, all...), func(r Removal) bool { return !exists(e.Path(keptFile(r.Kept))) })
	}
	return slices.Clone(e.removals)
}

func (e *Editor) writeRemovals() error {
	if len(e.removals) == 0 {
		return nil
	}
	_ = os.Mkdir(e.Path(RemovedFolder), 0o777) // if it is needed and fails, so does the next line
	return WriteFile(e.Path(keptFile(placesFile)), jsonLines(e.removals...))
}

// Remove takes the named puzzles out, and moves their files to [RemovedFolder]. A file that is missing is only unlisted.
func (e *Editor) Remove(named []string) (gone []Removal, _ error) {
	files, err := e.FindFiles(named)
	going, edit := setOf(files), 1
	for _, r := range e.Removed() {
		edit = r.Edit + 1
	}
	for n, part := range e.Contents {
		after := ""
		for _, file := range part.Files {
			if going[file] && exists(e.Path(file)) {
				kept := e.freeName(RemovedFolder, path.Base(file))
				gone = append(gone, Removal{file, kept, n, part.Chapter.Title, after, edit})
				e.journal.transit = append(e.journal.transit, line{File: file, Kept: kept})
			}
			after = file
		}
	}
	e.Contents.unlist(files)
	e.removals = append(e.removals, gone...)
	return gone, err
}

// Restore brings files back to the places that they had, and returns their names in the pack. They
// are named as they are kept; with none named, they are those that went last. A puzzle
// that has been added again under the same name stays where it is.
func (e *Editor) Restore(kept []string) (files []string, _ error) {
	removed, wanted := e.Removed(), map[string]bool{}
	if len(removed) == 0 {
		return nil, locale.Error("pack.none-removed", "folder", e.Folder)
	}
	for _, word := range Expand(kept) {
		i := slices.IndexFunc(removed, func(r Removal) bool { return namesFile(word, r.Kept) || e.NameAt(word) == keptFile(r.Kept) })
		if i < 0 {
			return nil, locale.Error("pack.not-removed", "folder", e.Path(RemovedFolder), "word", word)
		}
		wanted[removed[i].Kept] = true
	}
	// The latest go back first, so that each finds the pack as it left it.
	slices.SortStableFunc(removed, func(a, b Removal) int { return b.Edit - a.Edit })
	for _, r := range removed {
		if !wanted[r.Kept] && (len(kept) > 0 || r.Edit != removed[0].Edit) {
			continue
		}
		items := e.itemsOf(keptFile(r.Kept))
		if e.Contents.holds(r.File) && items[0].Puzzle.Position.ID() == e.itemsOf(r.File)[0].Puzzle.Position.ID() {
			e.notice("pack.held-again", "path", items[0].Input)
		} else {
			files = append(files, e.restore(r, items, removed))
		}
	}
	return files, nil
}

func (e *Editor) restore(r Removal, items []Item, removed []Removal) (file string) {
	file = e.freeName("", r.File)
	e.journal.transit = append(e.journal.transit, line{File: file, Kept: r.Kept})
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
