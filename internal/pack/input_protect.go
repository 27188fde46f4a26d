package pack

import (
	"io/fs"
	"os"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

// Protect returns an error if writing one of the paths would replace a file that the
// arguments lead to: by name, pattern or folder, through a pack.yaml or a link, or as
// redirected standard input. Pass every argument that the command reads, those of
// --exclude and --from too. It reads no puzzle, so it can be called before the work.
//
// The path "-" is standard output. It is refused if it adds to an input, which would
// then be read without end.
func Protect(args []string, paths ...string) error {
	type target struct {
		path string
		info fs.FileInfo
	}
	bySize := map[int64][]target{} // so that thousands of paths are not each compared with every input
	for _, path := range paths {
		info, err := os.Stat(path)
		if path == "-" {
			if info, err = os.Stdout.Stat(); err != nil || info.Size() == 0 {
				continue
			}
			path = "standard output"
		}
		if err == nil && info.Mode().IsRegular() {
			bySize[info.Size()] = append(bySize[info.Size()], target{path, info})
		}
	}
	if len(bySize) == 0 {
		return nil
	}
	found := find(args, Options{WithUnlisted: true})
	names := found.packFiles
	for _, s := range found.sources {
		names = append(names, s.Input)
	}
	for _, name := range names {
		read, err := os.Stat(Locate(name))
		if name == "-" {
			read, err = os.Stdin.Stat()
		}
		if err != nil {
			continue
		}
		for _, t := range bySize[read.Size()] {
			if same := os.SameFile(t.info, read); same && t.path == name {
				return locale.Error("input.also-input", "path", t.path)
			} else if same {
				return locale.Error("input.also-input-as", "path", t.path, "name", Item{Input: name}.Name())
			}
		}
	}
	return nil
}
