package formula

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/engine/board"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// space names the moves of the chooser, the player to move, as a piece and a target.
type space struct {
	*board.Board
	chooser puzzle.Colour
	placing bool

	cells    []board.Cell // by target; the first stands for inPlace
	landings targets      // the targets that are cells
	every    term         // holds every legal move
	mains    []board.Tiles
	buffer   board.GroupBuffer
}

func (s *space) reset(b *board.Board) {
	s.Board, s.chooser, s.placing = b, b.ToMove(), b.Placing()
	s.mains = b.Mains(&s.buffer)
	var reach board.Tiles
	var movable pieces
	var turns targets
	for _, main := range s.mains {
		tiles, mayTurn := board.Movable(s.chooser, main)
		reach, movable = reach|main, movable|pieces(tiles)
		if mayTurn && tiles&b.Turnable() != 0 {
			turns = target(inPlace)
		}
	}
	s.cells = b.AppendLandings(append(s.cells[:0], 0), reach)
	s.landings = firstTargets(len(s.cells)).without(target(inPlace))
	if s.placing {
		s.every = term{pieces(b.Ways(s.chooser)), s.landings}
	} else {
		s.every = term{movable, s.landings.or(turns)}
	}
}

// allowed is the rule of movement: it returns the pieces that may go to a target.
func (s *space) allowed(to int) pieces {
	if s.placing {
		return s.every.pieces
	}
	var tiles board.Tiles
	for _, main := range s.mains {
		movable, mayTurn := board.Movable(s.chooser, main)
		if to != inPlace {
			tiles |= movable.ThatReach(s.Touching(s.cells[to]) & main)
		} else if mayTurn {
			tiles |= movable & s.Turnable()
		}
	}
	return pieces(tiles)
}

// at returns the target of a cell, or no target if nothing can land there.
func (s *space) at(cell board.Cell) targets {
	if i := slices.Index(s.cells, cell); i > 0 {
		return target(i)
	}
	return targets{}
}

// beside returns the targets that touch a cell.
func (s *space) beside(cell board.Cell) targets {
	var near targets
	for i := 1; i < len(s.cells); i++ {
		if s.cells[i].Touches(cell) {
			near = near.or(target(i))
		}
	}
	return near
}

// lifting returns the pieces that are among some tiles on the table.
func (s *space) lifting(tiles board.Tiles) pieces {
	if s.placing {
		return 0
	}
	return s.every.pieces & pieces(tiles)
}

// marking returns the pieces that count towards a player's lines in a direction.
func (s *space) marking(player puzzle.Colour, along board.Direction) pieces {
	switch {
	case !s.placing:
		return s.lifting(s.Marking(player, along))
	case s.Advanced() || player == s.chooser:
		return s.every.pieces & pieces(board.WaysShowing(along))
	}
	return 0
}

// laysNext reports whether a player still has a tile in hand after the chooser's move.
func (s *space) laysNext(player puzzle.Colour) bool {
	if player == s.chooser {
		return s.InHand(player) > 1
	}
	return s.InHand(player) > 0
}

func (s *space) move(piece, to int) board.Move {
	if s.placing {
		return board.Move{To: s.cells[to], Strokes: puzzle.Strokes(piece)}
	}
	from := s.CellOf(board.Tile(piece))
	if to == inPlace {
		return board.Move{From: from, To: from}
	}
	return board.Move{From: from, To: s.cells[to]}
}

// term returns the term that holds just one legal move.
func (s *space) term(move board.Move) term {
	switch move.From {
	case 0:
		return term{1 << move.Strokes, s.at(move.To)}
	case move.To:
		return term{pieces(s.On(move.From)), target(inPlace)}
	}
	return term{pieces(s.On(move.From)), s.at(move.To)}
}
