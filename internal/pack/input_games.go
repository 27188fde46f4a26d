package pack

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"iter"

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

// ReadGames yields an item for each game of a text. Its Position is where the game
// starts, and its Solution holds the moves. A text with no game yields an error.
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
		s.fail(Item{Input: name}, CodeNotFound, errors.New("there is no such file"))
	case err != nil:
		s.fail(Item{Input: name}, puzzle.CodeUnreadable, err)
	default:
		defer done()
		s.games(name, file, options)
	}
}

func (s *stream) games(name string, r io.Reader, options record.Options) {
	item, before := Item{Input: name}, s.sent
	s.sendAll(item, func(yield func(puzzle.Puzzle, error) bool) {
		for game, err := range record.Read(item.Name(), r, options) {
			if !yield(puzzle.Puzzle{Position: game.Start, Solution: game.Moves}, err) {
				return
			}
		}
	})
	if s.sent == before {
		s.fail(item, puzzle.CodeEmpty, errors.New("it holds no game: write one as its moves, such as a1 b2 b1 c1"))
	}
}
