package cli

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

const defaultPack = "course"

// playRun is a run of the play command.
type playRun struct {
	chooser
	start  int
	asGame bool
	level  int
	person *puzzle.Colour
	seed   uint64
}

func playCommand() *cli.Command {
	p := &playRun{start: 1, level: 3, seed: rand.Uint64N(1_000_000)}
	forPuzzles := slices.Concat([]cli.Flag{
		numberFlag("start", "start at the puzzle with this `NUMBER`", &p.start, 1, math.MaxInt32),
		maxFlag(&p.filter.Max),
	}, p.filters())
	seed := numberFlag("seed", "with --game, this `NUMBER` fixes the computer's choices", &p.seed, 0, math.MaxUint64)
	seed.DefaultText = "a new one"
	forGame := []cli.Flag{
		numberFlag("level", "with --game, the computer's `LEVEL`, from 1 to 5", &p.level, 1, play.MaxLevel),
		parsedFlag("as", "with --game, your `COLOUR`: blue or green (default: the player to move)",
			&p.person, optional(puzzle.ParseColour), "blue", "green"),
		seed,
	}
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
	if slices.Contains(r.args, "-") || slices.Contains(p.exclude, "-") {
		return usagef("play reads your moves from standard input, so the puzzles cannot come from there")
	}
	person := newDialogue(r, p.solving.pool(r))
	if p.asGame {
		start, err := p.gameStart(r)
		if err != nil {
			return err
		}
		game := gameDialogue{dialogue: person, position: start, game: record.Game{Start: start}, person: *cmp.Or(p.person, new(start.ToMove())), level: p.level, seed: p.seed}
		return game.playAll()
	}
	items, err := p.read(r)
	if err != nil || len(items) == 0 {
		return err
	}
	if p.start > len(items) {
		return usagef("--start %d is past the end: the last puzzle is number %d", p.start, len(items))
	}
	puzzles := puzzleDialogue{dialogue: person, all: items, maxN: p.filter.Max, next: p.start - 1}
	return puzzles.playAll()
}

// read returns the puzzles that can be read and pass the filters, and reports those that cannot be read.
func (p *playRun) read(r *run) ([]pack.Item, error) {
	if len(r.args) == 0 {
		r.args = []string{defaultPack}
	}
	all, err := p.chosen(r)
	if err != nil {
		return nil, err
	}
	var items []pack.Item
	for item := range all {
		if item.Err != nil {
			r.refuse(item, item.Err)
		} else {
			items = append(items, item)
		}
	}
	return items, r.ctx.Err()
}

// gameStart returns the one position of the arguments, or else the empty table that the flags describe.
func (p *playRun) gameStart(r *run) (start puzzle.Position, _ error) {
	if read := p.in; len(r.args) == 0 {
		rules := puzzle.Rules{Variant: *cmp.Or(read.Variant, new(puzzle.Simple)), LoneTile: *cmp.Or(read.LoneTile, new(puzzle.LoneTileNow))}
		if read.TileSet != nil {
			rules.Variant, rules.TileSet = *cmp.Or(read.Variant, new(puzzle.Advanced)), *read.TileSet
		}
		return rules.Position(*cmp.Or(read.ToMove, new(puzzle.Blue)), nil)
	}
	item, err := p.in.only(r, "--game starts from")
	if start = item.Puzzle.Position; err == nil && start.Finished() {
		err = item.Blame(puzzle.ErrFinished)
	}
	return start, err
}
