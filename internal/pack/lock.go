package pack

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/fivefive-puzzles/fivefive/internal/text"
)

const lockFile = ".fivefive-lock"

// lock keeps other runs out of a folder. The operating system frees it when the
// process dies, so a lock file that a crash leaves behind stops nobody.
type lock struct{ file *flock.Flock }

func acquire(dir string) (*lock, error) {
	// The file is made here, so that other users may open it. Where locking needs a writable
	// file, as on NFS, the library opens it again for writing, but only if it has all the
	// permissions that the library was given: so those stay at their default, the owner's.
	path := filepath.Join(dir, lockFile)
	if made, err := os.OpenFile(path, os.O_CREATE, 0o666); err == nil {
		_ = made.Close()
	}
	file := flock.New(path)
	locked, err := file.TryLock()
	if err != nil {
		return nil, fmt.Errorf("cannot write in %s: %w", dir, text.WithoutPath(err))
	}
	if !locked || !stillThere(file) {
		_ = file.Close()
		return nil, fmt.Errorf("another run is writing in %s: wait for it to end", dir)
	}
	return &lock{file}, nil
}

// stillThere is false if the run before removed the file between our opening and locking it.
func stillThere(file *flock.Flock) bool {
	held, err := file.Stat()
	if err != nil {
		return false
	}
	named, err := os.Stat(file.Path())
	return err == nil && os.SameFile(held, named)
}

func (l *lock) release() {
	err := os.Remove(l.file.Path())
	_ = l.file.Close()
	if err != nil { // Windows removes no file that anyone has open
		_ = os.Remove(l.file.Path())
	}
}
