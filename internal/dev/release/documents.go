package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// documents returns what goes beside the program: the manual and the licences.
func documents(env []string) ([]file, error) {
	var files []file
	for _, root := range []string{"README.md", "LICENSE", "docs"} {
		err := fs.WalkDir(os.DirFS("."), root, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := os.ReadFile(name)
			files = append(files, file{name, 0o644, data})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	notices, err := notices(env)
	return append(files, file{"THIRD-PARTY-LICENSES", 0o644, notices}), err
}

// notices returns the licences of everything that is linked into the program. A
// package may have its own beside that of its module.
func notices(env []string) ([]byte, error) {
	const format = `{{if .Standard}}Go{{"\t"}}{{.Root}}{{else}}` +
		`{{if not .Module.Main}}{{.Module.Path}}{{"\t"}}{{.Module.Dir}}{{"\n"}}{{end}}{{.ImportPath}}{{"\t"}}{{.Dir}}{{end}}`
	listing, err := goTool(env, "list", buildTags, "-deps", "-f", format, mainPackage)
	if err != nil {
		return nil, err
	}
	lines := strings.Split(strings.TrimSpace(listing), "\n")
	slices.Sort(lines)
	var notices []byte
	for _, line := range slices.Compact(lines) {
		owner, dir, _ := strings.Cut(line, "\t")
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil, err
		}
		for _, entry := range slices.DeleteFunc(entries, notLicence) {
			name := entry.Name()
			licence, err := os.ReadFile(filepath.Join(dir, name))
			if err != nil {
				return nil, err
			}
			notices = fmt.Appendf(notices, "==== %s: %s\n\n%s\n", owner, name, licence)
		}
	}
	return notices, nil
}

func notLicence(entry fs.DirEntry) bool {
	return entry.IsDir() || !slices.ContainsFunc([]string{"LICENSE", "LICENCE", "NOTICE", "COPYING"},
		func(word string) bool { return strings.Contains(entry.Name(), word) })
}
