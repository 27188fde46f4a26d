package job

import (
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
)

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
