package pack

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"iter"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Games yields the games of the files that the arguments name, as ReadGames does.
func Games(ctx context.Context, args []string, options Options, rules record.Options) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		s := stream{ctx: ctx, options: options, yield: yield}
		for _, name := range Expand(args) {
			if !s.stopped {
				s.gameFile(name, rules)
			}
		}
	}
}

// ReadGames yields an item for each game of a text. A text with no game yields an error.
func ReadGames(ctx context.Context, name string, r io.Reader, options record.Options) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		s := stream{ctx: ctx, yield: yield}
		s.games(name, r, options)
	}
}

func (s *stream) gameFile(name string, options record.Options) {
	file, done, err := OpenFile(s.ctx, name, s.options)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		s.fail(Item{Input: name}, CodeNotFound, locale.Error("input.no-file"))
	case err != nil:
		s.fail(Item{Input: name}, puzzle.CodeUnreadable, err)
	default:
		defer done()
		s.games(name, file, options)
	}
}

func (s *stream) games(name string, r io.Reader, options record.Options) {
	item := Item{Input: name}
	for item.Game, item.Err = range record.Read(item.Name(), r, options) {
		item.Index++
		item.Puzzle = puzzle.Puzzle{Position: item.Game.Start, Solution: item.Game.Moves}
		if s.send(item); s.stopped {
			return
		}
	}
	if item.Index == 0 {
		s.fail(item, puzzle.CodeEmpty, locale.Error("input.no-game"))
	}
}
