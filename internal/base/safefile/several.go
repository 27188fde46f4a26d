package safefile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// File is a path with its contents.
type File struct {
	Path string
	Data []byte
}

// WriteAll is Write for several files: none is put in place until all are on the disk.
func WriteAll(files []File) error {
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
func WriteFolder(folder string, files []File) error {
	mkdirErr := os.Mkdir(folder, 0o777)
	if mkdirErr != nil && !errors.Is(mkdirErr, fs.ErrExist) {
		return fmt.Errorf("cannot make the folder %s: %w", folder, errors.Unwrap(mkdirErr))
	}
	inside := make([]File, len(files))
	for i, file := range files {
		inside[i] = File{filepath.Join(folder, file.Path), file.Data}
	}
	err := WriteAll(inside)
	if err != nil && mkdirErr == nil {
		_ = os.Remove(folder)
	}
	return err
}
