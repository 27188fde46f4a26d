// Package safefile writes files whole or not at all.
package pack

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/text"
)

const (
	temporaryPrefix = ".fivefive-"
	temporarySuffix = ".tmp"
)

// IsTemporary reports whether a file's name is one that Write gives to a file in
// the making. Such a file is left behind only when the program is killed.
func IsTemporary(name string) bool {
	return strings.HasPrefix(name, temporaryPrefix) && strings.HasSuffix(name, temporarySuffix)
}

// WriteFile creates or replaces a file. After an error or a crash, the path holds what
// it held before. A file that is replaced keeps its permissions, and a symbolic
// link to one stays a link.
func WriteFile(path string, data []byte) error {
	staged, err := Stage(path, data)
	if err != nil {
		return err
	}
	return staged.Commit()
}

// Staged is a complete, hidden file beside the path that it is meant for.
type Staged struct {
	path, target, temporary string
}

// Stage is the first half of Write, for files that should appear together: stage
// them all, then call Commit or Discard on each.
func Stage(path string, data []byte) (Staged, error) {
	s := Staged{path: path, target: path}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		s.target = target
	}
	old, err := os.Stat(s.target)
	if err == nil && !old.Mode().IsRegular() {
		return Staged{}, s.failure(errors.New("it exists, and is not an ordinary file"))
	}
	s.temporary = filepath.Join(filepath.Dir(s.target), temporaryPrefix+rand.Text()+temporarySuffix)
	file, err := os.OpenFile(s.temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return Staged{}, s.failure(err)
	}
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	if err := fill(file, data); err != nil {
		s.Discard()
		return Staged{}, s.failure(err)
	}
	return s, nil
}

func fill(file *os.File, data []byte) error {
	_, err := file.Write(data)
	if err == nil {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	return err
}

// Commit puts the file in its place.
func (s Staged) Commit() error {
	if err := os.Rename(s.temporary, s.target); err != nil {
		s.Discard()
		return s.failure(err)
	}
	return nil
}

// Discard removes the file, unless it has been committed.
func (s Staged) Discard() { _ = os.Remove(s.temporary) }

// failure names the path that the user knows, in place of the temporary one.
func (s Staged) failure(err error) error {
	if cause, ok := errors.AsType[*os.LinkError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("cannot write %s: %w", s.path, text.WithoutPath(err))
}
