package sat

import "slices"

// Lit is an input, a gate or a constant, or its negation.
type Lit int32

// The constants, which never reach a clause.
const (
	True  Lit = 1
	False Lit = -True
)

// Not returns the negation.
func (l Lit) Not() Lit { return -l }

// Constant returns True or False.
func Constant(value bool) Lit {
	if value {
		return True
	}
	return False
}

// Formula is a circuit, and the clauses that have been asserted of it. A gate costs no
// clause until an assertion depends on it, and then only in the direction that is needed.
// The zero value is empty, and ready to use.
type Formula struct {
	nodes []node
	wires []Lit // the inputs of all the gates, end to end
	index []Lit // an open-addressed table of the gates
	stack []Lit // clauses and gates under construction

	vars    int32
	clauses int
	numbers []int32 // the clauses as in DIMACS, each ended by 0
	refuted bool    // known to be unsatisfiable
	engine
}

// node is the conjunction of wires[from:to], or an input if that is empty.
type node struct {
	from, to int32
	number   int32 // of its variable, or 0 if it has none yet
	uses     [2]use
}

// use says how one direction of a gate has been written so far.
type use uint8

const (
	unused  use = iota
	inlined     // into the one clause that needed it, with no variable
	defined     // as clauses on its variable
)

// Reset empties the formula, and keeps its buffers.
func (f *Formula) Reset() {
	clear(f.index)
	*f = Formula{nodes: f.nodes[:0], wires: f.wires[:0], index: f.index, stack: f.stack, numbers: f.numbers[:0]}
}

// Var returns a new input.
func (f *Formula) Var() Lit {
	f.vars++
	return f.newNode(node{number: f.vars})
}

func (f *Formula) newNode(n node) Lit {
	if len(f.nodes) == 0 {
		f.nodes = append(f.nodes, node{}, node{}) // no literal, and True
	}
	f.nodes = append(f.nodes, n)
	return Lit(len(f.nodes) - 1)
}

// Add asserts that at least one of the literals is true.
func (f *Formula) Add(lits ...Lit) {
	start := len(f.stack)
	f.stack = append(f.stack, lits...)
	f.assert(start, 0)
}

// assert writes the disjunction of the stack from start on and of a number, unless that
// is 0, and pops it. A gate that is used for the first time is written in place where
// that is short: an "or" adds its inputs to the clause, and one "and" repeats the clause
// for each of its own.
func (f *Formula) assert(start int, number int32) {
	defer func() { f.stack = f.stack[:start] }()
	for i := start; i < len(f.stack); {
		switch lit := f.stack[i]; {
		case lit == True:
			return
		case lit == False:
			f.stack = slices.Delete(f.stack, i, i+1)
		case lit < 0 && f.inline(lit):
			f.stack = slices.Delete(f.stack, i, i+1)
			for _, input := range f.inputs(lit) {
				f.stack = append(f.stack, input.Not())
			}
		default:
			i++
		}
	}
	const short = 2
	end := len(f.stack)
	if last := end - 1; last >= start && end-start <= short && f.stack[last] > 0 && f.inline(f.stack[last]) {
		for _, input := range f.inputs(f.stack[last]) {
			f.stack = append(append(f.stack, f.stack[start:last]...), input)
			f.assert(end, number)
		}
		return
	}
	for i := start; i < end; i++ {
		defined := f.define(f.stack[i])
		f.stack[i] = Lit(defined)
	}
	if number != 0 {
		f.numbers = append(f.numbers, number)
	}
	for _, defined := range f.stack[start:] {
		f.numbers = append(f.numbers, int32(defined))
	}
	f.numbers = append(f.numbers, 0)
	f.clauses++
	f.refuted = f.refuted || end == start && number == 0
}

// inline reports whether a literal is a gate that has not been needed before, and notes that it now has.
func (f *Formula) inline(lit Lit) bool {
	n := f.node(lit)
	if n.from == n.to || n.number != 0 || n.uses[direction(lit)] != unused {
		return false
	}
	n.uses[direction(lit)] = inlined
	return true
}

// define returns the number of a variable, signed, that implies the literal.
func (f *Formula) define(lit Lit) int32 {
	n := f.node(lit)
	if n.number == 0 {
		f.vars++
		n.number = f.vars
	}
	number := int32(f.Number(lit))
	if n.from == n.to || n.uses[direction(lit)] == defined {
		return number
	}
	n.uses[direction(lit)] = defined
	start := len(f.stack)
	for _, input := range f.inputs(lit) {
		if lit < 0 {
			f.stack = append(f.stack, input.Not())
		} else {
			f.stack = append(f.stack, input)
			f.assert(start, -number)
		}
	}
	if lit < 0 {
		f.assert(start, -number)
	}
	return number
}

// Number returns the signed number that an input has in DIMACS.
func (f *Formula) Number(input Lit) int {
	return int(f.node(input).number) * (1 - 2*direction(input))
}

func (f *Formula) node(lit Lit) *node { return &f.nodes[max(lit, -lit)] }

func (f *Formula) inputs(gate Lit) []Lit {
	n := f.node(gate)
	return f.wires[n.from:n.to]
}

func direction(lit Lit) int { return int(uint32(lit) >> 31) }

// AtMostOne asserts that no two of the literals are true. If there are many, it sets them
// out in a grid, and allows one row and one column.
func (f *Formula) AtMostOne(lits []Lit) {
	const few, width = 8, 4
	if len(lits) > few {
		var rows []Lit
		var cols [width][]Lit
		for row := range slices.Chunk(lits, width) {
			rows = append(rows, f.Or(row...))
			for i, lit := range row {
				cols[i] = append(cols[i], lit)
			}
		}
		f.AtMostOne(rows)
		lits = []Lit{f.Or(cols[0]...), f.Or(cols[1]...), f.Or(cols[2]...), f.Or(cols[3]...)}
	}
	for i, lit := range lits {
		if lit != False && len(lits) > 1 {
			f.define(lit.Not()) // or its first pair would be written for each of its inputs
		}
		for _, other := range lits[:i] {
			f.Add(lit.Not(), other.Not())
		}
	}
}
