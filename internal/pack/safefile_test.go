package pack

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// expect compares a folder with "name=contents" for each file, and "name/" for each folder.
func expect(t *testing.T, folder string, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	check(t, err)
	var got []string
	for _, entry := range entries {
		if entry.IsDir() {
			got = append(got, entry.Name()+"/")
			continue
		}
		data, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		check(t, err)
		got = append(got, entry.Name()+"="+string(data))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestWriteReplacesAndLeavesNothingElse(t *testing.T) {
	folder := t.TempDir()
	check(t, WriteFile(filepath.Join(folder, "a"), []byte("the first")))
	check(t, WriteFile(filepath.Join(folder, "a"), []byte("next")))
	expect(t, folder, "a=next")
}

func TestStagedFileIsHiddenUntilCommitted(t *testing.T) {
	folder := t.TempDir()
	staged, err := Stage(filepath.Join(folder, "a"), []byte("new"))
	check(t, err)
	entries, err := os.ReadDir(folder)
	check(t, err)
	if len(entries) != 1 || !IsTemporary(entries[0].Name()) || IsTemporary("a") {
		t.Errorf("the folder holds %v, want one temporary file", entries)
	}
	staged.Discard()
	expect(t, folder)
}

func TestLinksAndPermissionsAreKept(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such permissions")
	}
	folder := t.TempDir()
	file, link := filepath.Join(folder, "file"), filepath.Join(folder, "link")
	check(t, os.WriteFile(file, []byte("old"), 0o600))
	check(t, os.Symlink(file, link))
	check(t, WriteFile(link, []byte("new")))
	expect(t, folder, "file=new", "link=new")
	info, err := os.Stat(file)
	check(t, err)
	if info.Mode().Perm() != 0o600 {
		t.Errorf("the permissions became %v", info.Mode())
	}
}

func TestOneFailureWritesNoFile(t *testing.T) {
	folder := t.TempDir()
	check(t, WriteFile(filepath.Join(folder, "a"), []byte("old")))
	check(t, os.Mkdir(filepath.Join(folder, "c"), 0o750))
	err := WriteFolder(folder, []Output{{"a", []byte("new")}, {"b", nil}, {"c", nil}})
	if err == nil || !strings.Contains(err.Error(), filepath.Join(folder, "c")+":") {
		t.Errorf("the error %v does not name the file", err)
	}
	if err := WriteFolder(filepath.Join(folder, "fresh"), []Output{{"a", nil}, {"missing/b", nil}}); err == nil {
		t.Error("a file was written in a missing folder")
	}
	expect(t, folder, "a=old", "c/")
}
