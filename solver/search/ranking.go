package search

import (
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// ranking scores moves, to guess one that works and is cheap to prove. No verdict rests on it.
type ranking struct {
	known   bool
	winning moveSet // the first halves of double moves that win
	forcing moveSet // the defences that leave a four
	hot     targets // those with a score
	// gain holds what a target adds if the piece shows a direction's stroke, and base what it adds anyway.
	gain [maxTargets][directions]int32
	base [maxTargets]int32
	// lift and turn hold what it is worth to lift a tile, and to turn it.
	lift, turn [maxPieces]int32
}

// The weight of a window, by its marks: one of the attacker's, and one of the defender's
// own. A four of the defender's leaves the attacker few moves, and so a short proof.
var (
	attackWeights  = [lineLength]int32{0, 1, 8, 64, 512}
	counterWeights = [lineLength]int32{0, 1, 6, 400, 0}
)

const forcingWeight, heavyTileWeight = 500, 100

// likeliest returns the best-looking move that is left, if this page has one.
func (c *choice) likeliest() (move boardMove, found bool) {
	if c.left.pieces == 0 {
		return move, false
	}
	c.spend(1, 2)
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
			cold := open &^ r.hot &^ inPlace &^ r.forcing.targets[piece]
			strokes := puzzle.Strokes(piece)
			if !c.placing {
				strokes = c.strokesOf(tileID(piece))
			}
			h, v, d, u := -int32(strokes&1), -int32(strokes>>1&1), -int32(strokes>>2&1), -int32(strokes>>3&1)
			for open = open&^cold | cold&-cold; open != 0; open &= open - 1 {
				to, score := open.first(), worth+r.lift[piece]
				if to == 0 {
					score = worth + r.turn[piece]
				} else if gain := &r.gain[to]; r.hot&target(to) != 0 {
					score += r.base[to] + gain[0]&h + gain[1]&v + gain[2]&d + gain[3]&u
				}
				if r.forcing.targets[piece]&target(to) != 0 {
					score += forcingWeight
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
func (c *choice) worthOf(o *outcome) int32 {
	if o.whole {
		return 0
	}
	theirs := int32((owned(c.chooser.Other()) &^ o.mains[0]).count())
	switch {
	case c.attacking && o.next == c.chooser:
		return 60
	case c.attacking && theirs > 0 && c.advanced:
		return 20
	case c.attacking:
		return -1
	case o.next == c.chooser:
		return -100
	}
	worth := int32(10)
	if !c.advanced {
		if theirs > 0 {
			worth += 100 / theirs
		}
		return worth
	}
	if theirs > 0 {
		worth += 200 + 400/theirs
	}
	if owned(c.chooser)&^o.mains[0] != 0 {
		worth -= 280 // a stranded tile may not fit the attacker's four
	}
	return worth
}

func (c *choice) rank() {
	r := &c.ranking
	r.known, r.hot, r.lift, r.turn = true, 0, [maxPieces]int32{}, [maxPieces]int32{}
	r.winning, r.forcing = moveSet{}, moveSet{}
	if c.n > 1 && c.hasWindow(c.chooser, lineLength-2) && c.mayMoveTwice() {
		c.addWins(&r.winning, c.chooser, c.foursOf(c.chooser), c.outcomes())
	}
	if !c.attacking && c.advanced && c.n > 2 {
		c.rankDeepDefences()
	}
	least := max(lineLength-c.n, 2)
	switch opponent := c.chooser.Other(); {
	case c.n == 1: // every move that is left escapes, but for the start of a double move
	case c.attacking:
		c.weigh(c.chooser, least, &attackWeights, 1, 0)
	case c.advanced:
		c.weigh(opponent, least, &attackWeights, -2, 1)
	default:
		c.weigh(opponent, least, &attackWeights, 0, 1)
		c.weigh(c.chooser, 2, &counterWeights, 1, 0)
	}
}

// rankDeepDefences marks the defences that cut a long proof short, in advanced.
func (c *choice) rankDeepDefences() {
	r := &c.ranking
	// No move that is left lets the attacker complete a four, so they must spoil it instead.
	for _, f := range c.foursOf(c.chooser) {
		if f.holder == 0 || c.turnsOn(&f, c.chooser) {
			r.forcing.add(f.family)
		}
	}
	// A defender who lays the heavy tiles early comes to have a light one for every reply.
	if c.handSize(c.chooser.Other()) >= c.n && c.lightTilesLacking(c.chooser, c.n) > 0 {
		for way := range (c.waysOf(c.chooser) &^ c.light).all() {
			if c.waysAfter(c.chooser, way)&withStraight&withDiagonal != 0 {
				r.lift[way] = heavyTileWeight
			}
		}
	}
}

// weigh scores a player's windows. A tile on a hole earns its weight times onHole, and
// times asMark more if it shows the stroke.
func (c *choice) weigh(player puzzle.Colour, least int, weights *[lineLength]int32, asMark, onHole int32) {
	r := &c.ranking
	var windows []window
	if least >= lineLength-2 {
		windows = c.windowsOf(player)
	} else {
		c.windows = c.appendWindows(c.windows[:0], player, least)
		windows = c.windows
	}
	for i := range windows {
		w := &windows[i]
		weight := weights[lineLength-w.holeCount]
		turnable := w.blockers & c.marksOnceTurned(w.along)
		if fixed := w.blockers &^ (turnable & owned(player)); fixed != 0 {
			if !fixed.several() && !c.placing {
				r.lift[fixed.first()] -= onHole * weight
				if fixed&turnable != 0 {
					r.turn[fixed.first()] += asMark * 4 * weight
				}
			}
			continue
		}
		for _, hole := range w.holes[:w.holeCount] {
			at := c.at(hole)
			to := at.first()
			if at&^r.hot != 0 {
				r.hot, r.base[to], r.gain[to] = r.hot|at, 0, [directions]int32{}
			}
			if at != 0 {
				r.base[to] += onHole * weight
				r.gain[to][w.along] += asMark * weight
			}
		}
		for left := tileMask(c.lifting(w.marks | turnable)); left != 0; left &= left - 1 {
			tile, worth := left.first(), (asMark+onHole)*weight
			if turnable&tile.mask() != 0 {
				r.turn[tile] += worth
				continue
			}
			if r.lift[tile] -= worth; c.marksOnceTurned(w.along)&tile.mask() == 0 {
				r.turn[tile] -= worth
			}
		}
	}
}
