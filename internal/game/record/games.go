// Package record reads people's games, one list of moves a line.
package record

import (
	"bufio"
	"context"
	"crypto/sha256"
	"fmt"
	"hash"
	"io"
	"iter"
	"os"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/base/text"
	"github.com/fivefive-puzzles/fivefive/internal/game/retro"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Store holds legal games. They must all be read before a run starts, since its pack
// records which games it came from; they wait in a temporary file, and not in memory.
type Store struct {
	variant *puzzle.Variant
	tiles   puzzle.TileSet
	file    *os.File
	writer  *bufio.Writer
	digest  hash.Hash
	count   int
}

// New returns an empty store. If variant is nil, the first game settles it.
func New(variant *puzzle.Variant, tiles puzzle.TileSet) (*Store, error) {
	file, err := os.CreateTemp("", "fivefive-games-")
	if err != nil {
		return nil, err
	}
	_ = os.Remove(file.Name()) // where that works on an open file, not even a crash leaves it behind
	digest := sha256.New()
	return &Store{variant: variant, tiles: tiles, file: file, writer: bufio.NewWriter(io.MultiWriter(file, digest)), digest: digest}, nil
}

// Close frees the store.
func (s *Store) Close() {
	_ = s.file.Close()
	_ = os.Remove(s.file.Name())
}

// Read adds the games of a text, and calls refuse for each line that is not a legal
// game. Blank lines and comments after # are passed over.
func (s *Store) Read(ctx context.Context, name string, r io.Reader, refuse func(error)) error {
	for line, err := range text.Lines(r) {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err == nil {
			err = s.add(line.Text)
		}
		if err != nil {
			refuse(fmt.Errorf("%s:%d: %w", name, line.Number, err))
		}
	}
	return s.writer.Flush()
}

func (s *Store) add(line string) error {
	line, _, _ = strings.Cut(text.Plain(line), "#")
	if strings.TrimSpace(line) == "" {
		return nil
	}
	written, err := puzzle.ParseMoves(line)
	if err != nil || len(written) == 0 {
		return err
	}
	variant := variantOf(written)
	if s.variant != nil {
		variant = *s.variant
	}
	if err := s.replay(variant, written); err != nil {
		return err
	}
	s.variant = &variant
	s.count++
	for _, move := range retro.FromOrigin(written) {
		_, _ = s.writer.WriteString(move.String() + " ") // the writer keeps a failure for Flush
	}
	_ = s.writer.WriteByte('\n')
	return nil
}

func variantOf(game []puzzle.Move) puzzle.Variant {
	if slices.ContainsFunc(game, func(move puzzle.Move) bool { return move.Strokes != 0 }) {
		return puzzle.Advanced
	}
	return puzzle.Simple
}

// replay tests a game in the coordinates that it is written in, so that an error
// names the user's own cells. Its first tile may lie anywhere.
func (s *Store) replay(variant puzzle.Variant, game []puzzle.Move) error {
	p, err := puzzle.NewPosition(variant, puzzle.Blue, nil, s.tiles)
	for i := 0; i < len(game) && err == nil; i++ {
		if i == 0 {
			p, err = p.Play(retro.FromOrigin(game[:1])...)
			p = p.Shift(game[0].To)
		} else {
			p, err = p.Play(game[i])
		}
		if err != nil {
			err = fmt.Errorf("move %d of the game: %w", i+1, err)
		}
	}
	return err
}

// Count returns the number of games.
func (s *Store) Count() int { return s.count }

// Variant returns the rule of the games, of which there must be one at least.
func (s *Store) Variant() puzzle.Variant { return *s.variant }

// Digest returns a hash of the games, however they were spelt.
func (s *Store) Digest() []byte { return s.digest.Sum(nil) }

// All yields the games in order, each with its first tile on a1.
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
