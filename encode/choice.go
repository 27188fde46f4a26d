package encode

import (
	"fmt"
	"math/bits"

	"github.com/fivefive-puzzles/fivefive/internal/board"
	"github.com/fivefive-puzzles/fivefive/sat"
)

const (
	maxPieces  = 18
	maxTargets = 1 + 18*8
)

// Choice is the formula for one move of the player to move, the chooser: a one-hot
// piece and a one-hot target. Its models are the legal moves, less some that are
// proved to fail and those that it has already given. So when it is unsatisfiable,
// no move that is left works. Moves that complete a line may be missing.
//
// Choice is the joint between this package and package solver. Its methods take
// internal types, so other modules cannot use it, and it may change in any release.
type Choice struct {
	space
	cases    cases
	hasCases bool

	hope    anyOf // if hopeful, the move is one of these
	hopeful bool
	losing  anyOf // the move is none of these

	formula    sat.Formula
	written    bool // the formula has its variables and clauses
	domain     term // the pieces and targets that have variables; the rest are false
	pieceVars  [maxPieces]sat.Lit
	targetVars [maxTargets]sat.Lit
	given      term // the last model, to be blocked

	windows []board.Window
	fours   []four
	threats []threat
	gaps    []board.Cell
	clause  []sat.Lit
}

// Defend starts the formula for a defender's move. The board must stand at the
// same position whenever the Choice is used.
func (c *Choice) Defend(b *board.Board) {
	c.reset(b)
	c.hasCases, c.hopeful, c.written = false, false, false
	c.hope, c.losing, c.given = c.hope[:0], c.losing[:0], term{}
	c.formula.Reset()
}

// Attack starts the formula for a move with which the attacker may win within n,
// from 2 up. It reports false if the formula has already folded to false.
func (c *Choice) Attack(b *board.Board, n int) bool {
	c.Defend(b)
	if c.hopeful = n == 2; c.hopeful {
		c.addHopeInTwo()
	} else {
		c.hopeful = c.addHopeOfFork(n)
	}
	return !c.hopeful || len(c.hope) > 0
}

// Allows reports whether a legal move is still possible, as far as is plain without solving.
func (c *Choice) Allows(move board.Move) bool {
	only := c.term(move)
	return (!c.hopeful || c.hope.covers(only)) && !c.losing.covers(only)
}

// Exclude rules out a legal move that has been tried.
func (c *Choice) Exclude(move board.Move) { c.exclude(c.term(move)) }

// Next solves the formula, and returns the move of its model, if it has one.
func (c *Choice) Next(work *sat.Work) (board.Move, bool) {
	if !c.written {
		c.write()
	}
	c.forbid(c.given)
	if !c.formula.Solve(work) {
		return board.Move{}, false
	}
	var piece, to int
	for piece = range c.domain.pieces.all() {
		if c.formula.Value(c.pieceVars[piece]) {
			break
		}
	}
	for to = range c.domain.targets.all() {
		if c.formula.Value(c.targetVars[to]) {
			break
		}
	}
	c.given = term{1 << piece, target(to)}
	return c.move(piece, to), true
}

// AppendDIMACS appends the formula that Next has just decided, with a comment and
// the meaning of its variables.
func (c *Choice) AppendDIMACS(text []byte, comment string) []byte {
	comments := []string{comment}
	for piece := range c.domain.pieces.all() {
		name := "the tile from hand"
		if move := c.Export(c.move(piece, inPlace)); !c.placing {
			name = "the tile on " + move.From.String()
		} else if c.Advanced() {
			name += ", as " + move.Strokes.String()
		}
		comments = append(comments, fmt.Sprintf("piece %d: %s", c.pieceVars[piece], name))
	}
	for to := range c.domain.targets.all() {
		name := "turned in place"
		if to != inPlace {
			name = c.Name(c.cells[to]).String()
		}
		comments = append(comments, fmt.Sprintf("target %d: %s", c.targetVars[to], name))
	}
	return c.formula.AppendDIMACS(text, comments)
}

func (c *Choice) outcomes() []outcome {
	if !c.hasCases {
		c.cases.reset(&c.space)
		c.hasCases = true
	}
	return c.cases.all
}

func (c *Choice) exclude(moves term) {
	if c.written {
		c.forbid(moves)
	} else {
		c.losing.add(moves)
	}
}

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

// excludeLosses rules out the moves after which the opponent can complete a line.
func (c *Choice) excludeLosses() {
	opponent, least := c.chooser.Other(), board.LineLength-1
	if c.Advanced() {
		least-- // the chooser's piece may be the fourth mark
	}
	c.windows = c.AppendWindows(c.windows[:0], opponent, least)
	if c.fours = c.appendFours(c.fours[:0], opponent, c.windows); len(c.fours) > 0 {
		c.addWins(&c.losing, opponent, c.fours, c.outcomes())
	}
}

func (c *Choice) writeLegalMove() {
	clause := c.clause[:0]
	for piece := range c.domain.pieces.all() {
		c.pieceVars[piece] = c.formula.Var()
		clause = append(clause, c.pieceVars[piece])
	}
	c.formula.ExactlyOne(clause)
	clause = clause[:0]
	for to := range c.domain.targets.all() {
		c.targetVars[to] = c.formula.Var()
		clause = append(clause, c.targetVars[to])
	}
	c.formula.ExactlyOne(clause)
	c.clause = clause
	if !c.placing {
		for to := range c.domain.targets.all() {
			c.forbid(term{^c.allowed(to), target(to)})
		}
	}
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
