// Package puzzles holds the packs that ship with fivefive. Each is a folder of
// proved puzzles. The script remake.sh makes all but those of the first edition.
package puzzles

import (
	"embed"
	"io/fs"
	"slices"
)

//go:embed */*.yaml
var files embed.FS

// Names returns the names of the shipped packs in alphabetical order.
func Names() []string {
	entries, _ := files.ReadDir(".") // The root of an embedded tree is always readable.
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names
}

// collection names the packs that remake.sh makes, from the gentlest to the hardest.
var collection = []string{
	"course", "colours-placing", "colours-moving", "strokes-placing", "strokes-moving",
	"saves", "double-move", "best", "long-wins",
}

// firstEdition names the packs of the first release, which keep their names and files.
var firstEdition = []string{
	"starter", "simple-placing", "simple-moving", "simple-deep", "clearance",
	"advanced-placing", "advanced-moving", "advanced-deep", "zugzwang",
}

// FirstEdition reports whether a shipped pack is one of the first release. Its puzzles
// are sound, but were not chosen for their quality.
func FirstEdition(name string) bool { return slices.Contains(firstEdition, name) }

// InOrder returns the names of the shipped packs in the order in which to offer them,
// with the first edition last.
func InOrder() []string { return slices.Concat(collection, firstEdition) }

// Open returns the folder of the shipped pack called name, with its pack.yaml
// and its puzzle files at the root. It reports false if there is no such pack.
func Open(name string) (fs.FS, bool) {
	if !slices.Contains(Names(), name) {
		return nil, false
	}
	folder, err := fs.Sub(files, name)
	return folder, err == nil
}
