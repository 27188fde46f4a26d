package search

import "github.com/fivefive-puzzles/fivefive/puzzle"

// freeTiles finds the defender's tiles that can be played harmlessly after the attacker's second move.
type freeTiles struct {
	*sequel
	reach targets // the landings that touch the main group, whatever that move lifts
}

// freeBeside starts from the tiles that stay in the majority, but for the one that the second move lifts.
func (s *sequel) freeBeside(core, movers tileMask) freeTiles {
	reach, twice := s.near.touching(core)
	if s.waysLeft() == 0 && core&movers != 0 {
		reach, _ = s.near.touching(core &^ movers)
	}
	return freeTiles{s, (reach | twice) & s.landings &^ s.at(s.reply.To)}
}

// any returns those of some targets at which a defender with no stranded tile has a free one.
func (f *freeTiles) any(wanted targets) (found targets) {
	defender := f.chooser.Other()
	for way := range f.waysOf(defender).all() {
		if f.hasQuietCells(way, f.reach) {
			return wanted
		}
	}
	if f.handSize(defender) > 0 {
		return 0
	}
	for left := owned(defender); left != 0 && wanted&^found != 0; left &= left - 1 {
		tile := left.first()
		if more := wanted &^ f.parry.onFour[tile] &^ f.parry.onThree[tile]; more&^found != 0 && f.leaves(tile) {
			found |= more
		}
	}
	return found
}

// stranded returns those of some targets at which each part of the table that a lift may
// strand has a free tile, if it has a tile of the defender's. A part is stranded whole or not at all.
func (f *freeTiles) stranded(l lift, wanted targets) targets {
	defenders := owned(f.chooser.Other())
	for outside := f.rest &^ l.group &^ l.movers; outside&defenders != 0 && wanted != 0; {
		part := f.groupOf(outside)
		if outside &^= part; part&defenders == 0 {
			continue
		}
		var found targets
		for left := part & defenders; left != 0 && wanted&^found != 0; left &= left - 1 {
			tile := left.first()
			if more := wanted &^ f.opening(tile, l); more&^found != 0 && f.hasQuietCells(f.strokesOf(tile), f.reach) {
				found |= more
			}
		}
		wanted &= found
	}
	return wanted
}

// opening returns the targets at which a tile may leave the gap of a four that a lift
// makes, or that the tile itself makes by a block.
func (f *freeTiles) opening(tile tileID, l lift) targets {
	at := f.parry.onFour[tile]
	for i := range f.parry.blocked {
		b := &f.parry.blocked[i]
		if b.blocker != tile.mask() {
			continue
		}
		if b.holders != 0 && l.turns || b.holders == 0 && f.mayMark(b, l.movers) {
			at |= b.at
			continue
		}
		for j := range f.parry.threes {
			if t := &f.parry.threes[j]; t.has(b.holes[0]) || t.has(b.holes[1]) {
				at |= b.at & t.at
			}
		}
	}
	return at
}

// taking returns those of some targets at which the defender can take away a mark of
// every four that is made when a three gets its fourth mark on a hole. That tile blocks
// no other three through the hole, as two lines share only one cell.
func (f *freeTiles) taking(t *three, hole cellID, wanted targets) (found targets) {
	for left := t.marks & owned(f.chooser.Other()); left != 0 && wanted&^found != 0; left &= left - 1 {
		tile := left.first()
		more := wanted &^ f.parry.onFour[tile]
		for i := range f.parry.threes {
			if other := &f.parry.threes[i]; !other.dead && other.has(hole) && other.marks&tile.mask() == 0 {
				more &^= other.at
			}
		}
		if more&^found != 0 && f.leaves(tile) {
			found |= more
		}
	}
	return found
}

// leaves reports whether a tile of the main group can go to a quiet cell, with no lone tile to follow it.
func (f *freeTiles) leaves(tile tileID) bool {
	return !f.mayLeaveLoneTile(tile, owned(f.chooser), f.tile) && f.hasQuietCells(f.strokesOf(tile), f.reach&^f.near[tile])
}

// hasQuietCells reports whether enough of some cells are quiet for some strokes.
func (f *freeTiles) hasQuietCells(strokes puzzle.Strokes, cells targets) bool {
	if !f.advanced {
		return true
	}
	for along, loud := range &f.parry.loud {
		if strokes>>along&1 != 0 {
			cells &^= loud
		}
	}
	return f.outOfLine(cells)
}
