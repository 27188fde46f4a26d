package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
)

func checkCommand() *cli.Command {
	q := query{in: inputFlags{pack.Options{WithUnlisted: true}}}
	return &cli.Command{
		Name:      "check",
		Usage:     "say whether puzzles are sound, and name every flaw",
		ArgsUsage: "INPUT…",
		Description: describe(`It trusts nothing in a file: it solves the position and tests every claim.
A flaw exits with 1. The levels of uniqueness are:
  key     exactly one first move wins in N
  line    and against some longest defence, so does one move at every turn
  strict  and that holds against every longest defence
A save is sound if one move alone does not lose within N, nor within N+1.`,
			"fivefive check course",
			"fivefive check --unique strict simple:g://2G1B/2GBGB/3GB",
			"fivefive check --goal save simple:g:2BBB/2BG/GGBGG/BB1GG"),
		Flags: q.flags(levelFlag("ask for this `LEVEL`", &q.Unique), goalFlag(&q.Save), maxFlag(&q.Max), dumpFlag(&q.Dump),
			boolFlag("all-duals", "list every dual, not only the first ten", &q.AllDuals)),
		Action: action(q.check),
	}
}

func (q *query) check(r *run) error {
	if q.Save && q.Unique != 0 {
		return usagef("--unique is for wins: a save always has one key")
	} else if err := q.prepare(r); err != nil {
		return err
	}
	report := checkReport{page: r.page(), counts: map[string]int{}}
	for answer := range job.Check(r.ctx, q.solving.pool(r), q.Request) {
		if report.total++; answer.Err != nil {
			report.counts["refused"]++
		} else if len(answer.Result.Flaws) > 0 {
			r.raise(exitFlaw)
		}
		if printAnswer(r, answer) {
			report.add(answer.Item, answer.Result)
		}
	}
	if r.ctx.Err() == nil && !r.asJSON && report.total > report.counts["refused"] {
		report.summary()
	}
	return r.ctx.Err()
}
