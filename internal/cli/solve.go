package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
)

func solveCommand() *cli.Command {
	var q query
	return &cli.Command{
		Name:      "solve",
		Usage:     "find the shortest forced win, its keys and its main line",
		ArgsUsage: "INPUT…",
		Description: describe(`N counts the moves of the player to move. "No forced win" is an answer too, and
exits with 0; a position that --timeout leaves undecided exits with 3.`,
			"fivefive solve simple:g://2G1B/2GBGB/3GB",
			"fivefive solve --max 4 --timeout 30s --json positions.txt"),
		Flags: q.flags(goalFlag(&q.Save), maxFlag(&q.Max), dumpFlag(&q.Dump),
			boolFlag("tree", "print JSON with the whole solution: an answer to every defence", &q.Tree)),
		Action: answering(&q, job.Solve, func(p *page, item pack.Item, result job.SolveResult) {
			p.solved(item, result.Solution)
			p.grounds(item.Puzzle.Position, result.Solution, result.Engine, result.OtherReading, result.Dump)
		}),
	}
}
