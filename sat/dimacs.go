package sat

import (
	"fmt"
	"strconv"
	"strings"
)

// AppendDIMACS appends the formula in DIMACS CNF, after some lines of comment.
func (f *Formula) AppendDIMACS(text []byte, comments []string) []byte {
	return f.AppendQDIMACS(text, comments, nil)
}

// AppendQDIMACS appends the formula in QDIMACS, after some lines of comment. The
// blocks of variables are quantified from the outside in, by turns existential and
// universal. Every other variable is existential and innermost, as a gate must be.
func (f *Formula) AppendQDIMACS(text []byte, comments []string, blocks [][]Lit) []byte {
	for _, comment := range comments {
		for line := range strings.SplitSeq(comment, "\n") {
			text = append(text, strings.TrimSpace("c "+line)+"\n"...)
		}
	}
	// Some readers refuse a formula with no clause, or with an empty one. One more
	// variable, which is false, stands in for both.
	falsehood := Lit(f.vars + 1)
	text = fmt.Appendf(text, "p cnf %d %d\n", falsehood, f.clauses+1)
	if blocks != nil {
		text = appendPrefix(text, blocks, falsehood)
	}
	text = append(appendLit(text, falsehood.Not()), "0\n"...)
	for i, lit := range f.lits {
		switch {
		case lit != 0:
			text = appendLit(text, lit)
		case i == 0 || f.lits[i-1] == 0:
			text = append(appendLit(text, falsehood), "0\n"...)
		default:
			text = append(text, "0\n"...)
		}
	}
	return text
}

// appendPrefix quantifies every variable up to last, merging blocks round an empty one.
func appendPrefix(text []byte, blocks [][]Lit, last Lit) []byte {
	var open byte
	bound := make([]bool, last+1)
	bind := func(quantifier byte, lit Lit) {
		if quantifier != open {
			if open != 0 {
				text = append(text, "0\n"...)
			}
			text, open = append(text, quantifier, ' '), quantifier
		}
		text, bound[lit] = appendLit(text, lit), true
	}
	for i, block := range blocks {
		for _, lit := range block {
			bind("ea"[i%2], lit)
		}
	}
	for lit := Lit(1); lit <= last; lit++ {
		if !bound[lit] {
			bind('e', lit)
		}
	}
	return append(text, "0\n"...)
}

func appendLit(text []byte, lit Lit) []byte {
	return append(strconv.AppendInt(text, int64(lit), 10), ' ')
}
