package cli

import (
	"iter"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
)

func analyzeCommand() *cli.Command {
	var (
		in          inputFlags
		solving     solveFlags
		request     job.AnalyzeRequest
		asJSON, all bool
	)
	depth := maxFlag(&request.Max)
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
		Flags: slices.Concat([]cli.Flag{
			depth,
			boolFlag("all-moves", "name every move, however long the lists", &all),
			jsonFlag(&asJSON),
		}, solving.flags(), in.flags()),
		Action: in.action(func(r *run, items iter.Seq[pack.Item]) error {
			request.Items, request.Describe = items, !asJSON
			page := r.page()
			return printAnswers(r, job.Analyze(r.ctx, solving.pool(r), request), asJSON, func(item pack.Item, result job.AnalyzeResult) {
				page.heading(item)
				newAnalysisText(&page, item.Puzzle.Position, result, all).print()
			})
		}),
	}
}
