package cli

import (
	"fmt"
	"iter"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// checkRun is a run of the check command.
type checkRun struct {
	in      inputFlags
	solving solveFlags
	asJSON  bool
	options solver.CheckOptions
}

func checkCommand() *cli.Command {
	c := checkRun{in: inputFlags{withUnlisted: true}}
	unique := levelFlag("ask for this `LEVEL`: key, line or strict", &c.options.Unique)
	unique.DefaultText = "the file's unique, else line"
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
		Flags: slices.Concat([]cli.Flag{
			unique,
			goalFlag(&c.options.Save),
			maxFlag(&c.options.Max),
			boolFlag("all-duals", "list every dual, not only the first ten", &c.options.AllDuals),
			jsonFlag(&c.asJSON),
		}, c.solving.flags(), c.in.flags(), []cli.Flag{c.solving.dumpFlag()}),
		Action: c.in.action(c.run),
	}
}

// levelFlag returns --unique.
func levelFlag(usage string, to *puzzle.Level) *cli.GenericFlag {
	return parsedFlag("unique", usage, to, func(word string) (puzzle.Level, error) {
		if level, err := puzzle.ParseLevel(word); err == nil && level >= puzzle.LevelKey {
			return level, nil
		}
		return 0, fmt.Errorf("%q is not one of key, line, strict", word)
	}, "key", "line", "strict")
}

func goalFlag(save *bool) *cli.GenericFlag {
	return parsedFlag("goal", "look for this `GOAL`: win (the default) or save; a file with save_in is always a save", save, parseSaveGoal, "win", "save")
}

// parseSaveGoal reports whether a goal is "save".
func parseSaveGoal(word string) (bool, error) {
	goal, err := parseChoice(word, "win", "save")
	return goal == "save", err
}

func (c *checkRun) run(r *run, items iter.Seq[pack.Item]) error {
	if c.options.Save && c.options.Unique != 0 {
		return usagef("--unique is for wins: a save always has one key")
	}
	dump, err := c.solving.dump()
	if err != nil {
		return err
	}
	report := checkReport{page: r.page()}
	for answer := range job.Check(r.ctx, c.solving.pool(r), job.CheckRequest{Items: items, CheckOptions: c.options, Dump: dump}) {
		if answer.Err != nil {
			report.refused++
		} else if len(answer.Result.Flaws) > 0 {
			r.raise(exitFlaw)
		}
		if printAnswer(r, answer, c.asJSON) {
			report.add(answer.Item, answer.Result)
		}
	}
	if r.ctx.Err() == nil && !c.asJSON {
		report.summary()
	}
	return r.ctx.Err()
}
