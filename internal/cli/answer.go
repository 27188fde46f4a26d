package cli

import (
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// query is the flags of a command that puts one request to a job, for all its inputs.
type query struct {
	job.Request
	in      inputFlags
	solving solveFlags
}

// flags returns a command's own flags, and then those of every command that solves its inputs.
func (q *query) flags(own ...cli.Flag) []cli.Flag {
	return slices.Concat(own, []cli.Flag{jsonFlag()}, q.solving.flags(), q.in.flags())
}

// prepare completes the request from the command line.
func (q *query) prepare(r *run) (err error) {
	r.asJSON = r.asJSON || q.Tree
	q.Describe, q.Crop = !r.asJSON, r.isSet("play")
	if q.Items, err = q.in.items(r); err != nil || q.Dump == "" {
		return err
	} else if q.solving.Engine == solver.Search {
		return usagef("--dump-cnf needs the SAT engine: --engine search has no formulas")
	} else if err := job.MakeDump(q.Dump); err != nil {
		return fmt.Errorf("--dump-cnf: %w", err)
	}
	return nil
}

// answering returns the action that prints a job's answers as they come: as JSON, or else with show.
func answering[R any](q *query, do job.Job[R], show func(*page, pack.Item, R)) cli.ActionFunc {
	return action(func(r *run) error {
		if err := q.prepare(r); err != nil {
			return err
		}
		for answer := range do(r.ctx, q.solving.pool(r), q.Request) {
			if printAnswer(r, answer) {
				show(&r.page, answer.Item, answer.Result)
			}
		}
		return r.ctx.Err()
	})
}

// printAnswer prints an answer as JSON, or else reports whether its result is still to be shown. An
// item with an error is reported and raises exit 2, and one that timed out raises exit 3.
func printAnswer[R any](r *run, answer job.Answer[R]) bool {
	if answer.TimedOut {
		r.raise(exitUndecided)
	}
	if r.asJSON {
		r.printJSON(answer.JSON())
	}
	if answer.Err != nil {
		r.complain(answer.Err)
	}
	return answer.Err == nil && !r.asJSON
}

// refuse reports why an item has no answer, and raises exit 2.
func (r *run) refuse(item pack.Item, err error) {
	if r.stoppedBy(err) {
		return
	}
	if item.Err == nil {
		err = item.Blame(err)
	}
	printAnswer(r, job.Answer[any]{Item: item, Err: err})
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
