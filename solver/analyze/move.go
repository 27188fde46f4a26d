package analyze

import (
	"math/bits"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// move is a move of the main line, with what it does to the lines. A set of directions
// is held as the strokes that run along them.
type move struct {
	tactics.Step
	tile    puzzle.Tile   // as it lies after the move
	threats []puzzle.Move // the direct threats that it leaves
	faced   []puzzle.Move // those that it was made in the face of

	// The directions in which the tile comes to lie in one of the mover's…
	threes, openThrees, fours, openFours puzzle.Strokes
	between                              puzzle.Strokes // or between two tiles that count
	// The directions in which it blocks one of the opponent's…
	blockedThrees, blockedOpenThrees puzzle.Strokes // a blocked four counts among the threes
	// The directions in which it was lifted out of one of the mover's threes or fours.
	left puzzle.Strokes
}

func describe(step tactics.Step) move {
	m := move{Step: step, threats: step.Threats(), faced: step.Before.DirectThreats()}
	m.tile, _ = step.After.At(step.Move.To)
	was, _ := step.Before.At(step.Move.From)
	before, after, mover := tactics.Of(step.Before), tactics.Of(step.After), step.Before.ToMove()
	for direction := range tactics.DirectionCount {
		mark := func(set *puzzle.Strokes, holds bool) {
			if holds {
				*set |= 1 << direction
			}
		}
		keptInTurning := m.turns() && tactics.Counts(was, mover, direction)
		if own := after.Strip(step.Move.To, direction, mover); tactics.Counts(m.tile, mover, direction) && !keptInTurning {
			four := own.Tally().From(4) > 0
			mark(&m.fours, four)
			mark(&m.openFours, own.Open(4))
			mark(&m.threes, !four && own.Tally().From(3) > 0)
			mark(&m.openThrees, !four && own.Open(3))
			mark(&m.between, own.Between())
		}
		if theirs := before.Strip(step.Move.To, direction, mover.Other()); !tactics.Counts(m.tile, mover.Other(), direction) {
			mark(&m.blockedThrees, theirs.Tally().From(3) > 0)
			mark(&m.blockedOpenThrees, !m.turns() && theirs.With(true).Open(4))
		}
		if step.Move.Lifts() && !alongside(step.Move.From, step.Move.To, 1<<direction) {
			mark(&m.left, before.Strip(step.Move.From, direction, mover).Tally().From(3) > 0)
		}
	}
	return m
}

func (m move) forcing() bool      { return len(m.threats) > 0 }
func (m move) doubleThreat() bool { return len(tactics.Cells(m.threats)) > 1 }
func (m move) turns() bool        { return tactics.TurnsTile(m.Before, m.Move) }

// blocks reports whether the tile takes a cell on which the opponent could have
// completed a line, or made an open four.
func (m move) blocks() bool {
	return m.blockedOpenThrees != 0 || slices.Contains(tactics.Cells(m.faced), m.Move.To)
}

func (m move) blocksAndAttacks() bool { return m.blocks() && (m.forcing() || m.openThrees != 0) }

func (m move) fork() bool {
	var directions puzzle.Strokes
	for _, threat := range m.threats {
		directions |= m.After.Completes(m.tile.Colour, threat)
	}
	return several(directions) && m.doubleThreat()
}

// strands reports whether the move splits the table, and cuts off a tile of the opponent.
func (m move) strands() bool {
	opponent := m.tile.Colour.Other()
	return m.Move.Lifts() && !m.Before.Split() && len(tactics.Stranded(m.After, opponent)) > 0
}

func several(directions puzzle.Strokes) bool { return bits.OnesCount(uint(directions)) > 1 }

// alongside reports whether two cells lie in one window, in any of some directions.
func alongside(a, b puzzle.Cell, directions puzzle.Strokes) bool {
	for direction := range puzzle.Directions {
		for away := 1 - tactics.Length; away < tactics.Length && directions>>direction&1 != 0; away++ {
			if a.Along(direction, away) == b {
				return true
			}
		}
	}
	return false
}
