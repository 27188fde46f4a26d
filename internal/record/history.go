package record

import (
	"crypto/sha256"
	"math/rand/v2"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

const (
	attempts      = 12 // fresh starts
	movesTakenOff = 10 // moves of tiles taken back in one attempt
)

// Careful returns a game that reaches p, up to shift, in which nobody ever had a
// win in 1 and passed it up. The same position always gives the same game.
// The search is bounded, so "not found" does not prove that no game exists.
func Careful(p puzzle.Position) (game []puzzle.Move, found bool) { return find(p, true) }

// Any returns a careful game if it finds one, and else any legal game.
func Any(p puzzle.Position) (game []puzzle.Move, found bool) {
	if game, found = Careful(p); found {
		return game, true
	}
	return find(p, false)
}

// search is the search for one game.
type search struct {
	random  *rand.Rand
	careful bool
}

func find(p puzzle.Position, careful bool) ([]puzzle.Move, bool) {
	if len(p.Tiles()) == 0 {
		return nil, false
	}
	p, _ = p.Crop()
	s := search{rand.New(rand.NewChaCha8(sha256.Sum256([]byte(p.String())))), careful}
	for range attempts {
		if game, found := s.attempt(p); found {
			return fromOrigin(game), true
		}
		if p.Placing() {
			break // the search for an order of laying leaves little to chance
		}
	}
	return nil, false
}

func (s search) attempt(p puzzle.Position) ([]puzzle.Move, bool) {
	var tail []puzzle.Move
	for range movesTakenOff {
		if laid, found := s.layingOrder(p); found {
			return append(laid, tail...), true
		}
		if p.Placing() {
			break
		}
		earlier, move, found := s.takeBack(p)
		if !found {
			break
		}
		p, tail = earlier, slices.Insert(tail, 0, move)
	}
	return nil, false
}

// admits reports whether a position may come before the last one of the game.
func (s search) admits(p puzzle.Position) bool {
	_, finished := p.Winner()
	return !finished && (!s.careful || !p.CanWinNow())
}

// fromOrigin returns a game shifted so that its first tile lies on a1.
func fromOrigin(game []puzzle.Move) []puzzle.Move {
	moves := make([]puzzle.Move, len(game))
	for i, move := range game {
		moves[i] = move.Shift(puzzle.Cell{Col: -game[0].To.Col, Row: -game[0].To.Row})
	}
	return moves
}
