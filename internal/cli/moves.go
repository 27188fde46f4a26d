package cli

import (
	"context"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/base/text"
	"github.com/fivefive-puzzles/fivefive/internal/job/input"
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
		Action: action(func(r *run) error {
			items, err := in.items(r)
			if err != nil {
				return err
			}
			return answerEach(r, items, 1, asJSON, legalMoves, func(item input.Item, moves []string) {
				if asJSON {
					r.printJSON(movesLine{subjectOf(item), moves})
					return
				}
				r.out.Printf("%s: %s\n", label(item), counted(len(moves), "move"))
				r.out.Printf("%s", wrapped("  ", "  ", moves, " "))
			})
		}),
	}
}

type movesLine struct {
	subject
	Moves []string `json:"moves"`
}

func legalMoves(_ context.Context, item input.Item, _ int) ([]string, error) {
	moves := text.Names(item.Puzzle.Position.Moves())
	slices.Sort(moves)
	return moves, nil
}
