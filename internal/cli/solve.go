package cli

import (
	"iter"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// solveRun is a run of the solve command.
type solveRun struct {
	in      inputFlags
	solving solveFlags
	asJSON  bool
	job.SolveRequest
}

func solveCommand() *cli.Command {
	var s solveRun
	return &cli.Command{
		Name:      "solve",
		Usage:     "find the shortest forced win, its keys and its main line",
		ArgsUsage: "INPUT…",
		Description: describe(`N counts the moves of the player to move. "No forced win" is an answer too, and
exits with 0; a position that --timeout leaves undecided exits with 3.`,
			"fivefive solve simple:g://2G1B/2GBGB/3GB",
			"fivefive solve --max 4 --timeout 30s --json positions.txt"),
		Flags: slices.Concat(
			[]cli.Flag{
				goalFlag(&s.Save),
				maxFlag(&s.Max),
				jsonFlag(&s.asJSON),
				boolFlag("tree", "print JSON with the whole solution: an answer to every defence", &s.Tree),
			},
			s.solving.flags(), s.in.flags(), []cli.Flag{s.solving.dumpFlag()}),
		Action: s.in.action(s.run),
	}
}

func maxFlag(to *int) *cli.GenericFlag {
	flag := numberFlag("max", "look for a win in up to `N` moves", to, 1, puzzle.MaxWinIn)
	flag.DefaultText = "the file's win_in or save_in, else 3"
	return flag
}

func (s *solveRun) run(r *run, items iter.Seq[pack.Item]) (err error) {
	s.Items = items
	if s.Dump, err = s.solving.dump(); err != nil {
		return err
	}
	page := r.page()
	return printAnswers(r, job.Solve(r.ctx, s.solving.pool(r), s.SolveRequest), s.asJSON || s.Tree, func(item pack.Item, result job.SolveResult) {
		page.solved(item, result.Solution)
		page.grounds(item.Puzzle.Position, result.Solution, result.Cost.Engine, result.OtherReading, result.Dump)
	})
}
