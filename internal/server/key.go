package server

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"runtime"
)

// DataFolder returns the program's folder among the user's own data. It may not exist yet.
func DataFolder() (string, error) {
	dir, err := os.Getenv("XDG_DATA_HOME"), error(nil)
	switch {
	case filepath.IsAbs(dir):
	case runtime.GOOS == "windows" || runtime.GOOS == "darwin":
		dir, err = os.UserConfigDir()
	default:
		dir, err = os.UserHomeDir()
		dir = filepath.Join(dir, ".local", "share")
	}
	return filepath.Join(dir, "fivefive"), err
}

// Key returns the key to the pack, which the [DataFolder] keeps. One that other users could
// have read is replaced. With an error, the key is good for this run only.
func Key() (string, error) {
	key := rand.Text()
	dir, err := DataFolder()
	if err != nil {
		return key, err
	}
	file := filepath.Join(dir, "key")
	kept, _ := os.ReadFile(file) // at first there is none
	if info, err := os.Stat(file); err == nil && len(kept) == len(key) && (info.Mode().Perm()&0o077 == 0 || runtime.GOOS == "windows") {
		return string(kept), nil
	}
	_, _ = os.MkdirAll(dir, 0o700), os.Remove(file) // if either matters, the next line fails
	return key, os.WriteFile(file, []byte(key), 0o600)
}
