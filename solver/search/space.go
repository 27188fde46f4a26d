package search

import (
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// space names the moves of the chooser, the player to move, as a piece and a target.
//
// A set of targets is one word, which holds 63 cells. The rare table that has more
// landings is taken a page of them at a time.
type space struct {
	*Board
	chooser puzzle.Colour
	placing bool

	allCells []Cell
	page     int
	cells    []Cell         // by target; the first stands for inPlace
	index    [1 << 10]uint8 // the target of a cell, by cellHash; 0 if there is none
	landings targets        // the targets that are cells
	every    term           // holds every legal move
	mains    []Tiles
	buffer   GroupBuffer

	beside    besides
	hasBeside bool
}

// besides holds the targets that touch each tile.
type besides [maxPieces]targets

const pageSize = maxTargets - 1

func (s *space) reset(b *Board, page int) {
	s.Board, s.chooser, s.placing, s.page, s.hasBeside = b, b.ToMove(), b.Placing(), page, false
	s.mains = b.Mains(&s.buffer)
	var reach Tiles
	var movable pieces
	var turns targets
	for _, main := range s.mains {
		tiles, mayTurn := Movable(s.chooser, main)
		reach, movable = reach|main, movable|pieces(tiles)
		if mayTurn && tiles&b.Turnable() != 0 && page == 0 {
			turns = inPlace
		}
	}
	for _, cell := range s.cells {
		s.index[cellHash(cell)] = 0
	}
	s.allCells = b.AppendLandings(append(s.allCells[:0], 0), reach)
	s.cells = s.allCells[page*pageSize : min(len(s.allCells), page*pageSize+maxTargets)]
	for i, cell := range s.cells[1:] {
		s.index[cellHash(cell)] = uint8(i + 1)
	}
	s.landings = (target(len(s.cells)-1)<<1 - 1) &^ inPlace
	if s.placing {
		s.every = term{pieces(b.Ways(s.chooser)), s.landings}
	} else {
		s.every = term{movable, s.landings | turns}
	}
}

func (s *space) isLastPage() bool { return len(s.allCells) <= s.page*pageSize+maxTargets }

// cellHash differs for all the cells of any square of 32 by 32.
func cellHash(cell Cell) int { return int(cell>>3&0x3e0 | cell&31) }

// at returns the target of a cell, or no target if nothing can land there.
func (s *space) at(cell Cell) targets {
	i := int(s.index[cellHash(cell)])
	if i != 0 && s.cells[i] != cell {
		for i = len(s.cells) - 1; i > 0 && s.cells[i] != cell; {
			i--
		}
	}
	return target(i) &^ inPlace
}

// around returns the targets that touch a cell.
func (s *space) around(cell Cell) (near targets) {
	for along := range Direction(Directions) {
		near |= s.at(cell+along.Step()) | s.at(cell-along.Step())
	}
	return near
}

func (s *space) besideTiles() *besides {
	if !s.hasBeside {
		s.beside, s.hasBeside = besides{}, true
		for i, cell := range s.cells[1:] {
			for left := s.Touching(cell); left != 0; left &= left - 1 {
				s.beside[left.First()] |= target(i + 1)
			}
		}
	}
	return &s.beside
}

// touching returns the targets that touch at least one of some tiles, and at least two.
func (b *besides) touching(tiles Tiles) (once, twice targets) {
	for left := tiles; left != 0; left &= left - 1 {
		near := b[left.First()]
		once, twice = once|near, twice|once&near
	}
	return once, twice
}

// legal is the rule of movement: it returns the legal moves.
func (s *space) legal() (moves moveSet) {
	if s.placing {
		moves.add(s.every)
		return moves
	}
	beside := s.besideTiles()
	for _, main := range s.mains {
		movable, mayTurn := Movable(s.chooser, main)
		once, twice := beside.touching(main)
		moves.add(term{pieces(movable &^ main), once})
		for tile := range (movable & main).All() {
			moves.add(term{pieces(tile.Set()), once&^beside[tile] | twice})
		}
		if mayTurn {
			moves.add(term{pieces(movable & s.Turnable()), s.every.targets & inPlace})
		}
	}
	return moves
}

// lifting returns the pieces that are among some tiles on the table.
func (s *space) lifting(tiles Tiles) pieces {
	if s.placing {
		return 0
	}
	return s.every.pieces & pieces(tiles)
}

// marking returns the pieces that count towards a player's lines in a direction.
func (s *space) marking(player puzzle.Colour, along Direction) pieces {
	switch {
	case !s.placing:
		return s.lifting(s.Marking(player, along))
	case s.Advanced() || player == s.chooser:
		return s.every.pieces & pieces(WaysShowing(along))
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

func (s *space) move(piece, to int) Move {
	if s.placing {
		return Move{To: s.cells[to], Strokes: puzzle.Strokes(piece)}
	}
	from := s.CellOf(Tile(piece))
	if target(to) == inPlace {
		return Move{From: from, To: from}
	}
	return Move{From: from, To: s.cells[to]}
}

// term returns the term that holds just one move, which may come from another position.
func (s *space) term(move Move) term {
	switch {
	case s.placing != (move.From == 0):
		return term{}
	case s.placing:
		return term{1 << move.Strokes, s.at(move.To)}
	case move.From == move.To:
		return term{pieces(s.On(move.From)), inPlace}
	}
	return term{pieces(s.On(move.From)), s.at(move.To)}
}
