package pack

import (
	"context"
	"io/fs"
	"os"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

// Protect returns an error if writing one of the paths would replace a file that the
// arguments lead to: by name, pattern or folder, through a pack.yaml or a link, or as
// redirected standard input. Pass every argument that the command reads, those of
// --exclude and --from too. It reads no puzzle, so it can be called before the work.
//
// The path "-" is standard output. It is refused if it adds to an input, which would
// then be read without end.
func Protect(args []string, paths ...string) (err error) {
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
	s := stream{ctx: context.Background(), options: Options{WithUnlisted: true}, yield: func(Item) bool { return err == nil }}
	s.survey = func(name string, read fs.FileInfo) {
		alike := bySize[read.Size()]
		if i := slices.IndexFunc(alike, func(t target) bool { return os.SameFile(t.info, read) }); i >= 0 && err == nil {
			if err = locale.Error("input.also-input", "path", alike[i].path); name != alike[i].path {
				err = locale.Error("input.also-input-as", "path", alike[i].path, "name", name)
			}
		}
	}
	for _, arg := range Expand(args) {
		s.surveyed(arg, func() (fs.FileInfo, error) { return os.Stat(arg) }) // a pack.yaml that is passed over, too
	}
	s.arguments(args)
	return err
}

// surveyed reports whether files are only being listed, and if so lists this one.
func (s *stream) surveyed(name string, stat func() (fs.FileInfo, error)) bool {
	if s.survey == nil {
		return false
	}
	if info, err := stat(); err == nil {
		s.survey(name, info)
	}
	return true
}
