package pack

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Expand replaces each pattern, such as my-pack/*.yaml, by the names that match it, as
// a Unix shell does and those of Windows do not. An argument that names a file, or
// matches none, stays as it is, but for what [Locate] does.
func Expand(args []string) []string {
	var names []string
	for _, arg := range args {
		if found := matches(arg); len(found) > 0 {
			names = append(names, found...)
		} else {
			names = append(names, Locate(arg))
		}
	}
	return names
}

// Locate returns a path as the disk spells it, or as it is where there is no such file.
// Keyboards type an accented letter as one character, and macOS stores it as two.
func Locate(name string) string {
	if _, err := os.Lstat(name); err == nil || norm.NFC.String(name) == norm.NFD.String(name) {
		return name
	}
	trimmed := strings.TrimRight(name, `/\`)
	dir, base := filepath.Split(trimmed)
	dir = Locate(dir)
	entries, _ := os.ReadDir(cmp.Or(dir, "."))
	for _, entry := range entries {
		if norm.NFC.String(entry.Name()) == norm.NFC.String(base) {
			base = entry.Name()
		}
	}
	return dir + base + name[len(trimmed):]
}

func isPattern(arg string) bool { return strings.ContainsAny(arg, "*?[") && !isText(arg) }

func matches(pattern string) []string {
	if !isPattern(pattern) {
		return nil
	}
	if _, err := os.Lstat(Locate(pattern)); err == nil {
		return nil
	}
	var found []string
	// A bracket is more often part of a name than a set of letters.
	for _, glob := range []string{strings.ReplaceAll(pattern, "[", "[[]"), pattern} {
		if len(found) == 0 {
			composed, _ := filepath.Glob(Locate(filepath.Clean(norm.NFC.String(glob)))) // a malformed pattern matches nothing
			decomposed, _ := filepath.Glob(Locate(filepath.Clean(norm.NFD.String(glob))))
			found = append(composed, decomposed...)
		}
	}
	slices.Sort(found)
	return slices.DeleteFunc(slices.Compact(found), func(name string) bool { return hiddenParts(name) > hiddenParts(filepath.Clean(pattern)) })
}

// hiddenParts counts the parts of a path that start with a dot, which no wildcard stands for.
func hiddenParts(name string) int { return strings.Count("/"+filepath.ToSlash(name), "/.") }
