package pack

import (
	"bytes"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

// stagePrefix starts the name of a file in the making, which only a killed program leaves behind.
const stagePrefix = ".fivefive-stage-"

// Output is a path with its contents.
type Output struct {
	Path string
	Data []byte
}

// WriteFile creates or replaces a file. After an error or a crash, the path holds what it held
// before. A file that is replaced keeps its permissions, and a link to one stays a link.
func WriteFile(path string, data []byte) error { return WriteAll([]Output{{path, data}}) }

// WriteAll is WriteFile for several files: none is put in place until all are on the disk.
func WriteAll(files []Output) error {
	targets, staged := make([]string, len(files)), make([]string, len(files))
	for i, file := range files {
		var err error
		if targets[i], err = filepath.EvalSymlinks(file.Path); err != nil {
			targets[i] = file.Path
		}
		staged[i] = filepath.Join(filepath.Dir(targets[i]), stagePrefix+rand.Text())
		defer func() { _ = os.Remove(staged[i]) }()
		if err := stage(staged[i], targets[i], file.Data); err != nil {
			return cannotWrite(file.Path, err)
		}
	}
	for i, file := range files {
		if err := atomic.ReplaceFile(staged[i], targets[i]); err != nil {
			return cannotWrite(file.Path, err)
		}
	}
	return nil
}

// stage writes a file that is to replace the target. It makes the file first, since
// atomic keeps the permissions of one that exists, and gives a new one to its owner alone.
func stage(path, target string, data []byte) error {
	if err := os.WriteFile(path, nil, 0o666); err != nil {
		return err
	}
	if old, err := os.Stat(target); err == nil && !old.Mode().IsRegular() {
		return locale.Error("pack.irregular")
	} else if err == nil {
		_ = os.Chmod(path, old.Mode().Perm()) // some file systems have no permissions
	}
	return atomic.WriteFile(path, bytes.NewReader(data))
}

// cannotWrite names the path that the user knows, in place of those that the system's error has.
func cannotWrite(path string, cause error) error {
	if words := strings.Split(cause.Error(), ": "); len(words) > 1 {
		cause = errors.New(words[len(words)-1])
	}
	return locale.Error("pack.cannot-write", "path", path, "cause", cause)
}

// WriteFolder is WriteAll for paths inside a folder. It makes the folder if need be,
// and then removes it again on failure.
func WriteFolder(folder string, files []Output) error {
	if err := os.Mkdir(folder, 0o777); err == nil {
		defer func() { _ = os.Remove(folder) }() // only if it is empty
	} else if !errors.Is(err, fs.ErrExist) {
		return cannotWrite(folder, err)
	}
	inside := make([]Output, len(files))
	for i, file := range files {
		inside[i] = Output{filepath.Join(folder, file.Path), file.Data}
	}
	return WriteAll(inside)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}
