package search

import (
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// ranking scores moves, to guess one that works and is cheap to prove. No verdict rests on it.
type ranking struct {
	known   bool
	winning moveSet // the first halves of double moves that win
	hot     targets // those with a score
	// gain holds what a target adds if the piece shows a direction's stroke, and base what it adds anyway.
	gain [maxTargets][Directions]int32
	base [maxTargets]int32
	// lift and turn hold what it is worth to lift a tile, and to turn it.
	lift, turn [maxPieces]int32
}

// The weight of a window, by its marks: one of the attacker's, and one of the defender's
// own. A four of the defender's leaves the attacker few moves, and so a short proof.
var (
	attackWeights  = [LineLength]int32{0, 1, 8, 64, 512}
	counterWeights = [LineLength]int32{0, 1, 6, 400, 0}
)

// Likeliest returns the best-looking move that no clause rules out, if this page has one.
func (c *Choice) Likeliest() (move Move, found bool) {
	if c.left.pieces == 0 {
		return move, false
	}
	r := &c.ranking
	if !r.known {
		c.rank()
	}
	for piece := range (r.winning.pieces & c.left.pieces).all() {
		if to := r.winning.targets[piece] & c.left.targets[piece]; to != 0 {
			return c.move(piece, to.first()), true
		}
	}
	var best int32
	bestPiece, bestTarget := -1, 0
	for i := range c.outcomes() {
		o := &c.cases.all[i]
		worth := c.worthOf(o)
		for left := o.pieces & c.left.pieces; left != 0; left &= left - 1 {
			piece := left.first()
			open := c.left.targets[piece] & o.targets
			cold := open &^ r.hot &^ inPlace
			strokes := puzzle.Strokes(piece)
			if !c.placing {
				strokes = c.StrokesOf(Tile(piece))
			}
			h, v, d, u := -int32(strokes&1), -int32(strokes>>1&1), -int32(strokes>>2&1), -int32(strokes>>3&1)
			for open = open&^cold | cold&-cold; open != 0; open &= open - 1 {
				to, score := open.first(), worth+r.lift[piece]
				if to == 0 {
					score = worth + r.turn[piece]
				} else if gain := &r.gain[to]; r.hot&target(to) != 0 {
					score += r.base[to] + gain[0]&h + gain[1]&v + gain[2]&d + gain[3]&u
				}
				if bestPiece < 0 || score > best {
					best, bestPiece, bestTarget = score, piece, to
				}
			}
		}
	}
	return c.move(bestPiece, bestTarget), true
}

// worthOf scores the groups that a move leaves. A player with few tiles stranded has few
// moves, and on a split table no double move.
func (c *Choice) worthOf(o *outcome) int32 {
	if o.whole {
		return 0
	}
	theirs := int32((Owned(c.chooser.Other()) &^ o.mains[0]).Count())
	switch {
	case c.attacking && o.next == c.chooser:
		return 60
	case c.attacking && theirs > 0 && c.Advanced():
		return 20
	case c.attacking:
		return -1
	case o.next == c.chooser:
		return -100
	}
	worth, stranding := int32(10), int32(100)
	if c.Advanced() {
		if stranding = 400; Owned(c.chooser)&^o.mains[0] != 0 {
			worth -= 80 // a stranded tile may not fit the attacker's four
		}
	}
	if theirs > 0 {
		worth += stranding / theirs
	}
	return worth
}

func (c *Choice) rank() {
	r := &c.ranking
	r.known, r.hot, r.lift, r.turn = true, 0, [maxPieces]int32{}, [maxPieces]int32{}
	r.winning = moveSet{}
	if c.n > 1 && c.HasWindow(c.chooser, LineLength-2) && c.mayMoveTwice() {
		c.addWins(&r.winning, c.chooser, c.foursOf(c.chooser), c.outcomes())
	}
	least := max(LineLength-c.n, 2)
	switch opponent := c.chooser.Other(); {
	case c.n == 1: // every move that is left escapes, but for the start of a double move
	case c.attacking:
		c.weigh(c.chooser, least, &attackWeights, 1, 0)
	case c.Advanced():
		c.weigh(opponent, least, &attackWeights, -2, 1)
	default:
		c.weigh(opponent, least, &attackWeights, 0, 1)
		c.weigh(c.chooser, 2, &counterWeights, 1, 0)
	}
}

// weigh scores a player's windows. A tile on a hole earns its weight times onHole, and
// times asMark more if it shows the stroke.
func (c *Choice) weigh(player puzzle.Colour, least int, weights *[LineLength]int32, asMark, onHole int32) {
	r := &c.ranking
	var windows []Window
	if least >= LineLength-2 {
		windows = c.windowsOf(player)
	} else {
		c.windows = c.AppendWindows(c.windows[:0], player, least)
		windows = c.windows
	}
	for i := range windows {
		w := &windows[i]
		weight := weights[LineLength-w.HoleCount]
		turnable := w.Blockers & c.MarkingOnceTurned(w.Along)
		if fixed := w.Blockers &^ (turnable & Owned(player)); fixed != 0 {
			if !fixed.Several() && !c.placing {
				r.lift[fixed.First()] -= onHole * weight
				if fixed&turnable != 0 {
					r.turn[fixed.First()] += asMark * 4 * weight
				}
			}
			continue
		}
		for _, hole := range w.Holes[:w.HoleCount] {
			at := c.at(hole)
			to := at.first()
			if at&^r.hot != 0 {
				r.hot, r.base[to], r.gain[to] = r.hot|at, 0, [Directions]int32{}
			}
			if at != 0 {
				r.base[to] += onHole * weight
				r.gain[to][w.Along] += asMark * weight
			}
		}
		for left := Tiles(c.lifting(w.Marks | turnable)); left != 0; left &= left - 1 {
			tile, worth := left.First(), (asMark+onHole)*weight
			if turnable&tile.Set() != 0 {
				r.turn[tile] += worth
				continue
			}
			if r.lift[tile] -= worth; c.MarkingOnceTurned(w.Along)&tile.Set() == 0 {
				r.turn[tile] -= worth
			}
		}
	}
}
