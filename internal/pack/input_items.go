package pack

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"iter"
	"path"
	"path/filepath"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/record"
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

	games *record.Options // if set, texts are read as records of games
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
	return func(yield func(Item) bool) { options.items(ctx, find(args, options).sources...)(yield) }
}

// Read yields what a text holds, under the given name. It never looks at the disk.
func Read(ctx context.Context, name string, r io.Reader, options puzzle.ReadOptions) iter.Seq[Item] {
	return Options{ReadOptions: options}.items(ctx, source{Item: Item{Input: name}, text: r})
}

// FileItems yields what one file of a pack holds.
func FileItems(ctx context.Context, path string, notice func(string)) iter.Seq[Item] {
	folder := diskFolder{filepath.Dir(path), Options{Notice: notice}}
	return Options{}.items(ctx, source{Item: Item{Input: path, InFolder: true}, folder: folder, file: filepath.Base(path)})
}

// Folder yields the puzzles of a file system, as a folder of the given name.
func Folder(ctx context.Context, fsys fs.FS, name string) iter.Seq[Item] {
	var f finder
	f.folder(fsys, name, path.Join, nil)
	return f.items(ctx, f.sources...)
}

// Shipped yields the puzzles of a shipped pack. It never looks at the disk.
func Shipped(ctx context.Context, name string) iter.Seq[Item] {
	var f finder
	if !f.shipped(name) {
		f.add(source{Item: Item{Input: name}.failed(CodeNotFound, locale.Error("input.no-pack"))})
	}
	return f.items(ctx, f.sources...)
}

// Games yields the games of the files that the arguments name, as ReadGames does.
func Games(ctx context.Context, args []string, options Options, rules record.Options) iter.Seq[Item] {
	var sources []source
	for _, name := range Expand(args) {
		sources = append(sources, source{Item: Item{Input: name}})
	}
	options.games = &rules
	return options.items(ctx, sources...)
}

// ReadGames yields an item for each game of a text. A text with no game yields an error.
func ReadGames(ctx context.Context, name string, r io.Reader, rules record.Options) iter.Seq[Item] {
	return Options{games: &rules}.items(ctx, source{Item: Item{Input: name}, text: r})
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
		return sketch, item.failed(puzzle.CodeUnreadable, err).Err
	}
	sketch, item.Err = puzzle.ReadSketch(item.Name(), r, options.ReadOptions)
	return sketch, item.placed()
}

// source is a text to read: one that is given, a file in a folder, or else the file that Input names.
type source struct {
	Item   // what its items share. If Err is set, there is nothing to read.
	text   io.Reader
	folder fs.FS
	file   string
}

// items reads the sources in turn, and numbers their items.
func (o Options) items(ctx context.Context, sources ...source) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		serial := 0
		for _, s := range sources {
			index := 0
			for item := range o.read(ctx, s) {
				ended := ctx.Err()
				if ended != nil {
					item = Item{Input: item.Input, Err: ended}
				}
				serial, index = serial+1, index+1
				if item.Serial, item.Index, item.Err = serial, index, item.placed(); !yield(item) || ended != nil {
					return
				}
			}
		}
	}
}

// read yields the puzzles or the games of a source. It yields at least once.
func (o Options) read(ctx context.Context, s source) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		item := s.Item
		r, done, err := s.open(ctx, o)
		switch {
		case item.Err != nil:
			yield(item)
		case errors.Is(err, fs.ErrNotExist) && s.folder == nil:
			yield(item.failed(CodeNotFound, locale.Error("input.no-file")))
		case err != nil:
			yield(item.failed(puzzle.CodeUnreadable, err))
		case o.games == nil:
			defer done()
			puzzle.Read(item.Name(), r, o.ReadOptions)(func(p puzzle.Puzzle, err error) bool {
				item.Puzzle, item.Err = p, err
				return yield(item)
			})
		default:
			defer done()
			record.Read(item.Name(), r, *o.games)(func(game record.Game, err error) bool {
				item.Puzzle.Position, item.Game, item.Err = game.Start, game, err
				return yield(item)
			})
			if item.Err == nil && item.Game.Moves == nil {
				yield(item.failed(puzzle.CodeEmpty, locale.Error("input.no-game")))
			}
		}
	}
}
