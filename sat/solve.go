package sat

import (
	"context"

	"github.com/go-air/gini"
	"github.com/go-air/gini/z"
)

// engine is the solver behind a formula. It is made at the first Solve that needs it.
type engine struct {
	solver *gini.Gini
	given  int // how much of numbers the solver has
}

// Work adds up what the solver has done.
type Work struct {
	Calls int64
	// Clauses sums the size of the formula over the calls. It repeats, as a time would not.
	Clauses int64
}

// Add adds other work to the total.
func (w *Work) Add(other Work) { w.Calls, w.Clauses = w.Calls+other.Calls, w.Clauses+other.Clauses }

// Solve reports whether the formula is satisfiable, and adds its work to a total. Clauses
// may be added between calls, and what the solver has learnt is kept. Within milliseconds
// of the context's end it returns the context's error.
//
// The solver is not asked again once it has said no, which in gini can end the process.
func (f *Formula) Solve(ctx context.Context, work *Work) (bool, error) {
	if err := ctx.Err(); err != nil || f.refuted {
		return false, err
	}
	work.Add(Work{1, int64(f.clauses)})
	if f.solver == nil {
		f.solver = gini.NewVc(int(f.vars)+2, f.clauses)
	}
	for int32(f.solver.MaxVar()) < f.vars {
		f.solver.Lit() // so that a variable in no clause has a value too
	}
	for _, number := range f.numbers[f.given:] {
		f.solver.Add(z.Dimacs2Lit(int(number)))
	}
	f.given = len(f.numbers)

	// Pause waits for the verdict, or for the solver's next look at its controls. Unlike
	// Try it sets no deadline, so the solver takes the same path on every machine.
	running := f.solver.GoSolve()
	for {
		verdict, paused := running.Pause()
		if !paused {
			if verdict == 0 {
				panic("sat: gini gave no verdict, though nothing stopped it")
			}
			f.refuted = verdict < 0
			return verdict > 0, nil
		}
		if running.Unpause(); ctx.Err() != nil {
			running.Stop()
			f.engine = engine{}
			return false, ctx.Err()
		}
	}
}

// Value returns the value of an input or a constant in the model that Solve has just
// found. Clauses added since then do not disturb it.
func (f *Formula) Value(input Lit) bool {
	if input == True || input == False {
		return input == True
	}
	return f.solver.Value(z.Dimacs2Lit(f.Number(input)))
}
