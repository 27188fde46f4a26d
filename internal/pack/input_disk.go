package pack

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// diskFolder is a folder as a file system. Unlike [os.DirFS], it takes names that are not
// UTF-8. It opens nothing to look at it, since opening a named pipe waits for its writer.
type diskFolder struct {
	dir    string
	notice Notice
}

func (d diskFolder) path(name string) string { return filepath.Join(d.dir, name) }

func (d diskFolder) Stat(name string) (fs.FileInfo, error)      { return os.Stat(d.path(name)) }
func (d diskFolder) ReadDir(name string) ([]fs.DirEntry, error) { return os.ReadDir(d.path(name)) }
func (d diskFolder) Sub(name string) (fs.FS, error)             { return diskFolder{d.path(name), d.notice}, nil }

func (d diskFolder) Open(name string) (fs.File, error) {
	file, err := os.Open(d.path(name))
	return struct {
		fs.File
		watcher
	}{file, watcher{d.path(name), d.notice}}, err
}

// watcher tells the user if a file is not UTF-8. It makes a reader a text.Watcher.
type watcher struct {
	name   string
	notice Notice
}

type watched struct {
	io.Reader
	watcher
}

func (w watcher) Guessed(line int) {
	w.notice.Tell("input.guessed", "name", Item{Input: w.name}.subject(), "line", line)
}

// OpenFile opens a file, or standard input for "-", as [Items] does: reading it ends with
// the context, and the options' Notice is told if it is not UTF-8. Call done afterwards.
func OpenFile(ctx context.Context, name string, options Options) (r io.Reader, done func(), err error) {
	if info, err := os.Stat(name); name != "-" && (err != nil || info.Mode().IsRegular()) {
		file, err := os.Open(name)
		if errors.Is(err, fs.ErrNotExist) {
			err = Item{Input: name}.failed(CodeNotFound, locale.Error("input.no-file")).Err
		} else if err != nil {
			err = Item{Input: name}.failed(puzzle.CodeUnreadable, err).Err
		}
		return watched{file, watcher{name, options.Notice}}, func() { _ = file.Close() }, err
	}
	// A terminal or a named pipe may keep a reader waiting for ever, so a goroutine does the waiting.
	out, in := io.Pipe()
	go func() { in.CloseWithError(copyFile(in, name, options.Stdin)) }()
	stop := context.AfterFunc(ctx, func() { in.CloseWithError(ctx.Err()) })
	return watched{out, watcher{name, options.Notice}}, func() { _, _ = stop(), out.Close() }, nil
}

func copyFile(to io.Writer, name string, from io.Reader) error {
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }()
		from = file
	}
	_, err := io.Copy(to, from)
	return err
}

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

func matches(pattern string) (found []string) {
	if _, err := os.Lstat(Locate(pattern)); err == nil || !isPattern(pattern) {
		return nil
	}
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

// Protect returns an error if writing one of the paths would replace a file that the
// arguments lead to: by name, pattern or folder, through a pack.yaml or a link, or as
// redirected standard input. Pass every argument that the command reads, those of
// --exclude and --from too. It reads no puzzle, so it can be called before the work.
//
// The path "-" is standard output. It is refused if it adds to an input, which would
// then be read without end.
func Protect(args []string, paths ...string) error {
	type target struct {
		path any // or the words for standard output
		info fs.FileInfo
	}
	bySize := map[int64][]target{} // so that thousands of paths are not each compared with every input
	for _, path := range paths {
		if info := regularFile(path, os.Stdout); info != nil && path != "-" {
			bySize[info.Size()] = append(bySize[info.Size()], target{path, info})
		} else if info != nil && info.Size() > 0 {
			bySize[info.Size()] = append(bySize[info.Size()], target{locale.Error("input.stdout"), info})
		}
	}
	if len(bySize) == 0 {
		return nil
	}
	for _, name := range find(args, Options{WithUnlisted: true}).names {
		read := regularFile(name, os.Stdin)
		if read == nil {
			continue
		}
		for _, t := range bySize[read.Size()] {
			if same := os.SameFile(t.info, read); same && t.path == name {
				return locale.Error("input.also-input", "path", t.path)
			} else if same {
				return locale.Error("input.also-input-as", "path", t.path, "name", Item{Input: name}.subject())
			}
		}
	}
	return nil
}

// regularFile returns the ordinary file that a path names, or that the stream is if the path is "-", or nil.
func regularFile(path string, stream *os.File) fs.FileInfo {
	info, err := os.Stat(path)
	if path == "-" {
		info, err = stream.Stat()
	}
	if err != nil || !info.Mode().IsRegular() {
		return nil
	}
	return info
}
