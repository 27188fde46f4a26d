package record

import (
	"bufio"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash"
	"io"
	"iter"
	"os"

	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Store holds legal games. They must all be read before a run starts, since its pack
// records which games it came from; they wait in a temporary file, and not in memory.
type Store struct {
	options Options
	rules   puzzle.Rules // those of the first game
	file    *os.File
	writer  *bufio.Writer
	digest  hash.Hash
	count   int
}

// NewStore returns an empty store. What the options leave open, the first game settles.
func NewStore(options Options) (*Store, error) {
	file, err := os.CreateTemp("", "fivefive-games-")
	if err != nil {
		return nil, err
	}
	_ = os.Remove(file.Name()) // where that works on an open file, not even a crash leaves it behind
	digest := sha256.New()
	return &Store{options: options, file: file, writer: bufio.NewWriter(io.MultiWriter(file, digest)), digest: digest}, nil
}

// Close frees the store.
func (s *Store) Close() {
	_ = s.file.Close()
	_ = os.Remove(s.file.Name())
}

// Read adds the games of a text, and calls refuse for each record that is not a legal game.
func (s *Store) Read(ctx context.Context, name string, r io.Reader, refuse func(error)) error {
	for game, err := range Read(name, r, s.options) {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			refuse(err)
		} else if err := s.add(game); err != nil {
			refuse(fmt.Errorf("%s:%d: %w", name, game.Line, err))
		}
	}
	return s.writer.Flush()
}

func (s *Store) add(game Game) error {
	rules := game.Start.Rules()
	if s.count > 0 && rules != s.rules {
		return fmt.Errorf("the game is played under %s, but the first one under %s: a pack has one set of rules",
			inWords(rules), inWords(s.rules))
	}
	moves, err := fromEmptyTable(game)
	if err != nil {
		return err
	}
	s.rules = rules
	s.count++
	for _, move := range FromOrigin(moves) {
		_, _ = s.writer.WriteString(move.String() + " ") // the writer keeps a failure for Flush
	}
	_ = s.writer.WriteByte('\n')
	return nil
}

func inWords(rules puzzle.Rules) string {
	words := fmt.Sprintf("the %v rule", rules.Variant)
	if rules.TileSet != (puzzle.TileSet{}) {
		words += fmt.Sprintf(", tiles %v", rules.TileSet)
	}
	if rules.LoneTile != puzzle.LoneTileNow {
		words += fmt.Sprintf(", lone tile %v", rules.LoneTile)
	}
	return words
}

// fromEmptyTable returns a game's moves, led by some that reach its start.
func fromEmptyTable(game Game) ([]puzzle.Move, error) {
	if len(game.Start.Tiles()) == 0 {
		return game.Moves, nil
	}
	opening, found := Any(game.Start)
	if !found {
		return nil, errors.New("no game was found that reaches its starting position")
	}
	empty, err := game.Start.Rules().Position(puzzle.Blue, nil)
	if err != nil {
		return nil, err
	}
	reached, err := empty.Play(opening...)
	there, _ := reached.Bounds()
	here, _ := game.Start.Bounds()
	for _, move := range game.Moves {
		opening = append(opening, shifted(move, puzzle.Cell{Col: there.Col - here.Col, Row: there.Row - here.Row}))
	}
	return opening, err
}

// Count returns the number of games.
func (s *Store) Count() int { return s.count }

// Rules returns the rules of the games, of which there must be one at least.
func (s *Store) Rules() puzzle.Rules { return s.rules }

// Digest returns a hash of the games, however they were spelt.
func (s *Store) Digest() []byte { return s.digest.Sum(nil) }

// All yields the games in order, each from the empty table, with its first tile on a1.
func (s *Store) All() iter.Seq2[[]puzzle.Move, error] {
	return func(yield func([]puzzle.Move, error) bool) {
		if _, err := s.file.Seek(0, io.SeekStart); err != nil {
			yield(nil, err)
			return
		}
		for line, err := range text.Lines(s.file) {
			var game []puzzle.Move
			if err == nil {
				game, err = puzzle.ParseMoves(line.Text)
			}
			if !yield(game, err) || err != nil {
				return
			}
		}
	}
}
