package encode

import (
	"math/bits"
	"slices"

	"github.com/fivefive-puzzles/fivefive/sat"
)

// write turns the conditions into variables and clauses.
func (c *Choice) write() {
	c.written, c.domain = true, c.every
	if c.hopeful {
		c.domain = c.hope.span(c.every)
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
	if c.hopeful {
		c.require(c.hope)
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
		if c.hopeful {
			c.domain = c.hope.span(c.domain)
		}
	}
}

func (c *Choice) writeLegalMove() {
	vars := c.oneHot(bits.OnesCount32(uint32(c.domain.pieces)))
	for piece := range c.domain.pieces.all() {
		c.pieceVars[piece], vars = vars[0], vars[1:]
	}
	vars = c.oneHot(c.domain.targets.count())
	for to := range c.domain.targets.all() {
		c.targetVars[to], vars = vars[0], vars[1:]
	}
	if !c.placing {
		for to := range c.domain.targets.all() {
			c.forbid(term{^c.allowed(to), target(to)})
		}
	}
}

// oneHot returns variables of which exactly one is true, in a buffer that the next
// clause overwrites. Order rotates them, as the solver starts from their numbers.
func (c *Choice) oneHot(count int) []sat.Lit {
	const stride = 158 // of 256: the golden section, which spreads any number of orders
	c.clause = slices.Grow(c.clause[:0], count)[:count]
	first := int(uint8(c.Order*stride)) * count / 256
	for i := range count {
		c.clause[(first+i)%count] = c.formula.Var()
	}
	c.formula.ExactlyOne(c.clause)
	return c.clause
}

// forbid adds the clause that the move is not in a term.
func (c *Choice) forbid(moves term) {
	if moves = moves.and(c.domain); !moves.empty() {
		c.clause = c.appendTargetIn(c.appendPieceIn(c.clause[:0], ^moves.pieces), c.domain.targets.without(moves.targets))
		c.formula.Add(c.clause...)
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
		if c.domain.pieces&^moves.pieces != 0 {
			c.formula.Add(c.appendPieceIn(append(c.clause[:0], gate.Not()), moves.pieces)...)
		}
		if moves.targets != c.domain.targets {
			c.formula.Add(c.appendTargetIn(append(c.clause[:0], gate.Not()), moves.targets)...)
		}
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

// appendTargetIn is appendPieceIn for the target.
func (c *Choice) appendTargetIn(clause []sat.Lit, set targets) []sat.Lit {
	if other, only := c.domain.targets.without(set).only(); only {
		return append(clause, c.targetVars[other].Not())
	}
	for to := range set.all() {
		clause = append(clause, c.targetVars[to])
	}
	return clause
}
