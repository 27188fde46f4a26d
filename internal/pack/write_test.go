package pack

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// expect compares a folder with "name=contents" for each file, and "name/" for each folder.
func expect(t *testing.T, folder string, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	must(t, err)
	var got []string
	for _, entry := range entries {
		if entry.IsDir() {
			got = append(got, entry.Name()+"/")
			continue
		}
		data, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		must(t, err)
		got = append(got, entry.Name()+"="+string(data))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestWriteReplacesAndLeavesNothingElse(t *testing.T) {
	folder := t.TempDir()
	must(t, WriteFile(filepath.Join(folder, "a"), []byte("the first")))
	must(t, WriteFile(filepath.Join(folder, "a"), []byte("next")))
	expect(t, folder, "a=next")
}

func TestLinksAndPermissionsAreKept(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such permissions")
	}
	folder := t.TempDir()
	file, link := filepath.Join(folder, "file"), filepath.Join(folder, "link")
	must(t, os.WriteFile(file, []byte("old"), 0o600))
	must(t, os.Symlink(file, link))
	must(t, WriteFile(link, []byte("new")))
	expect(t, folder, "file=new", "link=new")
	info, err := os.Stat(file)
	must(t, err)
	if info.Mode().Perm() != 0o600 {
		t.Errorf("the permissions became %v", info.Mode())
	}
	must(t, os.WriteFile(filepath.Join(folder, "usual"), nil, 0o666))
	must(t, WriteFile(filepath.Join(folder, "new"), nil))
	usual, _ := os.Stat(filepath.Join(folder, "usual"))
	if made, _ := os.Stat(filepath.Join(folder, "new")); made.Mode() != usual.Mode() {
		t.Errorf("a new file has the permissions %v, not %v", made.Mode(), usual.Mode())
	}
}

func TestOneFailureWritesNoFile(t *testing.T) {
	folder := t.TempDir()
	must(t, WriteFile(filepath.Join(folder, "a"), []byte("old")))
	must(t, os.Mkdir(filepath.Join(folder, "c"), 0o750))
	err := WriteAll([]Output{{filepath.Join(folder, "a"), []byte("new")}, {filepath.Join(folder, "b"), nil}, {filepath.Join(folder, "c"), nil}})
	if err == nil || !strings.Contains(err.Error(), filepath.Join(folder, "c")+":") {
		t.Errorf("the error %v does not name the file", err)
	}
	if err := WriteAll([]Output{{filepath.Join(folder, "a"), nil}, {filepath.Join(folder, "missing/b"), nil}}); err == nil {
		t.Error("a file was written in a missing folder")
	}
	expect(t, folder, "a=old", "c/")
}
