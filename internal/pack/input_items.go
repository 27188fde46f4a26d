package pack

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/puzzles"
)

// Options say how inputs are read.
type Options struct {
	puzzle.ReadOptions
	// Stdin is what "-" names.
	Stdin io.Reader
	// WithUnlisted reads the files that a folder's pack.yaml leaves out, after the
	// listed ones. Otherwise they are passed over, with a notice.
	WithUnlisted bool
	// Notice, if set, is given each thing that the user should know, though it is no error.
	Notice func(sentence string)
	// Say is the language of notices. The default is English.
	Say *locale.Words
}

func (o Options) say() *locale.Words { return cmp.Or(o.Say, locale.English()) }

func (o Options) notice(id string, pairs ...any) {
	if o.Notice != nil {
		o.Notice(o.say().Say(id, pairs...))
	}
}

// Items yields what the arguments hold, in order, reading no further than it is
// asked. Every argument yields a puzzle or an error, except a pack.yaml among other
// arguments. If the context ends, even during a read, the last item has its error.
func Items(ctx context.Context, args []string, options Options) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		s := stream{ctx: ctx, options: options, yield: yield}
		s.arguments(args)
	}
}

func (s *stream) arguments(args []string) {
	args = Expand(args)
	onlyPackFiles := !slices.ContainsFunc(args, func(arg string) bool { return !isPackFile(arg) })
	for _, arg := range args {
		switch {
		case s.stopped:
			return
		case !isPackFile(arg):
			s.argument(arg)
		case onlyPackFiles:
			s.argument(filepath.Dir(arg))
		}
	}
}

// Read yields what a text holds, under the given name. It never looks at the disk.
func Read(ctx context.Context, name string, r io.Reader, options puzzle.ReadOptions) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		s := stream{ctx: ctx, options: Options{ReadOptions: options}, yield: yield}
		s.read(Item{Input: name}, r)
	}
}

// FileItems yields what one file of a pack holds.
func FileItems(ctx context.Context, path string, notice func(string)) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		s := stream{ctx: ctx, options: Options{Notice: notice}, yield: yield}
		s.fileIn(OutputFolder(filepath.Dir(path)), filepath.Base(path), Item{Input: path, InFolder: true})
	}
}

// Folder yields the puzzles of a file system, as a folder of the given name.
func Folder(ctx context.Context, fsys fs.FS, name string) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		s := stream{ctx: ctx, yield: yield}
		s.folder(fsys, name, path.Join, nil)
	}
}

// Shipped yields the puzzles of a shipped pack. It never looks at the disk.
func Shipped(ctx context.Context, name string) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		if s := (stream{ctx: ctx, yield: yield}); !s.shipped(name) {
			s.fail(Item{Input: name}, CodeNotFound, locale.Error("input.no-pack"))
		}
	}
}

func isPackFile(arg string) bool {
	if !puzzle.IsPackFile(filepath.Base(arg)) {
		return false
	}
	info, err := os.Stat(arg)
	return err == nil && !info.IsDir()
}

type stream struct {
	ctx     context.Context
	options Options
	yield   func(Item) bool
	sent    int
	stopped bool
	// survey, if set, is given each file in place of its being read.
	survey func(name string, info fs.FileInfo)
}

func (s *stream) send(item Item) {
	if s.stopped {
		return
	}
	if err := s.ctx.Err(); err != nil {
		item, s.stopped = Item{Input: item.Input, Index: item.Index, Err: err}, true
	}
	s.sent++
	item.Err = item.placed()
	if item.Serial = s.sent; !s.yield(item) {
		s.stopped = true
	}
}

// fail sends the item for an input that could not be read at all.
func (s *stream) fail(item Item, code string, cause error) {
	item.Index = 1
	item.Err = &puzzle.ReadError{File: item.Name(), Code: code, Err: text.WithoutPath(cause)}
	s.send(item)
}

// read numbers the puzzles of one input, which is otherwise described by item.
func (s *stream) read(item Item, r io.Reader) {
	for item.Puzzle, item.Err = range puzzle.Read(item.Name(), r, s.options.ReadOptions) {
		item.Index++
		if s.send(item); s.stopped {
			return
		}
	}
}

func (s *stream) argument(arg string) {
	item := Item{Input: arg}
	info, err := os.Stat(arg)
	switch {
	case arg == "-" || err == nil && !info.IsDir():
		s.file(item)
	case err == nil:
		s.folder(OutputFolder(arg), arg, filepath.Join, nil)
	case s.shipped(arg):
	case isText(arg):
		s.read(Item{Input: arg, Inline: true}, strings.NewReader(arg))
	case isPattern(arg):
		s.fail(item, CodeNotFound, locale.Error("input.no-match"))
	case errors.Is(err, fs.ErrNotExist):
		s.fail(item, CodeNotFound, notFound(arg))
	default:
		s.fail(item, puzzle.CodeUnreadable, err)
	}
}

// file reads a file, or standard input.
func (s *stream) file(item Item) {
	stat := func() (fs.FileInfo, error) { return os.Stat(item.Input) }
	if item.Input == "-" {
		stat = os.Stdin.Stat
	}
	if s.surveyed(item.Name(), stat) {
		return
	}
	r, done, err := OpenFile(s.ctx, item.Input, s.options)
	if err != nil {
		s.fail(item, puzzle.CodeUnreadable, err)
		return
	}
	defer done()
	s.read(item, r)
}

// shipped reads a shipped pack, or one file of it, and reports whether arg names one.
func (s *stream) shipped(arg string) bool {
	name, file, _ := strings.Cut(arg, "/")
	pack, found := puzzles.Open(name)
	if !found {
		return false
	}
	if file == "" || file == puzzle.PackFile {
		s.folder(pack, name, path.Join, nil)
		return true
	}
	if _, err := fs.Stat(pack, file); err != nil {
		return false
	}
	s.fileIn(pack, file, Item{Input: arg})
	return true
}

// isText reports whether an argument that names no file is meant as a position.
func isText(arg string) bool {
	isPath := filepath.VolumeName(arg) != "" || filepath.IsAbs(arg) ||
		slices.Contains([]string{".yaml", ".yml", ".json", ".txt"}, strings.ToLower(filepath.Ext(arg)))
	return strings.Contains(arg, "\n") || strings.Contains(arg, ":") && !isPath
}

// notFound says that an argument names nothing, and what it may have meant.
func notFound(arg string) error {
	dir, base := filepath.Split(arg)
	var near []string
	if dir == "" {
		near = puzzles.Names()
	}
	entries, _ := os.ReadDir(filepath.Clean(dir)) // without them, there is less to suggest
	for _, entry := range entries {
		near = append(near, entry.Name())
	}
	if name := text.Suggest(base, near); name != "" {
		return locale.Error("input.not-found-near", "name", dir+name)
	}
	if filepath.Ext(base) != "" {
		return locale.Error("input.not-found")
	}
	return locale.Error("input.not-found-help", "packs", strings.Join(puzzles.Names(), ", "))
}

// ReadSketch reads the sketch that an argument gives: as a file, as standard input, or as its own text.
func ReadSketch(ctx context.Context, arg string, options Options) (sketch puzzle.Sketch, _ error) {
	item := Item{Input: Locate(arg)}
	r, done, err := OpenFile(ctx, item.Input, options)
	switch {
	case err == nil:
		defer done()
	case isText(arg):
		r, item.Inline = strings.NewReader(arg), true
	default:
		return sketch, &puzzle.ReadError{File: item.Name(), Code: puzzle.CodeUnreadable, Err: text.WithoutPath(err)}
	}
	sketch, item.Err = puzzle.ReadSketch(item.Name(), r, options.ReadOptions)
	return sketch, item.placed()
}
