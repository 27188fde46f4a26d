package pack

import (
	"cmp"
	"context"
	"io"
	"io/fs"
	"iter"
	"path"
	"path/filepath"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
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
	return streamOf(ctx, options, func(s *stream) { s.arguments(args) })
}

// Read yields what a text holds, under the given name. It never looks at the disk.
func Read(ctx context.Context, name string, r io.Reader, options puzzle.ReadOptions) iter.Seq[Item] {
	return streamOf(ctx, Options{ReadOptions: options}, func(s *stream) { s.read(Item{Input: name}, r) })
}

// FileItems yields what one file of a pack holds.
func FileItems(ctx context.Context, path string, notice func(string)) iter.Seq[Item] {
	return streamOf(ctx, Options{Notice: notice}, func(s *stream) {
		s.fileIn(diskFolder(filepath.Dir(path)), filepath.Base(path), Item{Input: path, InFolder: true})
	})
}

// Folder yields the puzzles of a file system, as a folder of the given name.
func Folder(ctx context.Context, fsys fs.FS, name string) iter.Seq[Item] {
	return streamOf(ctx, Options{}, func(s *stream) { s.folder(fsys, name, path.Join, nil) })
}

// Shipped yields the puzzles of a shipped pack. It never looks at the disk.
func Shipped(ctx context.Context, name string) iter.Seq[Item] {
	return streamOf(ctx, Options{}, func(s *stream) {
		if !s.shipped(name) {
			s.fail(Item{Input: name}, CodeNotFound, locale.Error("input.no-pack"))
		}
	})
}

// Games yields the games of the files that the arguments name, as ReadGames does.
func Games(ctx context.Context, args []string, options Options, rules record.Options) iter.Seq[Item] {
	return streamOf(ctx, options, func(s *stream) {
		s.games = &rules
		for _, name := range Expand(args) {
			s.file(Item{Input: name})
		}
	})
}

// ReadGames yields an item for each game of a text. A text with no game yields an error.
func ReadGames(ctx context.Context, name string, r io.Reader, rules record.Options) iter.Seq[Item] {
	return streamOf(ctx, Options{}, func(s *stream) {
		s.games = &rules
		s.read(Item{Input: name}, r)
	})
}

func streamOf(ctx context.Context, options Options, fill func(*stream)) iter.Seq[Item] {
	return func(yield func(Item) bool) { fill(&stream{ctx: ctx, options: options, yield: yield}) }
}

// stream numbers items, and hands them on until no more are wanted.
type stream struct {
	ctx     context.Context
	options Options
	yield   func(Item) bool
	sent    int
	stopped bool
	// games, if set, has files read as records of games.
	games *record.Options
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

// read numbers the puzzles or the games of one input, which is otherwise described by item.
func (s *stream) read(item Item, r io.Reader) {
	if s.games == nil {
		for item.Puzzle, item.Err = range puzzle.Read(item.Name(), r, s.options.ReadOptions) {
			item.Index++
			if s.send(item); s.stopped {
				break
			}
		}
		return
	}
	for item.Game, item.Err = range record.Read(item.Name(), r, *s.games) {
		item.Index, item.Puzzle = item.Index+1, puzzle.Puzzle{Position: item.Game.Start}
		if s.send(item); s.stopped {
			break
		}
	}
	if item.Index == 0 {
		s.fail(item, puzzle.CodeEmpty, locale.Error("input.no-game"))
	}
}
