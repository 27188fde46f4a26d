package sat

// Lit is a variable or its negation, numbered as in DIMACS, or one of the
// constants True and False.
type Lit int32

// The constants, which never reach a clause.
const (
	True  Lit = 1<<31 - 1
	False Lit = -True
)

// Not returns the negation.
func (l Lit) Not() Lit { return -l }

// Formula is a conjunction of clauses. The zero value has none, and is ready to use.
type Formula struct {
	vars    int
	clauses int
	lits    []Lit // the clauses, each ended by 0
	refuted bool  // known to be unsatisfiable

	gates map[string]Lit
	engine
}

// Reset empties the formula, and keeps its buffers.
func (f *Formula) Reset() { *f = Formula{lits: f.lits[:0]} }

// Var returns a new variable.
func (f *Formula) Var() Lit {
	f.vars++
	return Lit(f.vars)
}

// Add adds the clause that at least one of the literals is true.
func (f *Formula) Add(lits ...Lit) {
	start := len(f.lits)
	for _, lit := range lits {
		if lit == True {
			f.lits = f.lits[:start]
			return
		}
		if lit != False {
			f.lits = append(f.lits, lit)
		}
	}
	f.refuted = f.refuted || len(f.lits) == start
	f.lits = append(f.lits, 0)
	f.clauses++
}

// ExactlyOne adds clauses that make exactly one of some variables true.
func (f *Formula) ExactlyOne(lits []Lit) {
	f.Add(lits...)
	f.atMostOne(lits)
}

// atMostOne forbids pairs when there are few literals. Otherwise it sets them out
// in a grid, where each implies its row and its column, and allows one of each.
func (f *Formula) atMostOne(lits []Lit) {
	const few = 14
	if len(lits) <= few {
		f.noPair(lits)
		return
	}
	width := 1
	for width*width < len(lits) {
		width++
	}
	var buffer [32]Lit
	lines := buffer[:0]
	for range width + (len(lits)+width-1)/width {
		lines = append(lines, f.Var())
	}
	cols, rows := lines[:width], lines[width:]
	for i, lit := range lits {
		f.Add(lit.Not(), cols[i%width])
		f.Add(lit.Not(), rows[i/width])
	}
	f.noPair(cols)
	f.noPair(rows)
}

func (f *Formula) noPair(lits []Lit) {
	for i, lit := range lits {
		for _, other := range lits[:i] {
			f.Add(lit.Not(), other.Not())
		}
	}
}
