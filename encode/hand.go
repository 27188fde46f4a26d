package encode

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/sat"
)

// hand is a player's tiles in a question, face by face.
type hand []stock

// stock counts the tiles of one face in unary: left[k] says that more than k are in hand.
type stock struct {
	face puzzle.Strokes
	left []sat.Lit
}

func newHand(p puzzle.Position, colour puzzle.Colour) hand {
	var h hand
	for _, face := range p.Hand(colour) { // equal faces come together
		if len(h) == 0 || h[len(h)-1].face != face {
			h = append(h, stock{face: face})
		}
		h[len(h)-1].left = append(h[len(h)-1].left, sat.True)
	}
	return h
}

// ways returns the strokes that the hand could show at the start.
func (h hand) ways() []puzzle.Strokes {
	var ways []puzzle.Strokes
	for _, stock := range h {
		ways = append(ways, stock.face, stock.face.Turned())
	}
	return slices.Compact(ways)
}

// spend takes the tile that is laid out of the hand, and returns the gate that it was there.
func (h hand) spend(f *sat.Formula, laid func(way puzzle.Strokes) sat.Lit) sat.Lit {
	var held []sat.Lit
	for _, stock := range h {
		used := f.Or(laid(stock.face), laid(stock.face.Turned()))
		held = append(held, f.And(used, stock.left[0]))
		for k := range stock.left {
			more := sat.False
			if k+1 < len(stock.left) {
				more = stock.left[k+1]
			}
			stock.left[k] = f.Or(more, f.And(stock.left[k], used.Not()))
		}
	}
	return f.Or(held...)
}
