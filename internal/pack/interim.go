package pack

import (
	"context"
	"path/filepath"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Writer is Run under its old name.
type Writer struct{ *Run }

// Open is Start.
func Open(dir string, pack puzzle.Pack) (*Writer, error) {
	run, err := Start(context.Background(), Target{Folder: dir}, pack)
	return &Writer{run}, err
}

// Files is Paths.
func (w *Writer) Files() []string { return w.Paths() }

// Path is PathOf.
func (w *Writer) Path(p puzzle.Puzzle) string { return w.PathOf(p) }

// Resume is Run's.
func (w *Writer) Resume(state any) (kept []puzzle.Puzzle, _ error) {
	all, err := w.Run.Resume(state)
	for _, p := range all {
		kept = append(kept, p.Puzzle)
	}
	return kept, err
}

// ReadOwn reads a file of a pack.
func ReadOwn(path string) (puzzle.Puzzle, error) {
	item := slices.Collect(FileItems(context.Background(), filepath.Clean(path), nil))[0]
	return item.Puzzle, item.Err
}
