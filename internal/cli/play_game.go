package cli

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// gameFlags are the flags of play --game.
type gameFlags struct {
	level  int
	person *puzzle.Colour
	seed   uint64
}

func (f *gameFlags) flags() []cli.Flag {
	f.level, f.seed = 3, rand.Uint64N(1_000_000)
	seed := numberFlag("seed", "with --game, this `NUMBER` fixes the computer's choices", &f.seed, 0, math.MaxUint64)
	seed.DefaultText = "a new one"
	return []cli.Flag{
		numberFlag("level", "with --game, the computer's `LEVEL`, from 1 to 5", &f.level, 1, play.MaxLevel),
		parsedFlag("as", "with --game, your `COLOUR`: blue or green (default: the player to move)",
			&f.person, optional(puzzle.ParseColour), "blue", "green"),
		seed,
	}
}

func (p *playRun) playGame(r *run, person dialogue) error {
	start, err := p.gameStart(r)
	if err != nil {
		return err
	}
	game := gameDialogue{dialogue: person, start: start, person: start.ToMove(), level: p.game.level, seed: p.game.seed}
	if p.game.person != nil {
		game.person = *p.game.person
	}
	if earlier := keptGames(); len(earlier) > 0 && person.typed {
		game.say("game.kept-earlier", "n", len(earlier), "file", text.Printable(earlier[len(earlier)-1]))
	}
	err = game.run(r.ctx)
	game.printRecord(r)
	if errors.Is(err, context.DeadlineExceeded) {
		p.timedOut(r, r.say.Say("play.computer-move"))
		return nil
	}
	return err
}

// gameStart returns the one position of the arguments, or else the empty table that the flags describe.
func (p *playRun) gameStart(r *run) (start puzzle.Position, _ error) {
	if read := p.in.read; len(r.args) == 0 {
		rules := puzzle.Rules{Variant: orZero(read.Variant), TileSet: orZero(read.TileSet), LoneTile: orZero(read.LoneTile)}
		if read.TileSet != nil && read.Variant == nil {
			rules.Variant = puzzle.Advanced
		}
		return rules.Position(orZero(read.ToMove), nil)
	}
	items, err := p.in.items(r)
	if err != nil {
		return start, err
	}
	count := 0
	for item := range items {
		switch count++; {
		case item.Err != nil:
			return start, item.Err
		case count > 1:
			return start, usagef("--game starts from one position, but the input has more")
		case tactics.Finished(item.Puzzle.Position):
			return start, fmt.Errorf("%s: %w", item.Name(), puzzle.ErrFinished)
		}
		start = item.Puzzle.Position
	}
	if count == 0 && r.ctx.Err() == nil {
		return start, usagef("--game starts from one position, but the input has none")
	}
	return start, r.ctx.Err()
}

func orZero[T any](given *T) (value T) {
	if given != nil {
		value = *given
	}
	return value
}
