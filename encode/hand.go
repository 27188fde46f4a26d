package encode

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/sat"
)

// hand is the tiles that a player may still hold under the advanced rule. Those of one
// face come together, and the last of them is laid first.
type hand []held

type held struct {
	face  puzzle.Strokes
	still sat.Lit
}

func newHand(p puzzle.Position, colour puzzle.Colour) (h hand) {
	for _, face := range p.Hand(colour) {
		h = append(h, held{face, sat.True})
	}
	return h
}

// ways returns the strokes that the hand may be able to show.
func (h hand) ways() (ways []puzzle.Strokes) {
	for _, tile := range h {
		for _, way := range [...]puzzle.Strokes{tile.face, tile.face.Turned()} {
			if tile.still != sat.False && !slices.Contains(ways, way) {
				ways = append(ways, way)
			}
		}
	}
	return ways
}

// shows returns the gate that some tile in hand can be laid with strokes that are wanted.
func (h hand) shows(f *sat.Formula, wanted func(puzzle.Strokes) bool) sat.Lit {
	tiles := make([]sat.Lit, 0, puzzle.TilesEach)
	for _, tile := range h {
		if wanted(tile.face) || wanted(tile.face.Turned()) {
			tiles = append(tiles, tile.still)
		}
	}
	return f.Or(tiles...)
}

// without returns the hand after one of some pieces is laid.
func (h hand) without(f *sat.Formula, pieces []piece) hand {
	left := slices.Clone(h)
	for i, tile := range h {
		stays := make([]sat.Lit, 0, 2)
		for _, p := range pieces {
			if p.way == tile.face || p.way == tile.face.Turned() {
				stays = append(stays, p.chosen.Not())
			}
		}
		another := sat.False
		if i+1 < len(h) && h[i+1].face == tile.face {
			another = h[i+1].still
		}
		left[i].still = f.Or(another, f.And(append(stays, tile.still)...))
	}
	return left
}
