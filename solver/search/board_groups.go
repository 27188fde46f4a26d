package search

import "github.com/fivefive-puzzles/fivefive/puzzle"

// Whole reports whether the table is one group.
func (b *Board) Whole() bool { return b.main == b.down }

// Neighbours returns the tiles that touch a tile on the table.
func (b *Board) Neighbours(tile Tile) Tiles { return b.Touching(b.cell[tile]) }

// GroupOf returns the group of the first of some tiles, were they alone on the table.
func (b *Board) GroupOf(among Tiles) Tiles {
	group := among & -among
	for edge := group; edge != 0 && group != among; {
		fresh := b.Neighbours(edge.First()) & among &^ group
		group |= fresh
		edge = edge&(edge-1) | fresh
	}
	return group
}

// AppendGroups appends the groups that some tiles would form, were they alone on the table.
func (b *Board) AppendGroups(groups []Tiles, among Tiles) []Tiles {
	for among != 0 {
		group := b.GroupOf(among)
		groups = append(groups, group)
		among &^= group
	}
	return groups
}

// Pins reports whether a tile holds its group together.
func (b *Board) Pins(tile Tile, group Tiles) bool {
	beside := b.Neighbours(tile) & group
	if b.GroupOf(beside) == beside {
		return false
	}
	others := group &^ tile.Set()
	return b.GroupOf(others) != others
}

// Largest keeps, in place, the groups that no other outnumbers.
func Largest(groups []Tiles) []Tiles {
	kept, size := 0, 0
	for _, group := range groups {
		if group.Count() > size {
			kept, size = 0, group.Count()
		}
		if group.Count() == size {
			groups[kept] = group
			kept++
		}
	}
	return groups[:kept]
}

// GroupBuffer has room for the groups of any table.
type GroupBuffer [allTiles]Tiles

// Mains returns the groups that may be picked as the main group: one, but for a tie.
func (b *Board) Mains(buffer *GroupBuffer) []Tiles {
	if b.tied {
		return Largest(b.AppendGroups(buffer[:0], b.down))
	}
	return append(buffer[:0], b.main)
}

// Movable returns the tiles that a player may lift under a pick of the main group,
// and whether they may turn one instead.
func Movable(player puzzle.Colour, main Tiles) (tiles Tiles, mayTurn bool) {
	if stranded := Owned(player) &^ main; stranded != 0 {
		return stranded, false
	}
	return Owned(player), true
}

// ThatReach returns those of some tiles that may go to a cell which touches the
// given tiles of the main group: each needs one there other than itself.
func (t Tiles) ThatReach(touched Tiles) Tiles {
	switch {
	case touched.Several():
		return t
	case touched == 0:
		return 0
	}
	return t &^ touched
}

func (b *Board) findMain() {
	b.main, b.tied = 0, false
	for left := b.down; left != 0 && left.Count() >= b.main.Count(); {
		group := b.GroupOf(left)
		left &^= group
		if more := group.Count() - b.main.Count(); more > 0 {
			b.main, b.tied = group, false
		} else if more == 0 {
			b.tied = true
		}
	}
}

// AppendLandings appends the empty cells that touch some tiles; for the empty table, a1.
func (b *Board) AppendLandings(cells []Cell, tiles Tiles) []Cell {
	if b.down == 0 {
		return append(cells, b.cellOf(puzzle.Cell{}))
	}
	var seen square = 31 << holderShift // a cell is passed over if it is taken, or touches an earlier tile
	for tile := range tiles.All() {
		for _, step := range &around {
			if cell := b.cell[tile] + step; b.squares[cell]&seen == 0 {
				cells = append(cells, cell)
			}
		}
		seen |= square(tile.Set())
	}
	return cells
}
