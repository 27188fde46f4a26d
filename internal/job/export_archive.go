package job

import (
	"archive/zip"
	"bytes"
	"cmp"
	"slices"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// archive returns the files of a pack as a zip, whose bytes depend on nothing else.
func (e *Exported) archive() ([]byte, error) {
	index := e.index()
	list, err := index.Marshal()
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	archive, contents := zip.NewWriter(&out), append(e.files, list)
	for i, name := range append(index.Puzzles, puzzle.PackFile) {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)})
		if err == nil {
			_, err = file.Write(contents[i])
		}
		if err != nil {
			return nil, err
		}
	}
	err = archive.Close()
	return out.Bytes(), err
}

// index returns the archive's pack.yaml, with the words and chapters of its puzzles' pack if they share one.
func (e *Exported) index() puzzle.Pack {
	own := cmp.Or(shared(e.places, func(item pack.Item) *puzzle.Pack { return item.Pack }), new(puzzle.Pack))
	index := puzzle.Pack{
		Title: cmp.Or(e.request.Title, own.Title), Author: cmp.Or(e.request.Author, own.Author),
		Introduction: own.Introduction, Translations: own.Translations, Chapters: slices.Clone(own.Chapters),
	}
	for _, entry := range e.Book.Entries {
		index.Puzzles = append(index.Puzzles, pack.FileName(entry.ID))
	}
	for i := range index.Chapters {
		index.Chapters[i].First = ""
		if first := slices.IndexFunc(e.places, func(item pack.Item) bool { return item.Chapter == i+1 }); first >= 0 {
			index.Chapters[i].First = index.Puzzles[first]
		}
	}
	return index
}
