package solver

import (
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// A threat is a move that would win if the opponent passed. With all the tiles down, that is a
// question about the same table with the other player to move. While tiles are in hand a pass
// leaves no valid position. There a direct threat, to complete a line, is read off the table,
// and a slower threat is a move that wins after more than half of the opponent's moves.

// Threats returns the quickest threats, of a win within n moves, that are made by
// the player who is not to move, and how many moves they need. Without any, it returns 0.
func (q *Inquiry) Threats(p puzzle.Position, n int) (threats []puzzle.Move, winIn int) {
	return q.threats(p, n, 0)
}

// Threatens reports whether [Inquiry.Threats] would find any, and is quicker.
func (q *Inquiry) Threatens(p puzzle.Position, n int) bool {
	_, winIn := q.threats(p, n, 1)
	return winIn > 0
}

// threats may stop at limit of them, if that is positive.
func (q *Inquiry) threats(p puzzle.Position, n, limit int) (threats []puzzle.Move, winIn int) {
	passed, canPass := tactics.Pass(p)
	for winIn = 1; winIn <= n; winIn++ {
		switch {
		case winIn == 1:
			threats = p.DirectThreats()
		case canPass:
			threats = q.SomeKeys(passed, winIn, limit)
		default:
			threats = q.keysOfMost(p, winIn, limit)
		}
		if puzzle.SortMoves(threats); len(threats) > 0 {
			return threats, winIn
		}
	}
	return nil, 0
}

// keysOfMost returns the moves that win within n after more than half of p's moves. Each
// of them wins after one of any half.
func (q *Inquiry) keysOfMost(p puzzle.Position, n, limit int) (found []puzzle.Move) {
	all, player := tactics.Steps(p), p.ToMove().Other()
	tried := map[puzzle.Move]bool{}
	for _, step := range all[:(len(all)+1)/2] {
		if !tactics.ToPlay(step.After, player) {
			continue
		}
		for _, key := range q.Keys(step.After, n) {
			if !tried[key] && q.isKeyOfMost(all, player, key, n) {
				if found = append(found, key); len(found) == limit {
					return found
				}
			}
			tried[key] = true
		}
	}
	return found
}

// isKeyOfMost reports whether a player's move wins within n after more than half of some steps.
func (q *Inquiry) isKeyOfMost(all []tactics.Step, player puzzle.Colour, move puzzle.Move, n int) bool {
	needed := len(all)/2 + 1
	for i := 0; 0 < needed && needed <= len(all)-i; i++ {
		if q.IsKey(all[i].After, player, move, n) {
			needed--
		}
	}
	return needed == 0
}

// IsKey reports whether a move is legal, a player's, and wins within n.
func (q *Inquiry) IsKey(p puzzle.Position, player puzzle.Colour, move puzzle.Move, n int) bool {
	next, illegal := p.Play(move)
	return illegal == nil && p.ToMove() == player && q.Wins(next, player, n-1)
}
