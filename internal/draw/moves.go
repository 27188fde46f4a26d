package draw

import (
	"strconv"
	"strings"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Moves writes moves from a position, numbering those of the player to move:
// "1. c6 f3 2. c5 c2 3. c7". A double move takes two numbers when it is the
// attacker's ("1. a1-c3 2. b1-d4"), and none when it is the defender's.
func Moves(p puzzle.Position, moves []puzzle.Move) string {
	return MovesFrom(p, p.ToMove(), 0, moves)
}

// MovesFrom is Moves for play that goes on after the attacker has made
// some moves. If the defender is to move, it starts like "1… f3 2. c5".
func MovesFrom(p puzzle.Position, attacker puzzle.Colour, played int, moves []puzzle.Move) string {
	return strings.Join(NumberedMoves(p, attacker, played, moves), " ")
}

// NumberedMoves returns what MovesFrom writes in pieces, each a number with its moves, for
// text that is to be wrapped. The moves must be legal.
func NumberedMoves(p puzzle.Position, attacker puzzle.Colour, played int, moves []puzzle.Move) (turns []string) {
	for _, move := range moves {
		switch {
		case p.ToMove() == attacker:
			played++
			turns = append(turns, strconv.Itoa(played)+". "+move.String())
		case len(turns) == 0:
			turns = append(turns, strconv.Itoa(max(played, 1))+"… "+move.String())
		default:
			turns[len(turns)-1] += " " + move.String()
		}
		p, _ = p.Play(move)
	}
	return turns
}
