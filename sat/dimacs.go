package sat

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// CNF is a copy of the clauses of a formula, with comments for a reader.
type CNF struct {
	Comments []string
	vars     int32
	clauses  int
	numbers  []int32
}

// CNF returns the formula's clauses as they stand.
func (f *Formula) CNF(comments []string) CNF {
	return CNF{comments, f.vars, f.clauses, slices.Clone(f.numbers)}
}

// DIMACS returns a file that is satisfiable exactly when one of the parts is. They
// share their variables. One more variable for each part switches its clauses on, which
// also spares readers the empty clause and the empty formula that some of them refuse.
func DIMACS(parts ...CNF) []byte { return write(parts, nil) }

// QDIMACS returns the formula as a QBF. Its variables are quantified in the order in
// which they were made, so a gate comes after its inputs. The inputs given as universal
// are so, and all else is existential.
func (f *Formula) QDIMACS(comments []string, universal []Lit) []byte {
	prefix := fmt.Appendf(nil, "e %d ", f.vars+1)
	wasUniversal := false
	for i, n := range f.nodes {
		if n.number == 0 {
			continue
		}
		if isUniversal := slices.Contains(universal, Lit(i)); isUniversal != wasUniversal {
			wasUniversal = isUniversal
			prefix = append(prefix, map[bool]string{true: "0\na ", false: "0\ne "}[isUniversal]...)
		}
		prefix = appendNumber(prefix, n.number)
	}
	return write([]CNF{f.CNF(comments)}, append(prefix, "0\n"...))
}

func write(parts []CNF, prefix []byte) (text []byte) {
	vars, clauses := int32(0), 1
	for _, part := range parts {
		vars, clauses = max(vars, part.vars), clauses+part.clauses
	}
	for i, part := range parts {
		if len(parts) > 1 {
			text = fmt.Appendf(text, "c part %d, whose clauses variable %d switches on\n", i+1, int(vars)+i+1)
		}
		for _, comment := range part.Comments {
			text = append(text, strings.TrimSpace("c "+comment)+"\n"...)
		}
	}
	text = append(fmt.Appendf(text, "p cnf %d %d\n", int(vars)+len(parts), clauses), prefix...)
	for i := range parts {
		text = appendNumber(text, vars+int32(i)+1)
	}
	text = append(text, "0\n"...)
	for i, part := range parts {
		for j, number := range part.numbers {
			switch {
			case number != 0:
				text = appendNumber(text, number)
			case len(parts) > 1 || j == 0 || part.numbers[j-1] == 0:
				text = append(appendNumber(text, -vars-int32(i)-1), "0\n"...)
			default:
				text = append(text, "0\n"...)
			}
		}
	}
	return text
}

func appendNumber(text []byte, number int32) []byte {
	return append(strconv.AppendInt(text, int64(number), 10), ' ')
}
