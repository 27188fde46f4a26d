package sat_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fivefive-puzzles/fivefive/sat"
)

func variables(f *sat.Formula, count int) []sat.Lit {
	lits := make([]sat.Lit, count)
	for i := range lits {
		lits[i] = f.Var()
	}
	return lits
}

func solves(f *sat.Formula, work *sat.Work) bool {
	satisfiable, err := f.Solve(context.Background(), work)
	return satisfiable && err == nil
}

// eachModel visits every assignment of some variables that the formula allows.
func eachModel(f *sat.Formula, lits []sat.Lit, visit func()) (count int) {
	for ; solves(f, new(sat.Work)); count++ {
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
	for size := range 70 {
		var f sat.Formula
		lits := variables(&f, size)
		f.AtMostOne(lits)
		f.Add(lits...)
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

// Gates are written in one direction or both, in place or with a variable, by how they are used.
func TestCircuitsHaveTheModelsOfTheirTruthTables(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		var f sat.Formula
		lits := variables(&f, 4)
		truth := map[sat.Lit]uint16{sat.True: 0xffff, lits[0]: 0xaaaa, lits[1]: 0xcccc, lits[2]: 0xf0f0, lits[3]: 0xff00}
		pool := append([]sat.Lit{sat.True}, lits...)
		some := func() (chosen []sat.Lit, all, either uint16) {
			for all = 0xffff; len(chosen) < 2 || random.IntN(3) == 0; {
				lit := pool[len(pool)-1-random.IntN(min(len(pool), 7))]
				value := truth[lit]
				if random.IntN(2) == 0 {
					lit, value = lit.Not(), ^value
				}
				chosen, all, either = append(chosen, lit), all&value, either|value
			}
			return chosen, all, either
		}
		want := uint16(0xffff)
		for step := range 12 {
			chosen, all, either := some()
			gate := f.And(chosen...)
			if slices.Reverse(chosen); f.And(chosen...) != gate {
				t.Fatalf("the gate of %v is not shared", chosen)
			}
			if truth[gate], pool = all, append(pool, gate); step%4 == 3 {
				f.Add(chosen...)
				want &= either
			}
		}
		var got uint16
		eachModel(&f, lits, func() {
			row := 0
			for i, lit := range lits {
				if f.Value(lit) {
					row |= 1 << i
				}
			}
			got |= 1 << row
		})
		if got != want {
			t.Fatalf("the models are %016b, not %016b:\n%s", got, want, sat.DIMACS(f.CNF(nil)))
		}
	}
}

func TestCountAllowsExactlySoMany(t *testing.T) {
	for k, want := range []int{0, 1, 5, 10, 10, 5} {
		var f sat.Formula
		lits := variables(&f, 5)
		atLeast := f.Count(append([]sat.Lit{sat.True, sat.False}, lits...), 6)
		f.Add(atLeast[k])
		f.Add(atLeast[k+1].Not())
		if got := eachModel(&f, lits, func() {}); got != want {
			t.Errorf("exactly %d are true in %d ways, not %d", k, got, want)
		}
	}
}

func TestTheContextStopsAHardFormula(t *testing.T) {
	var f sat.Formula
	const holes = 14
	inHole := make([][]sat.Lit, holes)
	for range holes + 1 {
		pigeon := variables(&f, holes)
		f.Add(pigeon...)
		for i, lit := range pigeon {
			inHole[i] = append(inHole[i], lit)
		}
	}
	for _, lits := range inHole {
		f.AtMostOne(lits)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if _, err := f.Solve(ctx, new(sat.Work)); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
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
		if f.Add(f.Var()); solves(&f, &work) {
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
	if !solves(&f, new(sat.Work)) {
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
	const head, clauses = "c one\np cnf 3 3\n", "3 0\n1 -2 0\n-3 0\n"
	cnf := f.CNF([]string{"one"})
	if got := string(sat.DIMACS(cnf)); got != head+clauses {
		t.Errorf("DIMACS:\n%s", got)
	}
	if got := string(f.QDIMACS(cnf.Comments, []sat.Lit{b})); got != head+"e 3 1 0\na 2 0\n"+clauses {
		t.Errorf("QDIMACS:\n%s", got)
	}
	if got := string(sat.DIMACS(cnf, cnf)); !strings.HasSuffix(got, "p cnf 4 5\n3 4 0\n1 -2 -3 0\n-3 0\n1 -2 -4 0\n-4 0\n") {
		t.Errorf("two parts:\n%s", got)
	}
}
