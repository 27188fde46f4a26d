package cli

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
)

const defaultPack = "course"

// playRun is a run of the play command.
type playRun struct {
	in      inputFlags
	solving solveFlags
	filters filterFlags
	start   int
	asGame  bool
	game    gameFlags
}

func playCommand() *cli.Command {
	p := &playRun{start: 1}
	forPuzzles := slices.Concat([]cli.Flag{
		numberFlag("start", "start at the puzzle with this `NUMBER`", &p.start, 1, math.MaxInt32),
		maxFlag(&p.filters.filter.Max),
	}, p.filters.flags())
	forGame := p.game.flags()
	return &cli.Command{
		Name:      "play",
		Usage:     "play puzzles, or a game against the computer, in the terminal",
		ArgsUsage: "[INPUT…]",
		Description: describe(`Plays the course pack, or the puzzles given. With --game, plays a whole game
from the empty table or from one position, and prints its record. Type a move,
or help for the commands; the lines may also come from a pipe.`,
			"fivefive play saves",
			"fivefive play --start 5 --difficulty 1-3 my-pack",
			"fivefive play --game --level 2 --as green --variant advanced",
		),
		Flags: slices.Concat([]cli.Flag{boolFlag("game", "play a whole game against the computer", &p.asGame)},
			forGame, forPuzzles, p.solving.flags(), p.in.flags()),
		Action: action(func(r *run) error {
			misplaced, why := forGame, "needs --game"
			if p.asGame {
				misplaced, why = forPuzzles, "is for puzzles, and does not go with --game"
			}
			if i := slices.IndexFunc(misplaced, func(flag cli.Flag) bool { return r.isSet(flag.Names()[0]) }); i >= 0 {
				return usagef("--%s %s", misplaced[i].Names()[0], why)
			}
			return p.run(r)
		}),
	}
}

func (p *playRun) run(r *run) error {
	if slices.Contains(r.args, "-") || slices.Contains(p.filters.exclude, "-") {
		return usagef("play reads your moves from standard input, so the puzzles cannot come from there")
	}
	person := newDialogue(r, p.solving.pool(r))
	if p.asGame {
		return p.playGame(r, person)
	}
	items, err := p.read(r)
	if err != nil || len(items) == 0 {
		return err
	}
	if p.start > len(items) {
		return usagef("--start %d is past the end: the last puzzle is number %d", p.start, len(items))
	}
	puzzles := puzzleDialogue{dialogue: person, all: items, maxN: p.filters.filter.Max}
	puzzles.failed = func(index int, err error) {
		if errors.Is(err, context.DeadlineExceeded) {
			p.timedOut(r, labelIn(r.say, items[index]))
		} else {
			r.refuse(items[index], err, false)
		}
	}
	return puzzles.run(r.ctx, p.start-1)
}

func (p *playRun) timedOut(r *run, subject string) {
	r.out.Notef("%s: %s", program, r.say.Say("play.timed-out", "subject", subject, "timeout", p.solving.timeout))
	r.raise(exitUndecided)
}

// read returns the puzzles that can be read and pass the filters, and reports those that cannot be read.
func (p *playRun) read(r *run) ([]pack.Item, error) {
	if len(r.args) == 0 {
		r.args = []string{defaultPack}
	}
	all, err := p.in.items(r)
	if err == nil {
		all, err = p.filters.choose(r, all, &p.solving)
	}
	if err != nil {
		return nil, err
	}
	var items []pack.Item
	for item := range all {
		if item.Err != nil {
			r.refuse(item, item.Err, false)
		} else {
			items = append(items, item)
		}
	}
	return items, r.ctx.Err()
}
