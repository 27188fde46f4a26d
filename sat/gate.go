package sat

import (
	"encoding/binary"
	"slices"
)

// And returns a literal that is true exactly when all the inputs are. Constants are
// folded, and equal gates are shared.
func (f *Formula) And(inputs ...Lit) Lit {
	inputs = slices.DeleteFunc(slices.Clone(inputs), func(lit Lit) bool { return lit == True })
	slices.Sort(inputs)
	inputs = slices.Compact(inputs)
	var name []byte
	for _, lit := range inputs {
		if _, contradicted := slices.BinarySearch(inputs, lit.Not()); contradicted || lit == False {
			return False
		}
		name = binary.AppendVarint(name, int64(lit))
	}
	switch len(inputs) {
	case 0:
		return True
	case 1:
		return inputs[0]
	}
	gate, known := f.gates[string(name)]
	if !known {
		gate = f.Var()
		for _, lit := range inputs {
			f.Add(gate.Not(), lit)
		}
		f.Add(append(negated(inputs), gate)...)
		if f.gates == nil {
			f.gates = map[string]Lit{}
		}
		f.gates[string(name)] = gate
	}
	return gate
}

// Or returns a literal that is true exactly when some input is.
func (f *Formula) Or(inputs ...Lit) Lit { return f.And(negated(inputs)...).Not() }

func negated(lits []Lit) []Lit {
	negations := make([]Lit, len(lits), len(lits)+1)
	for i, lit := range lits {
		negations[i] = lit.Not()
	}
	return negations
}
