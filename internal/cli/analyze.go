package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
)

func analyzeCommand() *cli.Command {
	var q query
	var all bool
	depth := maxFlag(&q.Max)
	depth.Usage = "look `N` moves ahead"
	return &cli.Command{
		Name:      "analyze",
		Aliases:   []string{"analyse"},
		Usage:     "give the value of every move: which win, which hold and which lose",
		ArgsUsage: "INPUT…",
		Description: describe(`A move holds, or is "open", if neither player then forces a win within N moves.
A move that --timeout leaves undecided is "unknown", and exits with 3.`,
			"fivefive analyze simple:b:///4GGG/4BG/3BBGB/5B",
			"fivefive analyze --max 2 --json positions.txt"),
		Flags: q.flags(depth, boolFlag("all-moves", "name every move, however long the lists", &all)),
		Action: answering(&q, job.Analyze, func(p *page, item pack.Item, result job.AnalyzeResult) {
			p.heading(item)
			analysisText{p, item.Puzzle.Position, result, all, groupByValue(result.Moves)}.print()
		}),
	}
}
