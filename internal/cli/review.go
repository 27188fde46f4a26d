package cli

import (
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

func reviewCommand() *cli.Command {
	var (
		options puzzle.ReadOptions
		solving solveFlags
		maxN    = solver.DefaultMax
		asJSON  bool
	)
	return &cli.Command{
		Name:      "review",
		Usage:     "go through played games, and mark blunders and missed wins",
		ArgsUsage: "FILE…",
		Description: describe(`A FILE holds games as their moves, such as "1. a1 b1 2. b2 c3"; - is standard
input. Each faulty move is shown with the better one, and the move that lost the
game is named. --timeout is for each move.`,
			"fivefive review game.txt",
			"fivefive review --max 4 --first green game.txt"),
		Flags: slices.Concat([]cli.Flag{
			numberFlag("max", "look `N` moves ahead", &maxN, 1, puzzle.MaxWinIn),
			jsonFlag(&asJSON),
		}, solving.flags(), []cli.Flag{
			parsedFlag("first", "the `PLAYER` who starts, where the record does not say: blue (the default) or green",
				&options.ToMove, optional(puzzle.ParseColour), "blue", "green"),
			parsedFlag("variant", "the `RULE`: simple or advanced (default: what the moves show)",
				&options.Variant, optional(puzzle.ParseVariant), "simple", "advanced"),
			tilesFlag(&options.TileSet, optional(puzzle.ParseTileSet)),
			loneTileFlag(&options.LoneTile, optional(puzzle.ParseLoneTile)),
		}),
		Action: action(func(r *run) error {
			if len(r.args) == 0 {
				return usagef("a FILE of games is needed, or - for standard input")
			}
			if err := pack.Protect(r.args, standardOutput); err != nil {
				return err
			}
			if slices.Contains(r.args, "-") && IsTerminal(os.Stdin) {
				r.out.Notef("%s", r.say.Say("review.type"))
			}
			pool, page := solving.pool(r), r.page()
			if pool.Progress != nil {
				pool.Progress = func(now job.Progress) {
					r.out.Progress(r.progressText(now, r.say.Say("review.judging", "number", now.Moves+1)))
				}
			}
			input := r.inputOptions()
			input.ReadOptions = options
			request := job.ReviewRequest{Games: pack.Games(r.ctx, r.args, input), Max: maxN}
			return printAnswers(r, job.Review(r.ctx, pool, request), asJSON, page.review)
		}),
	}
}
