package search

import (
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// freeTiles finds the defender's free tiles. The core stays in the majority, but for
// the one tile that the attacker's second move lifts.
type freeTiles struct {
	*sequel
	core tileMask
}

// enough returns those of some targets at which the defender has a harmless move, whichever tiles are stranded.
func (f *freeTiles) enough(wanted targets) targets {
	defender := f.chooser.Other()
	if f.handSize(defender) > 0 {
		for way := range f.waysOf(defender).all() {
			if f.hasQuietCells(way, 0) {
				return wanted
			}
		}
		return 0
	}
	for tile := range (owned(defender) &^ f.core).all() {
		if wanted &^= f.parry.blocking[tile]; !f.hasQuietCells(f.strokesOf(tile), tile.mask()) {
			return 0
		}
	}
	return f.among(owned(defender), wanted)
}

// among returns those of some targets at which one of some tiles is free.
func (f *freeTiles) among(tiles tileMask, wanted targets) (found targets) {
	for ; tiles != 0 && wanted&^found != 0; tiles &= tiles - 1 {
		tile := tiles.first()
		if more := wanted &^ f.parry.blocking[tile]; more&^found != 0 &&
			!f.mayLeaveLoneTile(tile, owned(f.chooser), f.tile) && f.hasQuietCells(f.strokesOf(tile), tile.mask()) {
			found |= more
		}
	}
	return found
}

// hasQuietCells reports whether a tile has enough quiet cells that it is sure to reach.
func (f *freeTiles) hasQuietCells(strokes puzzle.Strokes, tile tileMask) bool {
	if !f.advanced {
		return true
	}
	quiet, twice := f.near.touching(f.core &^ tile)
	if f.waysLeft() == 0 { // the second move may lift any one of the attacker's tiles
		quiet, _ = f.near.touching(f.core &^ tile &^ owned(f.chooser))
		quiet |= twice
	}
	for along, loud := range &f.parry.loud {
		if strokes>>along&1 != 0 {
			quiet &^= loud
		}
	}
	return f.outOfLine(quiet & f.landings &^ f.at(f.reply.To))
}
