package puzzle

import "math/bits"

// group is a set of tiles, as a bit for each index of Position.tiles.
type group uint32

func (g group) has(i int) bool { return g>>i&1 != 0 }
func (g group) size() int      { return bits.OnesCount32(uint32(g)) }
func (g group) first() int     { return bits.TrailingZeros32(uint32(g)) }

// partition is the groups of a table.
type partition struct {
	all   [allTiles]group
	count int
}

// groups finds the groups, in the reading order of their first tiles.
func (p *Position) groups() partition {
	var touching [allTiles]group
	for i := range int(p.count) {
		for j := i + 1; j < int(p.count) && p.tiles[j].row <= p.tiles[i].row+1; j++ {
			if cols := p.tiles[i].col - p.tiles[j].col; -1 <= cols && cols <= 1 {
				touching[i] |= 1 << j
				touching[j] |= 1 << i
			}
		}
	}
	var groups partition
	for left := group(1)<<p.count - 1; left != 0; groups.count++ {
		var found group
		for edge := group(1) << left.first(); edge != 0; edge &^= found {
			i := edge.first()
			found |= 1 << i
			edge |= touching[i]
		}
		groups.all[groups.count] = found
		left &^= found
	}
	return groups
}

// largest keeps the groups that may be picked as the main group.
func (all partition) largest() partition {
	var picks partition
	for _, g := range all.all[:all.count] {
		if g.size() > picks.all[0].size() {
			picks.count = 0
		}
		if g.size() >= picks.all[0].size() {
			picks.all[picks.count] = g
			picks.count++
		}
	}
	return picks
}

// Split reports whether the table is in more than one group.
func (p Position) Split() bool { return !p.Placing() && p.groups().count > 1 }

// Groups returns the groups of touching tiles, in the reading order of their first tiles.
func (p Position) Groups() [][]Tile {
	groups := p.groups()
	all := make([][]Tile, groups.count)
	for n := range all {
		all[n] = p.tilesIn(groups.all[n])
	}
	return all
}

// Stranded returns the tiles outside the main group. When several groups tie for
// largest, it returns the tiles that are stranded whichever one is picked.
func (p Position) Stranded() []Tile { return p.tilesIn(p.stranded()) }

func (p *Position) stranded() group {
	outside := group(1)<<p.count - 1
	picks := p.groups().largest()
	for _, main := range picks.all[:picks.count] {
		outside &^= main
	}
	return outside
}

func (p *Position) tilesIn(g group) []Tile {
	var tiles []Tile
	for ; g != 0; g &= g - 1 {
		tiles = append(tiles, p.tiles[g.first()].unpack())
	}
	return tiles
}

// owned returns the tiles of a colour.
func (p *Position) owned(colour Colour) group {
	var tiles group
	for i := range p.count {
		if p.tiles[i].colour == colour {
			tiles |= 1 << i
		}
	}
	return tiles
}
