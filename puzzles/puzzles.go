package puzzles

import (
	"embed"
	"io/fs"
	"slices"
)

//go:embed */*.yaml
var files embed.FS

// Names returns the names of the shipped packs, from the gentlest to the hardest.
func Names() []string {
	return []string{
		"course", "colours-placing", "colours-moving", "strokes-placing", "strokes-moving",
		"saves", "double-move", "best", "long-wins",
	}
}

// Open returns the folder of the shipped pack called name, with its pack.yaml
// and its puzzle files at the root. It reports false if there is no such pack.
func Open(name string) (fs.FS, bool) {
	if !slices.Contains(Names(), name) {
		return nil, false
	}
	folder, err := fs.Sub(files, name)
	return folder, err == nil
}
