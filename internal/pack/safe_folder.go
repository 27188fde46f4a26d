package pack

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/text/encoding/charmap"
)

// OutputFolder is a folder as a file system. Unlike [os.DirFS], it takes names that are not UTF-8.
type OutputFolder string

// Path returns where a file is. A name that was read from Windows-1252 text has been
// decoded, unlike the one on the disk, so both spellings are tried.
func (f OutputFolder) Path(name string) string {
	path := filepath.Join(string(f), filepath.FromSlash(name))
	if raw, err := charmap.Windows1252.NewEncoder().String(name); err == nil && raw != name {
		if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
			return filepath.Join(string(f), filepath.FromSlash(raw))
		}
	}
	return path
}

// Open implements [fs.FS].
func (f OutputFolder) Open(name string) (fs.File, error) {
	file, err := os.Open(f.Path(name))
	if err != nil {
		return nil, err
	}
	return file, nil
}

// Stat implements [fs.StatFS], so that a named pipe can be looked at without being opened.
func (f OutputFolder) Stat(name string) (fs.FileInfo, error) { return os.Stat(f.Path(name)) }
