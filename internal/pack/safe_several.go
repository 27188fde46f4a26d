package pack

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Output is a path with its contents.
type Output struct {
	Path string
	Data []byte
}

// WriteAll is Write for several files: none is put in place until all are on the disk.
func WriteAll(files []Output) error {
	var staged []Staged
	defer func() {
		for _, s := range staged {
			s.Discard()
		}
	}()
	for _, file := range files {
		s, err := Stage(file.Path, file.Data)
		if err != nil {
			return err
		}
		staged = append(staged, s)
	}
	for ; len(staged) > 0; staged = staged[1:] {
		if err := staged[0].Commit(); err != nil {
			return err
		}
	}
	return nil
}

// WriteFolder is WriteAll for paths inside a folder. It makes the folder if need be,
// and then removes it again on failure.
func WriteFolder(folder string, files []Output) error {
	mkdirErr := os.Mkdir(folder, 0o777)
	if mkdirErr != nil && !errors.Is(mkdirErr, fs.ErrExist) {
		return fmt.Errorf("cannot make the folder %s: %w", folder, errors.Unwrap(mkdirErr))
	}
	inside := make([]Output, len(files))
	for i, file := range files {
		inside[i] = Output{filepath.Join(folder, file.Path), file.Data}
	}
	err := WriteAll(inside)
	if err != nil && mkdirErr == nil {
		_ = os.Remove(folder)
	}
	return err
}
