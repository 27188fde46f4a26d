package formula

import (
	"math/bits"
	"slices"

	"github.com/fivefive-puzzles/fivefive/sat"
)

// write turns the conditions into variables and clauses.
func (c *Choice) write() {
	c.written, c.domain = true, c.every
	if c.narrowed {
		c.domain = c.candidates.span(c.every)
	}
	if !c.domain.empty() {
		c.excludeLosses()
		c.foldConstants()
	}
	if c.domain.empty() {
		c.domain = term{}
		c.formula.Add() // there is nothing to choose from
		return
	}
	c.writeLegalMove()
	if c.narrowed {
		c.require(c.candidates)
	}
	for _, moves := range c.losing {
		c.forbid(moves)
	}
}

// foldConstants drops the variables that a single clause makes false: the targets of
// a losing term that has every piece, and the pieces of one that has every target.
func (c *Choice) foldConstants() {
	for before := (term{}); before != c.domain && !c.domain.empty(); {
		before = c.domain
		for _, moves := range c.losing {
			if c.domain.pieces&^moves.pieces == 0 {
				c.domain.targets = c.domain.targets.without(moves.targets)
			} else if c.domain.targets.without(moves.targets).empty() {
				c.domain.pieces &^= moves.pieces
			}
		}
		if c.narrowed {
			c.domain = c.candidates.span(c.domain)
		}
	}
}

func (c *Choice) writeLegalMove() {
	vars := c.oneHot(bits.OnesCount32(uint32(c.domain.pieces)))
	for piece := range c.domain.pieces.all() {
		c.pieceVars[piece], vars = vars[0], vars[1:]
	}
	c.writeTargets()
	if !c.placing {
		for to := range c.domain.targets.all() {
			c.forbid(term{^c.allowed(to), target(to)})
		}
	}
}

// shelf is some targets that share a variable. A target is named by its shelf and its
// slot on that shelf, each one-hot. That takes far fewer variables than one for each
// target, and the solver's time for a model grows with their number.
type shelf struct {
	chosen  sat.Lit
	targets targets
}

func (c *Choice) writeTargets() {
	const oneShelf = 8
	count := c.domain.targets.count()
	slots := min(count, oneShelf)
	for slots*slots < count {
		slots++
	}
	c.slots = append(c.slots[:0], c.oneHot(slots)...)
	c.shelves = c.shelves[:0]
	for _, chosen := range c.oneHot((count + slots - 1) / slots) {
		c.shelves = append(c.shelves, shelf{chosen: chosen})
	}
	i := 0
	for to := range c.domain.targets.all() {
		on := &c.shelves[i/slots]
		on.targets, c.slotOf[to] = on.targets.or(target(to)), c.slots[i%slots]
		i++
	}
	if last := count % slots; last != 0 { // the last shelf is not full
		c.formula.Add(append(append(c.clause[:0], c.shelves[len(c.shelves)-1].chosen.Not()), c.slots[:last]...)...)
	}
}

// oneHot returns variables of which exactly one is true, in a buffer that the next
// clause overwrites. The order rotates them, as the solver starts from their numbers.
func (c *Choice) oneHot(count int) []sat.Lit {
	const stride = 158 // of 256: the golden section, which spreads any number of orders
	c.clause = slices.Grow(c.clause[:0], count)[:count]
	first := int(uint8(c.order*stride)) * count / 256
	for i := range count {
		c.clause[(first+i)%count] = c.formula.Var()
	}
	c.formula.ExactlyOne(c.clause)
	return c.clause
}

// model returns the piece and the target of the model that has just been found.
func (c *Choice) model() (piece, to int) {
	for piece = range c.domain.pieces.all() {
		if c.formula.Value(c.pieceVars[piece]) {
			break
		}
	}
	on := slices.IndexFunc(c.shelves, func(s shelf) bool { return c.formula.Value(s.chosen) })
	for to = range c.shelves[on].targets.all() {
		if c.formula.Value(c.slotOf[to]) {
			break
		}
	}
	return piece, to
}

// forbid adds the clauses that the move is not in a term.
func (c *Choice) forbid(moves term) {
	if moves = moves.and(c.domain); !moves.empty() {
		c.addOrTargetIn(c.appendPieceIn(c.clause[:0], ^moves.pieces), c.domain.targets.without(moves.targets))
	}
}

// require adds the clauses that the move is in one of some terms.
func (c *Choice) require(terms anyOf) {
	if terms.covers(c.domain) {
		return
	}
	var buffer [16]sat.Lit
	gates := buffer[:0]
	for _, moves := range terms {
		if moves = moves.and(c.domain); moves.empty() {
			continue
		}
		gate := c.formula.Var()
		gates = append(gates, gate)
		if moves.pieces != c.domain.pieces {
			c.formula.Add(c.appendPieceIn(append(c.clause[:0], gate.Not()), moves.pieces)...)
		}
		c.addOrTargetIn(append(c.clause[:0], gate.Not()), moves.targets)
	}
	c.formula.Add(gates...)
}

// appendPieceIn appends literals of which one is true exactly when the piece is in a
// set. As the piece is one-hot, "any but this one" is a single negation.
func (c *Choice) appendPieceIn(clause []sat.Lit, set pieces) []sat.Lit {
	if others := c.domain.pieces &^ set; bits.OnesCount32(uint32(others)) == 1 {
		return append(clause, c.pieceVars[bits.TrailingZeros32(uint32(others))].Not())
	}
	for piece := range (set & c.domain.pieces).all() {
		clause = append(clause, c.pieceVars[piece])
	}
	return clause
}

// addOrTargetIn adds clauses that say: one of some literals is true, or the target is in a set.
func (c *Choice) addOrTargetIn(lits []sat.Lit, set targets) {
	for _, on := range c.shelves {
		others := on.targets.without(set)
		if others.empty() {
			continue
		}
		c.clause = append(lits, on.chosen.Not())
		if other, only := others.only(); only {
			c.clause = append(c.clause, c.slotOf[other].Not())
		} else {
			for to := range on.targets.and(set).all() {
				c.clause = append(c.clause, c.slotOf[to])
			}
		}
		c.formula.Add(c.clause...)
	}
}
