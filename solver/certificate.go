package solver

import (
	"fmt"

	"github.com/fivefive-puzzles/fivefive/encode"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/sat"
)

// Proof is a formula that the SAT engine found unsatisfiable, and what follows from that.
type Proof struct {
	Claim   string
	Formula sat.CNF
}

// record passes an unsatisfiable formula on to Options.Certify.
func (p *prover) record(tree *encode.Tree, claim func() []string) error {
	if p.certify == nil {
		return nil
	}
	comments := claim()
	if p.context != "" {
		comments[0] = p.context + ": " + comments[0]
	}
	proof := Proof{Claim: comments[0]}
	comments[0] = "claim " + comments[0]
	proof.Formula = tree.CNF(comments...)
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.certify(proof)
}

func names(moves []puzzle.Move) string { return text.Join(moves, " ") }

// claimOfNone words the claim of prover.refute, with the lists of moves that it speaks of.
func claimOfNone(q question, class, covered []puzzle.Move) func() []string {
	return func() []string {
		moves, works := "no move", fmt.Sprintf("wins within %d", q.N)
		if q.Position.ToMove() != q.Attacker {
			works = fmt.Sprintf("escapes a win of %v within %d", q.Attacker, q.N)
		}
		var lists []string
		switch {
		case class != nil:
			moves, lists = fmt.Sprintf("no move in a class of %d", len(class)), []string{"class " + names(class)}
		case len(covered) > 0:
			moves, lists = fmt.Sprintf("other formulas cover %d moves, and no other legal move", len(covered)), []string{"covered " + names(covered)}
		}
		if class == nil && len(q.Except) > 0 {
			works += ", apart from " + names(q.Except)
		}
		return append([]string{fmt.Sprintf("with %v to move in %v, %s %s", q.Position.ToMove(), q.Position, moves, works)}, lists...)
	}
}

func claimOfLine(p puzzle.Position, moves []puzzle.Move) func() []string {
	return func() []string {
		return []string{fmt.Sprintf("with %v to move in %v, each of these is legal and completes a line: %s", p.ToMove(), p, names(moves))}
	}
}
