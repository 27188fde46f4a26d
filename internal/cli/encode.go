package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/encode"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

func encodeCommand() *cli.Command {
	var (
		in     inputFlags
		format = "qdimacs"
		winIn  int
	)
	return &cli.Command{
		Name:      "encode",
		Usage:     "write a question as a formula for another solver",
		UsageText: "fivefive encode --format dimacs|qdimacs --win-in N [FLAG…] INPUT",
		Description: describe("The formula is true exactly when the player to move wins within N.\n"+
			"qdimacs needs every move within N to lay a tile; dimacs needs N to be 1.\n"+
			"Comment lines name the variable of each first move.",
			"fivefive encode --format qdimacs --win-in 3 simple:g:2G1B/2GBGB/3GB"),
		Flags: in.flags(
			choiceFlag("format", "the `FORMAT`: qdimacs for a QBF, or dimacs for a CNF", &format, "qdimacs", "dimacs"),
			numberFlag("win-in", "ask for a win within `N` moves (default: 1 for dimacs, else the file's win_in)", &winIn, 1, puzzle.MaxWinIn),
		),
		Action: action(func(r *run) error {
			if format == "dimacs" && winIn > 1 {
				return usagef("a plain CNF can ask only for a win in 1: use --format qdimacs, or %s", dumpHint)
			}
			item, err := in.only(r, "a formula holds")
			if err != nil {
				return err
			}
			var formula []byte
			if n := cmp.Or(winIn, item.Puzzle.WinIn); format == "dimacs" {
				formula, err = encode.DIMACS(item.Puzzle.Position)
			} else if n > 0 {
				formula, err = encode.QDIMACS(item.Puzzle.Position, n)
			} else {
				err = locale.Error("answer.no-claim")
			}
			if errors.Is(err, encode.ErrNotAllPlacements) {
				err = fmt.Errorf("%w\nUse %s, or for a win in 1, --format dimacs", err, dumpHint)
			}
			if err != nil {
				return item.Blame(err)
			}
			r.out.Printf("%s", formula)
			return nil
		}),
	}
}

const dumpHint = "'fivefive solve --dump-cnf DIR', which writes the formulas behind any result"
