package cli

import (
	"context"
	"errors"
	"math"
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/cli/console"
	"github.com/fivefive-puzzles/fivefive/internal/cli/dialogue"
	"github.com/fivefive-puzzles/fivefive/internal/job/input"
	"github.com/fivefive-puzzles/fivefive/solver"
)

const defaultPack = "starter"

type player struct {
	in      inputFlags
	solving solveFlags
	maxN    int
	start   int
}

func playCommand() *cli.Command {
	p := &player{start: 1}
	return &cli.Command{
		Name:      "play",
		Usage:     "play puzzles in the terminal",
		ArgsUsage: "[INPUT…]",
		Description: describe(`Plays the starter pack, or the puzzles given. Type a move, or hint, undo, skip,
solution, help or quit; the lines may also come from a pipe.`,
			"fivefive play",
			"fivefive play --start 5 my-pack",
		),
		Flags: slices.Concat([]cli.Flag{
			numberFlag("start", "start at the puzzle with this `NUMBER`", &p.start, 1, math.MaxInt32),
			maxFlag(&p.maxN),
		}, p.solving.flags(), p.in.flags()),
		Action: action(p.run),
	}
}

func (p *player) run(r *run) error {
	items, err := p.read(r)
	if err != nil || len(items) == 0 {
		return err
	}
	if p.start > len(items) {
		return usagef("--start %d is past the end: the input has %s", p.start, counted(len(items), "puzzle"))
	}
	sitting := dialogue.Dialogue{
		First: p.start - 1, Max: p.maxN,
		Solver: solver.New(p.solving.options(p.solving.jobs)), Limit: p.solving.limit,
		In: os.Stdin, Out: r.out, Typed: console.IsTerminal(os.Stdin),
		Failed: func(index int, err error) {
			if !errors.Is(err, context.DeadlineExceeded) {
				r.refuse(items[index], err, false)
				return
			}
			r.out.Notef("fivefive: %s: undecided, as the --timeout of %v ran out", label(items[index]), p.solving.timeout)
			r.raise(exitUndecided)
		},
	}
	for _, item := range items {
		sitting.Puzzles = append(sitting.Puzzles, item.Puzzle)
	}
	return sitting.Run(r.ctx)
}

// read returns the puzzles that can be read, and reports the others.
func (p *player) read(r *run) ([]input.Item, error) {
	if len(r.args) == 0 {
		r.args = []string{defaultPack}
	}
	if slices.Contains(r.args, "-") {
		return nil, usagef("play reads your moves from standard input, so the puzzles cannot come from there")
	}
	all, err := p.in.items(r)
	if err != nil {
		return nil, err
	}
	var items []input.Item
	for item := range all {
		if item.Err != nil {
			r.refuse(item, item.Err, false)
		} else {
			items = append(items, item)
		}
	}
	return items, r.ctx.Err()
}
