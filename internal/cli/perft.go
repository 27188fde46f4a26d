package cli

import (
	"iter"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
)

const maxPerftDepth = 12

func perftCommand() *cli.Command {
	var (
		in      inputFlags
		solving solveFlags
		asJSON  bool
		depth   int
	)
	return &cli.Command{
		Name:      "perft",
		Usage:     "count the sequences of D legal moves",
		UsageText: "fivefive perft --depth D [FLAG…] INPUT…",
		Description: describe("A win ends a sequence, so it counts only as the last move.",
			"fivefive perft --depth 4 simple:b:"),
		Flags: slices.Concat([]cli.Flag{
			numberFlag("depth", "count sequences of exactly `D` moves", &depth, 0, maxPerftDepth),
			jsonFlag(&asJSON),
			solving.jobsFlag(),
		}, in.flags()),
		Action: in.action(func(r *run, items iter.Seq[pack.Item]) error {
			if err := r.require("depth"); err != nil {
				return err
			}
			answers := job.Perft(r.ctx, job.Pool{Jobs: solving.jobs}, items, depth)
			return printAnswers(r, answers, asJSON, func(item pack.Item, result job.PerftResult) {
				count := r.say.Say("answer.sequences", "n", int(result.Nodes), "moves", r.say.Say("answer.moves", "n", depth))
				r.out.Printf("%s\n", r.say.Say("answer.of", "name", labelIn(r.say, item), "text", count))
			})
		}),
	}
}
