package sat

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// AppendDIMACS appends the formula in DIMACS CNF, after some lines of comment.
func (f *Formula) AppendDIMACS(text []byte, comments []string) []byte {
	return f.appendClauses(f.appendHeader(text, comments))
}

// AppendQDIMACS appends the formula in QDIMACS, after some lines of comment. The
// variables are quantified in the order in which they were made, so a gate comes
// after its inputs. Those given as universal are so, and the rest are existential.
func (f *Formula) AppendQDIMACS(text []byte, comments []string, universal []Lit) []byte {
	text = f.appendHeader(text, comments)
	var open byte
	for lit := Lit(1); lit <= f.falsehood(); lit++ {
		quantifier := byte('e')
		if slices.Contains(universal, lit) {
			quantifier = 'a'
		}
		if quantifier != open {
			if open != 0 {
				text = append(text, "0\n"...)
			}
			text, open = append(text, quantifier, ' '), quantifier
		}
		text = appendLit(text, lit)
	}
	return f.appendClauses(append(text, "0\n"...))
}

// falsehood is one more variable, which is written as false. It stands in for the
// empty clause and the empty formula, which some readers refuse.
func (f *Formula) falsehood() Lit { return Lit(f.vars + 1) }

func (f *Formula) appendHeader(text []byte, comments []string) []byte {
	for _, comment := range comments {
		for line := range strings.SplitSeq(comment, "\n") {
			text = append(text, strings.TrimSpace("c "+line)+"\n"...)
		}
	}
	return fmt.Appendf(text, "p cnf %d %d\n", f.falsehood(), f.clauses+1)
}

func (f *Formula) appendClauses(text []byte) []byte {
	text = append(appendLit(text, f.falsehood().Not()), "0\n"...)
	for i, lit := range f.lits {
		switch {
		case lit != 0:
			text = appendLit(text, lit)
		case i == 0 || f.lits[i-1] == 0:
			text = append(appendLit(text, f.falsehood()), "0\n"...)
		default:
			text = append(text, "0\n"...)
		}
	}
	return text
}

func appendLit(text []byte, lit Lit) []byte {
	return append(strconv.AppendInt(text, int64(lit), 10), ' ')
}
