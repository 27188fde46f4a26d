package cli

import (
	"iter"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

func movesCommand() *cli.Command {
	var (
		in     inputFlags
		asJSON bool
	)
	return &cli.Command{
		Name:        "moves",
		Usage:       "list the legal moves",
		ArgsUsage:   "INPUT…",
		Description: describe("A finished game has none.", "fivefive moves simple:g:B"),
		Flags:       slices.Concat([]cli.Flag{jsonFlag(&asJSON)}, in.flags()),
		Action: in.action(func(r *run, items iter.Seq[pack.Item]) error {
			return printAnswers(r, job.Moves(r.ctx, job.Pool{}, items), asJSON, func(item pack.Item, result job.MovesResult) {
				r.out.Printf("%s\n", r.say.Say("answer.of", "name", labelIn(r.say, item), "text", r.say.Say("answer.moves", "n", len(result.Moves))))
				r.out.Printf("%s", text.Wrap("  ", "  ", text.Names(result.Moves), " "))
			})
		}),
	}
}
