package job

import (
	"archive/zip"
	"bytes"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

func TestAZipKeepsItsPacksWordsAndHasNoClockInIt(t *testing.T) {
	items := Choose(t.Context(), Pool{}, pack.Items(t.Context(), []string{"course"}, pack.Options{}), Filter{PerChapter: 1}, nil)
	request := ExportRequest{Items: items, Format: FormatZip, Author: "Me"}
	exported, err := Export(t.Context(), Pool{Engine: solver.Search}, request)
	if err != nil {
		t.Fatal(err)
	}
	data, _, err := exported.File()
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range archive.File {
		if file.Modified.Year() != 2000 {
			t.Errorf("%s is dated %v", file.Name, file.Modified)
		}
	}
	folder, err := puzzle.ReadFolder(archive)
	if err != nil {
		t.Fatal(err)
	}
	got, own := folder.Pack, exported.sources[0].Pack
	if got.Author != "Me" || got.Title != own.Title || got.Introduction != own.Introduction || len(got.Chapters) != len(own.Chapters) {
		t.Fatalf("the pack is %+v", got)
	}
	for i, chapter := range got.Chapters {
		if chapter.Title != own.Chapters[i].Title || chapter.First != got.Puzzles[i] {
			t.Errorf("chapter %d is %+v", i+1, chapter)
		}
	}
}

// BenchmarkExportPage exports shipped packs as web pages, on one core.
func BenchmarkExportPage(b *testing.B) {
	for _, name := range []string{"course", "colours-placing", "colours-moving", "strokes-placing", "strokes-moving", "saves", "long-wins"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				request := ExportRequest{Items: pack.Items(b.Context(), []string{name}, pack.Options{}), Format: FormatHTML}
				exported, err := Export(b.Context(), Pool{Jobs: 1}, request)
				if err == nil {
					_, _, err = exported.File()
				}
				if err != nil || exported.LeftOut > 0 {
					b.Fatal(err, exported.LeftOut)
				}
			}
		})
	}
}
