package cli

// The commands that need only the rules.

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/encode"
	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

func movesCommand() *cli.Command {
	var q query
	return &cli.Command{
		Name:        "moves",
		Usage:       "list the legal moves",
		ArgsUsage:   "INPUT…",
		Description: describe("A finished game has none.", "fivefive moves simple:g:B"),
		Flags:       q.in.flags(jsonFlag()),
		Action: answering(&q, job.Moves, func(p *page, item pack.Item, result job.MovesResult) {
			p.about(item, p.counted(len(result.Moves)))
			p.out.Printf("%s", text.Wrap("  ", "  ", text.Names(result.Moves), " "))
		}),
	}
}

func perftCommand() *cli.Command {
	const maxDepth = 12
	var q query
	return &cli.Command{
		Name:        "perft",
		Usage:       "count the sequences of D legal moves",
		UsageText:   "fivefive perft --depth D [FLAG…] INPUT…",
		Description: describe("A win ends a sequence, so it counts only as the last move.", "fivefive perft --depth 4 simple:b:"),
		Flags:       q.in.flags(numberFlag("depth", "count sequences of exactly `D` moves", &q.Max, 0, maxDepth), jsonFlag(), q.solving.jobsFlag()),
		Before:      cli.BeforeFunc(action(func(r *run) error { return r.require("depth") })),
		Action: answering(&q, job.Perft, func(p *page, item pack.Item, result job.PerftResult) {
			p.about(item, p.say.Say("answer.sequences", "n", int(result.Nodes), "moves", p.counted(q.Max)))
		}),
	}
}

func showCommand() *cli.Command {
	var q query
	return &cli.Command{
		Name:      "show",
		Usage:     "draw a position, or the position after some moves",
		ArgsUsage: "INPUT…",
		Description: describe("What it prints can be read back as an INPUT.",
			"fivefive show advanced:b:Bhv1Gd/1BuGhvdu",
			`fivefive show --play "c6 f3" simple:g://2G1B/2GBGB/3GB`),
		Flags: q.in.flags(parsedFlag("play", "first play these `MOVES`, such as \"d4 e5\"", &q.Play, puzzle.ParseMoves), jsonFlag()),
		Action: answering(&q, job.Show, func(p *page, item pack.Item, result job.ShowResult) {
			p.heading(item)
			p.diagram(draw.New(result.After).WithMoves(q.Play[max(0, len(q.Play)-1):]...), true)
		}),
	}
}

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
