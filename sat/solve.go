package sat

import (
	"time"

	"github.com/go-air/gini"
	"github.com/go-air/gini/z"
)

// engine is the solver behind a formula. It is made at the first Solve that needs it.
type engine struct {
	solver *gini.Gini
	given  int // how much of lits the solver has
	known  int // how many variables the solver has
}

// Work adds up what the solver has done.
type Work struct {
	Calls int64
	Time  time.Duration // inside gini: making solvers, adding clauses and solving
}

var started = time.Now()

// Solve reports whether the formula is satisfiable, and adds its work to a total.
// Clauses may be added between calls, and what the solver has learnt is kept.
//
// A formula with an empty clause needs no solver. Nor is one asked again once it
// has said no, which in gini can end the process.
func (f *Formula) Solve(work *Work) bool {
	if f.refuted {
		return false
	}
	start := time.Since(started)
	if f.solver == nil {
		const extraVars = 2
		f.solver = gini.NewVc(f.vars+extraVars, len(f.lits)/2)
	}
	for ; f.known < f.vars; f.known++ {
		f.solver.Lit() // so that a variable in no clause has a value too
	}
	for _, lit := range f.lits[f.given:] {
		f.solver.Add(z.Dimacs2Lit(int(lit)))
	}
	f.given = len(f.lits)
	verdict := f.solver.Solve()
	work.Calls++
	work.Time += time.Since(started) - start
	if verdict == 0 {
		panic("sat: gini gave no verdict, though it had no deadline")
	}
	f.refuted = verdict < 0
	return verdict > 0
}

// Value returns a literal's value in the model that Solve has just found. Clauses
// added since then do not disturb it.
func (f *Formula) Value(lit Lit) bool {
	if lit == True || lit == False {
		return lit == True
	}
	return f.solver.Value(z.Dimacs2Lit(int(lit)))
}
