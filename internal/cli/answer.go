package cli

import (
	"iter"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// printAnswers prints a job's answers as they come: as JSON, or else with show. An
// item with an error is reported and raises exit 2, and one that timed out raises exit 3.
func printAnswers[R any](r *run, answers iter.Seq[job.Answer[R]], asJSON bool, show func(pack.Item, R)) error {
	for answer := range answers {
		if printAnswer(r, answer, asJSON) {
			show(answer.Item, answer.Result)
		}
	}
	return r.ctx.Err()
}

// printAnswer is one step of printAnswers. It reports whether the result is still to be shown.
func printAnswer[R any](r *run, answer job.Answer[R], asJSON bool) bool {
	if answer.TimedOut {
		r.raise(exitUndecided)
	}
	if asJSON {
		r.printJSON(answer.JSON())
	}
	if answer.Err != nil {
		r.complain(answer.Err)
	}
	return answer.Err == nil && !asJSON
}

// refuse reports why an item has no answer, and raises exit 2.
func (r *run) refuse(item pack.Item, err error, asJSON bool) {
	if r.stoppedBy(err) {
		return
	}
	if item.Err == nil {
		err = item.Blame(err)
	}
	printAnswer(r, job.Answer[any]{Item: item, Err: err}, asJSON)
}

// printJSON prints a value as one line of JSON.
func (r *run) printJSON(value any) {
	line, err := text.JSONLine(value)
	if err != nil {
		r.complain(err)
		return
	}
	_, _ = r.out.Write(line) // the console keeps a failure for run.finish
}
