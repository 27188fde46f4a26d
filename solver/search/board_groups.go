package search

import "github.com/fivefive-puzzles/fivefive/puzzle"

// isWhole reports whether the table is one group.
func (b *board) isWhole() bool { return b.main == b.down }

// neighbours returns the tiles that touch a tile on the table.
func (b *board) neighbours(tile tileID) tileMask { return b.touched[tile&31] }

// groupOf returns the group of the first of some tiles, were they alone on the table.
func (b *board) groupOf(among tileMask) tileMask {
	group := among & -among
	for edge := group; edge != 0 && group != among; {
		fresh := b.neighbours(edge.first()) & among &^ group
		group |= fresh
		edge = edge&(edge-1) | fresh
	}
	return group
}

// appendGroups appends the groups that some tiles would form, were they alone on the table.
func (b *board) appendGroups(groups []tileMask, among tileMask) []tileMask {
	for among != 0 {
		group := b.groupOf(among)
		groups = append(groups, group)
		among &^= group
	}
	return groups
}

// pins reports whether a tile holds its group together.
func (b *board) pins(tile tileID, group tileMask) bool {
	beside := b.neighbours(tile) & group
	if b.groupOf(beside) == beside {
		return false
	}
	others := group &^ tile.mask()
	return b.groupOf(others) != others
}

// largest keeps, in place, the groups that no other outnumbers.
func largest(groups []tileMask) []tileMask {
	kept, size := 0, 0
	for _, group := range groups {
		if group.count() > size {
			kept, size = 0, group.count()
		}
		if group.count() == size {
			groups[kept] = group
			kept++
		}
	}
	return groups[:kept]
}

// groupBuffer has room for the groups of any table.
type groupBuffer [allTiles]tileMask

// mainGroups returns the groups that may be picked as the main group: one, but for a tie.
func (b *board) mainGroups(buffer *groupBuffer) []tileMask {
	if b.tied {
		return largest(b.appendGroups(buffer[:0], b.down))
	}
	return append(buffer[:0], b.main)
}

// movableBy returns the tiles that a player may lift under a pick of the main group,
// and whether they may turn one instead.
func movableBy(player puzzle.Colour, main tileMask) (tiles tileMask, mayTurn bool) {
	if stranded := owned(player) &^ main; stranded != 0 {
		return stranded, false
	}
	return owned(player), true
}

// thatReach returns those of some tiles that may go to a cell which touches the
// given tiles of the main group: each needs one there other than itself.
func (t tileMask) thatReach(touched tileMask) tileMask {
	switch {
	case touched.several():
		return t
	case touched == 0:
		return 0
	}
	return t &^ touched
}

func (b *board) findMain() {
	b.main, b.tied = 0, false
	for left := b.down; left != 0 && left.count() >= b.main.count(); {
		group := b.groupOf(left)
		left &^= group
		if more := group.count() - b.main.count(); more > 0 {
			b.main, b.tied = group, false
		} else if more == 0 {
			b.tied = true
		}
	}
}

// appendLandings appends the empty cells that touch some tiles; for the empty table, a1.
func (b *board) appendLandings(cells []cellID, tiles tileMask) []cellID {
	if b.down == 0 {
		return append(cells, b.cellNamed(puzzle.Cell{}))
	}
	var seen square = 31 << holderShift // a cell is passed over if it is taken, or touches an earlier tile
	for tile := range tiles.all() {
		for _, step := range &around {
			if cell := b.cell[tile] + step; b.squares[cell]&seen == 0 {
				cells = append(cells, cell)
			}
		}
		seen |= square(tile.mask())
	}
	return cells
}
