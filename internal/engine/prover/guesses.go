package prover

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/engine/board"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// guesses suggests a few moves to try before a formula is solved. A guess need not
// be legal, and a wrong one costs only time: no verdict rests on the guesses running out.
type guesses struct {
	// killers holds the moves that last worked, for each side and number of moves left.
	killers [2][puzzle.MaxWinIn + 1][killersKept]board.Move
}

const killersKept = 4

func (g *guesses) killersOf(attacking bool, n int) *[killersKept]board.Move {
	if attacking {
		return &g.killers[0][n]
	}
	return &g.killers[1][n]
}

func (g *guesses) remember(move board.Move, attacking bool, n int) {
	killers := g.killersOf(attacking, n)
	last := slices.Index(killers[:killersKept-1], move)
	if last < 0 {
		last = killersKept - 1
	}
	copy(killers[1:last+1], killers[:last])
	killers[0] = move
}

func (g *guesses) latestAttack(n int) board.Move { return g.killersOf(true, n)[0] }

func (g *guesses) attacks(n int) [killersKept]board.Move { return *g.killersOf(true, n) }

func (g *guesses) defences(b *board.Board, n int) (moves [1 + killersKept]board.Move) {
	moves[0] = bestBlock(b, n)
	copy(moves[1:], g.killersOf(false, n)[:])
	return moves
}
