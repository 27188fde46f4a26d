package pack

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"encoding/json"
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
		linked, _ := filepath.EvalSymlinks(file.Path) // it fails for a new file
		targets[i] = cmp.Or(linked, file.Path)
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

// cannotWrite names the path that the user knows, in place of those that the system's error has. It passes nil on.
func cannotWrite(path string, cause error) error {
	if cause == nil {
		return nil
	} else if words := strings.Split(cause.Error(), ": "); len(words) > 1 {
		cause = errors.New(words[len(words)-1])
	}
	return locale.Error("pack.cannot-write", "path", path, "cause", cause)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

func jsonLines[T any](values ...T) (data []byte) {
	for _, value := range values {
		encoded, _ := json.Marshal(value) // plain data
		data = append(append(data, encoded...), '\n')
	}
	return data
}

// writeLines makes a file hold a value a line. With no values, there is no file.
func writeLines[T any](path string, values []T) error {
	data := jsonLines(values...)
	if old, _ := os.ReadFile(path); len(data) == 0 {
		return os.RemoveAll(path)
	} else if bytes.Equal(old, data) {
		return nil
	}
	_ = os.Mkdir(filepath.Dir(path), 0o777) // if it is needed and fails, so does the next line
	return WriteFile(path, data)
}

// readLines returns the lines of a file, if there is one, up to any that a crash left incomplete.
func readLines[T any](path string) (values []T, _ error) {
	if !exists(path) {
		return nil, nil
	}
	data, err := os.ReadFile(path)
	for encoded := range bytes.Lines(data) {
		var value T
		if json.Unmarshal(encoded, &value) != nil {
			break
		}
		values = append(values, value)
	}
	return values, err
}
