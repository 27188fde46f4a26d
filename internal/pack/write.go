package pack

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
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

const (
	lockFile     = ".fivefive-lock"
	lockWait     = 30 * time.Second
	lockRetry    = 20 * time.Millisecond
	lockFailures = 10
)

// lock makes a folder if need be, and keeps other writers out of it. It waits for an
// edit, but not for a [Run], which may take hours. The operating system frees a lock
// when its process dies, so a lock file that a crash leaves behind stops nobody.
func lock(ctx context.Context, dir string) (*flock.Flock, error) {
	for start, failures := time.Now(), 0; ; time.Sleep(lockRetry) {
		file, err := tryLock(dir)
		switch waited := time.Since(start); {
		case file != nil:
			return file, nil
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case err != nil: // perhaps only since another writer has just removed the folder, which it had made for nothing
			if failures++; failures == lockFailures {
				return nil, cannotWrite(dir, err)
			}
		case waited > lockWait || waited > time.Second && running(dir):
			return nil, about(dir, locale.Error("pack.busy"))
		}
	}
}

// tryLock returns no lock and no error if another writer holds the folder.
func tryLock(dir string) (*flock.Flock, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, err
	}
	// The file is made here, so that other users may open it. Where locking needs a writable
	// file, as on NFS, the library opens it again for writing, but only if it has all the
	// permissions that the library was given: so those stay at their default, the owner's.
	file := flock.New(filepath.Join(dir, lockFile))
	if made, err := os.OpenFile(file.Path(), os.O_CREATE, 0o666); err == nil {
		_ = made.Close()
	}
	locked, err := file.TryLock()
	held, _ := file.Stat()
	if named, _ := os.Stat(file.Path()); locked && os.SameFile(held, named) { // else the last writer has just removed it
		return file, nil
	}
	_ = file.Close()
	return nil, err
}

func unlock(file *flock.Flock) {
	err := os.Remove(file.Path())
	if _ = file.Close(); err != nil { // Windows removes no file that anyone has open
		_ = os.Remove(file.Path())
	}
}

func running(dir string) bool {
	pack, _ := Existing(dir)
	return pack.Unfinished && pack.Options[BuiltFrom] == ""
}
