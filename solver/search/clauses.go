package search

import (
	"fmt"
	"slices"

	"github.com/fivefive-puzzles/fivefive/sat"
)

// clauses is a Choice as the SAT solver sees it. It is written when it is first solved,
// with no variable for a piece or a target that is ruled out by then.
type clauses struct {
	order     int
	formula   sat.Formula
	written   bool
	domain    term // the pieces and targets that have variables
	pieceVars [maxPieces]sat.Lit
	shelves   []shelf
	slots     []sat.Lit
	slotOf    [maxTargets]sat.Lit
	given     term // the last model, which is blocked before the next is sought
	clause    []sat.Lit
}

// shelf is some targets that share a variable. A target is named by its shelf and its
// slot on that shelf, each one-hot. That takes far fewer variables than one for each
// target, and the solver's time for a model grows with their number.
type shelf struct {
	chosen  sat.Lit
	targets targets
}

func (c *clauses) clear() {
	if c.written {
		c.formula.Reset()
		c.written, c.domain, c.given, c.shelves = false, term{}, term{}, c.shelves[:0]
	}
}

// solve returns the piece and the target of a model.
func (c *clauses) solve(moves *moveSet, work *sat.Work) (piece, to int, found bool) {
	if !c.written {
		c.write(moves)
	}
	c.forbid(c.given)
	if !c.formula.Solve(work) {
		return 0, 0, false
	}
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
	return piece, to, true
}

// write makes the variables, and the clauses that the move is in a set.
func (c *clauses) write(moves *moveSet) {
	c.written, c.domain = true, term{pieces: moves.pieces}
	if moves.pieces == 0 {
		c.formula.Add() // there is nothing to choose from
		return
	}
	vars := c.oneHot(moves.pieces.count())
	for piece := range moves.pieces.all() {
		c.pieceVars[piece], vars = vars[0], vars[1:]
		c.domain.targets |= moves.targets[piece]
	}
	c.writeTargets()
	for allowed := range moves.terms() {
		c.forbid(term{allowed.pieces, ^allowed.targets})
	}
}

func (c *clauses) writeTargets() {
	const oneShelf = 8
	count := c.domain.targets.count()
	slots := min(count, oneShelf)
	c.slots = append(c.slots[:0], c.oneHot(slots)...)
	for _, chosen := range c.oneHot((count + slots - 1) / slots) {
		c.shelves = append(c.shelves, shelf{chosen: chosen})
	}
	i := 0
	for to := range c.domain.targets.all() {
		c.shelves[i/slots].targets |= target(to)
		c.slotOf[to] = c.slots[i%slots]
		i++
	}
	if last := count % slots; last != 0 { // the last shelf is not full
		c.formula.Add(append(append(c.clause[:0], c.shelves[len(c.shelves)-1].chosen.Not()), c.slots[:last]...)...)
	}
}

// oneHot returns variables of which exactly one is true, in a buffer that the next
// clause overwrites. The order rotates them, as the solver starts from their numbers.
func (c *clauses) oneHot(count int) []sat.Lit {
	const stride = 158 // of 256: the golden section, which spreads any number of orders
	c.clause = slices.Grow(c.clause[:0], count)[:count]
	first := int(uint8(c.order*stride)) * count / 256
	for i := range count {
		c.clause[(first+i)%count] = c.formula.Var()
	}
	c.formula.ExactlyOne(c.clause)
	return c.clause
}

// forbid adds the clauses that the move is not in a term: one for each shelf.
func (c *clauses) forbid(moves term) {
	if moves = moves.and(c.domain); moves.empty() {
		return
	}
	// As the piece is one-hot, "any but this one" is a single negation.
	otherPiece := c.clause[:0]
	if moves.pieces.count() == 1 {
		otherPiece = append(otherPiece, c.pieceVars[moves.pieces.first()].Not())
	} else {
		for piece := range (c.domain.pieces &^ moves.pieces).all() {
			otherPiece = append(otherPiece, c.pieceVars[piece])
		}
	}
	for _, on := range c.shelves {
		forbidden := on.targets & moves.targets
		if forbidden == 0 {
			continue
		}
		c.clause = append(otherPiece, on.chosen.Not())
		if forbidden.count() == 1 {
			c.clause = append(c.clause, c.slotOf[forbidden.first()].Not())
		} else {
			for to := range (on.targets &^ forbidden).all() {
				c.clause = append(c.clause, c.slotOf[to])
			}
		}
		c.formula.Add(c.clause...)
	}
}

// AppendDIMACS appends the formula that Next has just decided, with a comment and
// the meaning of its variables.
func (c *Choice) AppendDIMACS(text []byte, comment string) []byte {
	comments := []string{comment}
	for piece := range c.domain.pieces.all() {
		name := "the tile from hand"
		if move := c.Export(c.move(piece, 0)); !c.placing {
			name = "the tile on " + move.From.String()
		} else if c.Advanced() {
			name += ", as " + move.Strokes.String()
		}
		comments = append(comments, fmt.Sprintf("piece %d: %s", c.pieceVars[piece], name))
	}
	for _, on := range c.shelves {
		for to := range on.targets.all() {
			name := "turned in place"
			if target(to) != inPlace {
				name = c.Name(c.cells[to]).String()
			}
			comments = append(comments, fmt.Sprintf("target %d and %d: %s", on.chosen, c.slotOf[to], name))
		}
	}
	return c.formula.AppendDIMACS(text, comments)
}
