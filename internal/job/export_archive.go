package job

import (
	"archive/zip"
	"bytes"
	"cmp"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// archive returns the files of a pack as a zip, whose bytes depend on nothing else.
// It has the words and the chapters of its puzzles' pack, if they share one.
func (e *Exported) archive() (_ []byte, failure error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	add := func(name string, marshal func() ([]byte, error)) {
		data, err := marshal()
		file, _ := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)})
		_, _ = file.Write(data) // a bytes.Buffer cannot fail
		failure = cmp.Or(failure, err)
	}
	own := cmp.Or(shared(e.sources, packOf), new(puzzle.Pack))
	contents := pack.ContentsOf(puzzle.Pack{Chapters: own.Chapters})
	for _, item := range e.sources {
		name, part := pack.FileName(item.Puzzle.ID), &contents[min(item.Chapter, len(own.Chapters))]
		part.Files = append(part.Files, name)
		add(name, item.Puzzle.Marshal)
	}
	add(puzzle.PackFile, contents.Into(puzzle.Pack{
		Title: cmp.Or(e.request.Title, own.Title), Author: cmp.Or(e.request.Author, own.Author),
		Introduction: own.Introduction, Translations: own.Translations,
	}).Marshal)
	failure = cmp.Or(failure, archive.Close())
	return out.Bytes(), failure
}
