package pack

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"path"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Item is one puzzle of an input, or the reason why there is none in its place.
type Item struct {
	// Input is the argument, or for a folder or a shipped pack, the file in it.
	Input string
	// Index is the item's place in Input, from 1.
	Index int
	// Serial is the item's place among all the items, from 1.
	Serial int
	// Puzzle may be a finished game. It is zero if Err is set.
	Puzzle puzzle.Puzzle
	// Game is set by the option Games. Puzzle then holds only its start.
	Game record.Game
	// Err names the input, the place and the cause. [Code] gives its fixed word.
	Err error
	// Inline is set if the argument is itself the position.
	Inline bool
	// InFolder is set for the files of a folder or a shipped pack.
	InFolder bool
	// Unlisted is set for a file that its folder's pack.yaml leaves out.
	Unlisted bool
	// Pack is the pack.yaml of the item's folder, or nil. Items of one pack share the pointer.
	Pack *puzzle.Pack
	// Chapter is the item's chapter in Pack, from 1, or 0 if it is in none.
	Chapter int
	// Shelf is set if Pack was reached through a folder of packs. It is that folder's
	// pack.yaml, or else an empty pack.
	Shelf *puzzle.Pack
}

// longestName is the length of the longest position that serves as its own name.
const longestName = 200

// Name names the item in English, as [Item.NameIn] does.
func (item Item) Name() string { return item.NameIn(locale.English()) }

// NameIn names the item for a person: its input, and from the second on, its index.
func (item Item) NameIn(say *locale.Words) string {
	if words := item.inWords(); words != nil {
		return say.Tell(words) + item.number()
	}
	return cmp.Or(item.Input, `""`) + item.number()
}

// Blame puts the item's name before an error about it.
func (item Item) Blame(cause error) error {
	return locale.Error("input.place", "name", item.subject(), "line", item.number(), "cause", cause)
}

// subject returns the input as a part of a message.
func (item Item) subject() any { return cmp.Or[any](item.inWords(), item.Input) }

func (item Item) number() string {
	if item.Index > 1 {
		return fmt.Sprint(" #", item.Index)
	}
	return ""
}

// inWords returns what to call an input that has no name of its own, or nil.
func (item Item) inWords() error {
	switch {
	case item.Input == "-":
		return locale.Error("input.stdin")
	case item.Inline && (len(item.Input) > longestName || strings.Contains(item.Input, "\n")):
		return locale.Error("input.argument")
	}
	return nil
}

// failed returns the item for an input that could not be read at all.
func (item Item) failed(code string, cause error) Item {
	item.Err = &puzzle.ReadError{File: item.Name(), Code: code, Err: text.WithoutPath(cause)}
	return item
}

// placed returns the item's error, with its place in a form that any language can tell.
func (item Item) placed() error {
	fault, ok := errors.AsType[*puzzle.ReadError](item.Err)
	if ok && item.Inline && !strings.Contains(item.Input, "\n") {
		fault.Line = 0
	}
	if !ok || item.inWords() == nil {
		return item.Err
	}
	line := ""
	if fault.Line > 0 {
		line = fmt.Sprint(":", fault.Line)
	}
	return WithCode(fault.Code, locale.Error("input.place", "name", item.inWords(), "line", line, "cause", fault.Err))
}

// The fixed words for errors, beside those of [puzzle.ReadError].
const (
	CodeNotFound    = "not-found"    // an argument names nothing
	CodeMissingFile = "missing-file" // a pack.yaml lists a file that is not there
	CodeFinished    = "finished"     // the game is over
	CodeIllegalMove = record.CodeIllegalMove
	CodeFailed      = "failed" // the input was read, but the work on it failed
)

// Code returns the fixed word for an error about an item.
func Code(err error) string {
	if fault, ok := errors.AsType[*puzzle.ReadError](err); ok {
		return fault.Code
	}
	if errors.Is(err, puzzle.ErrFinished) {
		return CodeFinished
	}
	return CodeFailed
}

// WithCode returns the error with a fixed word for [Code] to find.
func WithCode(code string, err error) error { return &puzzle.ReadError{Code: code, Err: err} }

// Options say how inputs are read.
type Options struct {
	puzzle.ReadOptions
	// Stdin is what "-" names.
	Stdin io.Reader
	// WithUnlisted reads the files that a folder's pack.yaml leaves out, after the
	// listed ones. Otherwise they are passed over, with a notice.
	WithUnlisted bool
	// Games reads each input as a file of games. One with no game yields an error.
	Games bool
	Notice
}

// Notice, if set, is given each thing that the user should know, though it stops nothing.
type Notice func(error)

// Tell gives it a message.
func (n Notice) Tell(id string, pairs ...any) {
	if n != nil {
		n(locale.Error(id, pairs...))
	}
}

// Items yields what the arguments hold, in order, reading no further than it is
// asked. Every argument yields a puzzle or an error, except a pack.yaml among other
// arguments. If the context ends, even during a read, the last item has its error.
func Items(ctx context.Context, args []string, options Options) iter.Seq[Item] {
	return func(yield func(Item) bool) { options.items(ctx, find(args, options).sources...)(yield) }
}

// Read yields what a text holds, under the given name. It never looks at the disk.
func Read(ctx context.Context, name string, r io.Reader, options Options) iter.Seq[Item] {
	return options.items(ctx, source{Item: Item{Input: name}, text: r})
}

// Folder yields the puzzles of a file system, as a folder of the given name.
func Folder(ctx context.Context, fsys fs.FS, name string) iter.Seq[Item] {
	var f finder
	f.folder(fsys, name, path.Join, nil)
	return f.items(ctx, f.sources...)
}

// Shipped yields the puzzles of one of the shipped packs. It never looks at the disk.
func Shipped(ctx context.Context, name string) iter.Seq[Item] {
	var f finder
	f.shipped(name)
	return f.items(ctx, f.sources...)
}

// ReadSketch reads the sketch that an argument gives: as a file, as standard input, or as its own text.
func ReadSketch(ctx context.Context, arg string, options Options) (sketch puzzle.Sketch, _ error) {
	item := Item{Input: Locate(arg)}
	r, done, err := OpenFile(ctx, item.Input, options)
	defer done()
	if item.Inline = err != nil && isText(arg); item.Inline {
		r = strings.NewReader(arg)
	} else if err != nil {
		return sketch, err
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
		item, r := s.Item, s.text
		if s.folder != nil && item.Err == nil {
			file := puzzle.OpenIn(s.folder, s.file)
			defer func() { _ = file.Close() }()
			r = file
		} else if r == nil && item.Err == nil {
			file, done, err := OpenFile(ctx, s.Input, o)
			defer done()
			r, item.Err = file, err
		}
		switch {
		case item.Err != nil:
			yield(item)
		case o.Games:
			record.Read(item.Name(), r, o.ReadOptions)(func(game record.Game, err error) bool {
				item.Puzzle.Position, item.Game, item.Err = game.Start, game, err
				return yield(item)
			})
			if item.Err == nil && item.Game.Moves == nil {
				yield(item.failed(puzzle.CodeEmpty, locale.Error("input.no-game")))
			}
		default:
			puzzle.Read(item.Name(), r, o.ReadOptions)(func(p puzzle.Puzzle, err error) bool {
				item.Puzzle, item.Err = p, err
				return yield(item)
			})
		}
	}
}
