package pack

import (
	"context"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
)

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
