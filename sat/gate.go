package sat

import "slices"

// And returns a literal that is true exactly when all the inputs are.
func (f *Formula) And(inputs ...Lit) Lit { return f.gate(inputs, 1) }

// Or returns a literal that is true exactly when some input is.
func (f *Formula) Or(inputs ...Lit) Lit { return f.gate(inputs, -1).Not() }

// gate returns the conjunction of the inputs, each multiplied by a sign.
func (f *Formula) gate(inputs []Lit, sign Lit) Lit {
	from := len(f.wires)
	for _, lit := range inputs {
		if lit *= sign; lit == False {
			f.wires = f.wires[:from]
			return False
		} else if lit != True {
			f.wires = append(f.wires, lit)
		}
	}
	own := f.wires[from:]
	f.wires = f.wires[:from]
	slices.Sort(own)
	switch own = slices.Compact(own); len(own) {
	case 0:
		return True
	case 1:
		return own[0]
	}
	if 2*len(f.nodes) >= len(f.index) {
		f.reindex()
	}
	place := f.find(own)
	if *place == 0 {
		f.wires = f.wires[:from+len(own)]
		*place = f.newNode(node{from: int32(from), to: int32(len(f.wires))})
	}
	return *place
}

// find returns the place in the index of the gate with these inputs, or the empty one where it belongs.
func (f *Formula) find(inputs []Lit) *Lit {
	var hash uint32
	for _, lit := range inputs {
		hash = (hash ^ uint32(lit)) * 0x9e3779b1
		hash ^= hash >> 15
	}
	for ; ; hash++ {
		place := &f.index[hash&uint32(len(f.index)-1)]
		if *place == 0 || slices.Equal(f.inputs(*place), inputs) {
			return place
		}
	}
}

func (f *Formula) reindex() {
	size := 1024
	for size <= 4*len(f.nodes) {
		size *= 2
	}
	f.index = make([]Lit, size)
	for i, n := range f.nodes {
		if n.from != n.to {
			*f.find(f.inputs(Lit(i))) = Lit(i)
		}
	}
}

// Count returns, for each k from 0 to most, the gate that at least k of the literals are true.
func (f *Formula) Count(lits []Lit, most int) []Lit {
	atLeast := slices.Repeat([]Lit{False}, most+1)
	atLeast[0] = True
	for _, lit := range lits {
		for k := most; k > 0 && lit != False; k-- {
			if lit == True {
				atLeast[k] = atLeast[k-1]
			} else {
				atLeast[k] = f.Or(atLeast[k], f.And(atLeast[k-1], lit))
			}
		}
	}
	return atLeast
}
