package search

import (
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// space names the moves of the chooser, the player to move, as a piece and a target.
//
// A set of targets is one word, which holds 63 cells. The rare table that has more
// landings is taken a page of them at a time.
type space struct {
	*board
	chooser puzzle.Colour
	placing bool

	allCells []cellID
	page     int
	cells    []cellID       // by target; the first stands for inPlace
	index    [1 << 10]uint8 // the target of a cell, by cellHash; 0 if there is none
	landings targets        // the targets that are cells
	every    family         // holds every legal move
	mains    []tileMask
	buffer   groupBuffer

	beside    besides
	hasBeside bool
	// loud holds the loudStrokes of the targets that are heard.
	loud  [maxTargets]puzzle.Strokes
	heard targets
}

// besides holds the targets that touch each tile.
type besides [maxPieces]targets

const pageSize = maxTargets - 1

func (s *space) reset(b *board, page int) {
	s.board, s.chooser, s.placing, s.page, s.hasBeside = b, b.toMove, b.isPlacing(), page, false
	s.heard, s.mains = 0, b.mainGroups(&s.buffer)
	var reach tileMask
	var movable pieces
	var turns targets
	for _, main := range s.mains {
		tiles, mayTurn := movableBy(s.chooser, main)
		reach, movable = reach|main, movable|pieces(tiles)
		if mayTurn && tiles&b.turnable() != 0 && page == 0 {
			turns = inPlace
		}
	}
	for _, cell := range s.cells {
		s.index[cellHash(cell)] = 0
	}
	s.allCells = b.appendLandings(append(s.allCells[:0], 0), reach)
	s.cells = s.allCells[page*pageSize : min(len(s.allCells), page*pageSize+maxTargets)]
	for i, cell := range s.cells[1:] {
		s.index[cellHash(cell)] = uint8(i + 1)
	}
	s.landings = (target(len(s.cells)-1)<<1 - 1) &^ inPlace
	if s.placing {
		s.every = family{pieces(b.waysOf(s.chooser)), s.landings}
	} else {
		s.every = family{movable, s.landings | turns}
	}
}

// spend counts some work, which is dearer once there are groups to follow.
func (s *space) spend(placing, moving int64) {
	if s.placing {
		moving = placing
	}
	s.work += moving
}

func (s *space) isLastPage() bool { return len(s.allCells) <= s.page*pageSize+maxTargets }

// cellHash differs for all the cells of any square of 32 by 32.
func cellHash(cell cellID) int { return int(cell>>3&0x3e0 | cell&31) }

// at returns the target of a cell, or no target if nothing can land there.
func (s *space) at(cell cellID) targets {
	i := int(s.index[cellHash(cell)])
	if i != 0 && s.cells[i] != cell {
		for i = len(s.cells) - 1; i > 0 && s.cells[i] != cell; {
			i--
		}
	}
	return target(i) &^ inPlace
}

// around returns the targets that touch a cell.
func (s *space) around(cell cellID) (near targets) {
	for along := range direction(directions) {
		near |= s.at(cell+along.step()) | s.at(cell-along.step())
	}
	return near
}

func (s *space) besideTiles() *besides {
	if !s.hasBeside {
		s.beside, s.hasBeside = besides{}, true
		for i, cell := range s.cells[1:] {
			for left := s.touching(cell); left != 0; left &= left - 1 {
				s.beside[left.first()] |= target(i + 1)
			}
		}
	}
	return &s.beside
}

// touching returns the targets that touch at least one of some tiles, and at least two.
func (b *besides) touching(tiles tileMask) (once, twice targets) {
	for left := tiles; left != 0; left &= left - 1 {
		near := b[left.first()]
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
		movable, mayTurn := movableBy(s.chooser, main)
		once, twice := beside.touching(main)
		moves.add(family{pieces(movable &^ main), once})
		for tile := range (movable & main).all() {
			moves.add(family{pieces(tile.mask()), once&^beside[tile] | twice})
		}
		if mayTurn {
			moves.add(family{pieces(movable & s.turnable()), s.every.targets & inPlace})
		}
	}
	return moves
}

// lifting returns the pieces that are among some tiles on the table.
func (s *space) lifting(tiles tileMask) pieces {
	if s.placing {
		return 0
	}
	return s.every.pieces & pieces(tiles)
}

// marking returns the pieces that count towards a player's lines in a direction.
func (s *space) marking(player puzzle.Colour, along direction) pieces {
	switch {
	case !s.placing:
		return s.lifting(s.marksOf(player, along))
	case s.advanced || player == s.chooser:
		return s.every.pieces & pieces(waysShowing(along))
	}
	return 0
}

// laysNext reports whether a player still has a tile in hand after the chooser's move.
func (s *space) laysNext(player puzzle.Colour) bool {
	if player == s.chooser {
		return s.handSize(player) > 1
	}
	return s.handSize(player) > 0
}

func (s *space) move(piece, to int) boardMove {
	if s.placing {
		return boardMove{To: s.cells[to], Strokes: puzzle.Strokes(piece)}
	}
	from := s.cellOf(tileID(piece))
	if target(to) == inPlace {
		return boardMove{From: from, To: from}
	}
	return boardMove{From: from, To: s.cells[to]}
}

// familyOf returns the family that holds just one move, which may come from another position.
func (s *space) familyOf(move boardMove) family {
	switch {
	case s.placing != (move.From == 0):
		return family{}
	case s.placing:
		return family{1 << move.Strokes, s.at(move.To)}
	case move.From == move.To:
		return family{pieces(s.tileOn(move.From)), inPlace}
	}
	return family{pieces(s.tileOn(move.From)), s.at(move.To)}
}
