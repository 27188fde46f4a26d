package sat_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/sat"
)

func variables(f *sat.Formula, count int) []sat.Lit {
	lits := make([]sat.Lit, count)
	for i := range lits {
		lits[i] = f.Var()
	}
	return lits
}

// eachModel visits every assignment of some variables that the formula allows.
func eachModel(f *sat.Formula, lits []sat.Lit, visit func()) (count int) {
	for ; f.Solve(new(sat.Work)); count++ {
		visit()
		var other []sat.Lit
		for _, lit := range lits {
			if f.Value(lit) {
				lit = lit.Not()
			}
			other = append(other, lit)
		}
		f.Add(other...)
	}
	return count
}

func TestExactlyOneHasAModelForEachVariable(t *testing.T) {
	for size := range 150 {
		var f sat.Formula
		lits := variables(&f, size)
		f.ExactlyOne(lits)
		count := eachModel(&f, lits, func() {
			if chosen := slices.DeleteFunc(slices.Clone(lits), func(l sat.Lit) bool { return !f.Value(l) }); len(chosen) != 1 {
				t.Fatalf("of %d variables, %v are true", size, chosen)
			}
		})
		if count != size {
			t.Fatalf("%d variables have %d models", size, count)
		}
	}
}

func TestGatesFollowTheirInputs(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		var f sat.Formula
		lits := variables(&f, 3)
		pool := append([]sat.Lit{sat.True, sat.False, lits[0].Not(), lits[1].Not()}, lits...)
		var inputs []sat.Lit
		for range random.IntN(5) {
			inputs = append(inputs, pool[random.IntN(len(pool))])
		}
		and, or := f.And(inputs...), f.Or(inputs...)
		if slices.Reverse(inputs); f.And(inputs...) != and {
			t.Fatalf("the gate of %v is not shared", inputs)
		}
		count := eachModel(&f, lits, func() {
			all := !slices.ContainsFunc(inputs, func(l sat.Lit) bool { return !f.Value(l) })
			if f.Value(and) != all || f.Value(or) != slices.ContainsFunc(inputs, f.Value) {
				t.Fatalf("the gates of %v are wrong", inputs)
			}
		})
		if count != 8 {
			t.Fatalf("the gates of %v leave %d models of 8", inputs, count)
		}
	}
}

// gini can end the process if it is asked again after saying no.
func TestAnUnsatisfiableFormulaIsNotSolvedAgain(t *testing.T) {
	var f sat.Formula
	var work sat.Work
	a, b := f.Var(), f.Var()
	for _, clause := range [][]sat.Lit{{a, b}, {a, b.Not()}, {a.Not(), b}, {a.Not(), b.Not()}} {
		f.Add(clause...)
	}
	for range 3 {
		if f.Add(f.Var()); f.Solve(&work) {
			t.Fatal("the formula has no model")
		}
	}
	if work.Calls != 1 {
		t.Errorf("gini was called %d times", work.Calls)
	}
}

// gini forgets its model when it is given a clause, and has no value for a variable in none.
func TestTheModelIsWholeAndOutlivesNewClauses(t *testing.T) {
	var f sat.Formula
	lits := variables(&f, 300)
	f.Add(lits[0], lits[1])
	f.Add(lits[0].Not(), lits[1])
	if !f.Solve(new(sat.Work)) {
		t.Fatal("the formula has a model")
	}
	f.Add(lits[2], lits[3])
	if unused := lits[299]; !f.Value(lits[1]) || f.Value(unused) == f.Value(unused.Not()) {
		t.Error("the model is damaged")
	}
}

func TestFormats(t *testing.T) {
	var f sat.Formula
	a, b := f.Var(), f.Var()
	f.Add(a, b.Not(), sat.False)
	f.Add(a, sat.True)
	f.Add(sat.False)
	const head, clauses = "c one\nc two\np cnf 3 3\n", "-3 0\n1 -2 0\n3 0\n"
	comments := []string{"one\ntwo"}
	if got := string(f.AppendDIMACS(nil, comments)); got != head+clauses {
		t.Errorf("DIMACS:\n%s", got)
	}
	if got := string(f.AppendQDIMACS(nil, comments, []sat.Lit{b})); got != head+"e 1 0\na 2 0\ne 3 0\n"+clauses {
		t.Errorf("QDIMACS:\n%s", got)
	}
}
