package search

import (
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// freeAmong looks among some tiles for one that the defender can play harmlessly
// after every move of an outcome. A tile from hand is returned as the empty set. On a
// tie the defender picks the first main group.
func (s *space) freeAmong(tiles tileMask, o *outcome) (free tileMask, found bool) {
	defender := s.chooser.Other()
	if s.laysNext(defender) {
		for way := range s.waysOf(defender).all() {
			if s.hasQuietCell(way, s.down, 0) {
				return 0, true
			}
		}
		return 0, false
	}
	main, lifted := s.down, tileMask(s.lifting(tileMask(o.pieces)))
	movable := owned(defender)
	if !o.whole {
		main = o.mains[0]
		movable, _ = movableBy(defender, main)
	}
	for tile := range (movable & tiles).all() {
		if o.whole && s.mayLeaveLoneTile(tile, lifted, 0) {
			continue
		}
		if s.hasQuietCell(s.strokesOf(tile), main&^tile.mask(), lifted) {
			return tile.mask(), true
		}
	}
	return 0, false
}

// blocked returns the targets for which the defender can put the free tile on the
// empty gap of a four, and make no other four there.
func (s *space) blocked(f *four, o *outcome, free tileMask) targets {
	if s.advanced {
		// The attacker's move may add a mark to a window that crosses the gap, unless
		// it lands on the line of the four.
		most, ways := 1, s.waysOf(s.chooser.Other())
		if f.made {
			most++
		}
		if free != 0 {
			ways = 1 << s.strokesOf(free.first())
		}
		for along := range direction(directions) {
			if ways&waysShowing(along) != 0 && s.mostMarks(s.chooser, f.gap, along) > most {
				ways &^= waysShowing(along)
			}
		}
		if ways == 0 {
			return 0
		}
	}
	switch {
	case o.whole || s.touching(f.gap)&o.mains[0]&^o.moved&^free != 0:
		return s.every.targets
	case o.mains[0]&o.moved != 0:
		return s.around(f.gap)
	}
	return 0
}

// mayLeaveLoneTile reports whether lifting a tile, once one of some others has been
// lifted and without those that are gone, may leave a lone tile of the same colour that
// must follow it and could make a four.
func (s *space) mayLeaveLoneTile(tile tileID, lifted, gone tileMask) bool {
	if !s.advanced || s.alternates() {
		return false
	}
	for neighbour := range (s.neighbours(tile) & owned(tile.colour())).all() {
		if others := s.neighbours(neighbour) &^ tile.mask() &^ gone; !others.several() && others&^lifted == 0 {
			return true
		}
	}
	return false
}

// hasQuietCell reports whether, after any move that lifts one of some tiles, the
// defender can put these strokes beside the anchors without making a four.
//
// In simple every cell will do. In advanced a quiet cell will do, as the two moves bring
// its windows to three marks at most. Two are needed, as the attacker may take one.
func (s *space) hasQuietCell(strokes puzzle.Strokes, anchors, lifted tileMask) bool {
	if !s.advanced {
		return true
	}
	found := 0
	for to := 1; to < len(s.cells) && found < 2; to++ {
		if touched := s.touching(s.cells[to]) & anchors; (touched.several() || touched&^lifted != 0) && s.isQuiet(to, strokes) {
			found++
		}
	}
	return found == 2
}

// outOfLine reports whether some cells are three or more, and not all in one line.
func (s *space) outOfLine(cells targets) bool {
	if cells.count() < 3 {
		return false
	}
	first, shared := s.cells[cells.first()], everyStroke
	for left := cells & (cells - 1); left != 0 && shared != 0; left &= left - 1 {
		shared &= first.linesWith(s.cells[left.first()])
	}
	return shared == 0
}

// isQuiet reports whether no window through a target, along any of the strokes, has more than one mark.
func (s *space) isQuiet(to int, strokes puzzle.Strokes) bool {
	if s.heard&target(to) == 0 {
		s.heard, s.loud[to&63] = s.heard|target(to), s.loudStrokes(s.cells[to])
	}
	return s.loud[to&63]&strokes == 0
}
