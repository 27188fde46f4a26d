package record

import (
	"crypto/sha256"
	"iter"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Store holds legal games under one set of rules. They must all be read before a run
// starts, since its pack records which games it came from.
type Store struct {
	Rules puzzle.Rules // those of the first game
	games []string     // their moves in notation, which is the smallest form
}

// Add adds a game, unless it has other rules than the first, or nothing is found that reaches its start.
func (s *Store) Add(game Game) error {
	rules := game.Start.Rules()
	if len(s.games) > 0 && rules != s.Rules {
		return locale.Error("record.other-rules", "rules", inWords(rules), "first", inWords(s.Rules))
	}
	moves, err := fromEmptyTable(game)
	if err != nil {
		return err
	}
	s.Rules, s.games = rules, append(s.games, text.Join(fromOrigin(moves), " "))
	return nil
}

func inWords(rules puzzle.Rules) error {
	words := locale.Error("record." + rules.Variant.String())
	if rules.TileSet != (puzzle.TileSet{}) {
		words = locale.Error("record.with-tiles", "rules", words, "tiles", rules.TileSet)
	}
	if rules.LoneTile != puzzle.LoneTileNow {
		words = locale.Error("record.with-reading", "rules", words, "reading", rules.LoneTile)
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
		return nil, locale.Error("record.unreached")
	}
	empty, _ := game.Start.Rules().Position(puzzle.Blue, nil) // an empty table is valid
	reached, err := empty.Play(opening...)
	there, _ := reached.Bounds()
	here, _ := game.Start.Bounds()
	return append(opening, puzzle.Symmetry{Shift: there.Sub(here)}.Moves(game.Moves)...), err
}

// Count returns the number of games.
func (s *Store) Count() int { return len(s.games) }

// Digest returns a hash of the games, however they were spelt.
func (s *Store) Digest() []byte {
	digest := sha256.Sum256([]byte(strings.Join(s.games, " \n") + " \n")) // packs store it, so it is frozen
	return digest[:]
}

// All yields the games in order, each from the empty table, with its first tile on a1.
func (s *Store) All() iter.Seq[[]puzzle.Move] {
	return func(yield func([]puzzle.Move) bool) {
		for _, game := range s.games {
			if moves, _ := puzzle.ParseMoves(game); !yield(moves) { // Add wrote them
				return
			}
		}
	}
}
