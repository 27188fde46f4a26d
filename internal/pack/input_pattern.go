package pack

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/puzzles"
)

// Expand replaces each pattern, such as my-pack/*.yaml, by the names that match it, as
// a Unix shell does and those of Windows do not. An argument that names a file, or
// matches none, stays as it is.
func Expand(args []string) []string {
	var names []string
	for _, arg := range args {
		if found := matches(arg); len(found) > 0 {
			names = append(names, found...)
		} else {
			names = append(names, arg)
		}
	}
	return names
}

func isPattern(arg string) bool { return strings.ContainsAny(arg, "*?[") && !isText(arg) }

func matches(pattern string) []string {
	if !isPattern(pattern) {
		return nil
	}
	if _, err := os.Lstat(pattern); err == nil {
		return nil
	}
	// A bracket is more often part of a name than a set of letters.
	found, _ := filepath.Glob(strings.ReplaceAll(filepath.Clean(pattern), "[", "[[]")) // a malformed pattern matches nothing
	if len(found) == 0 {
		found, _ = filepath.Glob(filepath.Clean(pattern))
	}
	if len(found) == 0 {
		return shippedMatches(filepath.ToSlash(pattern))
	}
	return slices.DeleteFunc(found, func(name string) bool { return hiddenParts(name) > hiddenParts(filepath.Clean(pattern)) })
}

// hiddenParts counts the parts of a path that start with a dot, which no wildcard stands for.
func hiddenParts(name string) int { return strings.Count("/"+filepath.ToSlash(name), "/.") }

func shippedMatches(pattern string) []string {
	name, files, _ := strings.Cut(pattern, "/")
	pack, found := puzzles.Open(name)
	if _, err := os.Stat(name); !found || err == nil {
		return nil
	}
	names, _ := fs.Glob(pack, files)
	names = slices.DeleteFunc(names, puzzle.IsPackFile)
	for i, file := range names {
		names[i] = path.Join(name, file)
	}
	return names
}
