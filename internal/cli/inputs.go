package cli

import (
	"iter"
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// inputFlags are the flags of every command that reads an INPUT.
type inputFlags struct{ pack.Options }

// flags returns some other flags, and then those that say what an input leaves unsaid of its rules.
func (f *inputFlags) flags(others ...cli.Flag) []cli.Flag {
	rule, mover, player := "the `RULE` of a bare diagram: simple or advanced", "to-move", "the `PLAYER` to move in a bare diagram: blue or green"
	if f.Games {
		rule = "the `RULE`: simple or advanced (default: what the moves show)"
		mover, player = "first", "the `PLAYER` who starts, where the record does not say: blue (the default) or green"
	}
	return append(others,
		parsedFlag("variant", rule, &f.Variant, optional(puzzle.ParseVariant), "simple", "advanced"),
		parsedFlag(mover, player, &f.ToMove, optional(puzzle.ParseColour), "blue", "green"),
		parsedFlag("tiles", "nine other `FACES` for the advanced rule, such as h,h,d,d,hv,du,hd,hu,hvdu", &f.TileSet, optional(puzzle.ParseTileSet)),
		parsedFlag("lone-tile", "`WHEN` a lone tile is brought back: now (the default) or next-turn",
			&f.LoneTile, optional(puzzle.ParseLoneTile), "now", "next-turn"),
	)
}

// items returns what the command's arguments hold, read as it is asked for. It is
// a usage error to give none. Pass an item that has an error to [run.refuse].
func (f *inputFlags) items(r *run) (iter.Seq[pack.Item], error) {
	needed, prompt := "an INPUT is needed: a position, a file, a folder, a shipped pack", "input.type"
	if f.Games {
		needed, prompt = "a FILE of games is needed", "review.type"
	}
	if len(r.args) == 0 {
		return nil, usagef("%s, or - for standard input", needed)
	}
	if err := pack.Protect(r.args, standardOutput); err != nil {
		return nil, err
	}
	if slices.Contains(r.args, "-") && IsTerminal(os.Stdin) {
		r.out.Notef("%s", r.say.Say(prompt))
	}
	return pack.Items(r.ctx, r.args, r.reading(f.Options)), nil
}

// only returns the one position of the arguments. The taker is what needs one, as in "a formula holds".
func (f *inputFlags) only(r *run, taker string) (only pack.Item, _ error) {
	items, err := f.items(r)
	if err != nil {
		return only, err
	}
	for only = range items {
		if only.Err == nil && only.Serial > 1 {
			return only, usagef("%s one position, and %s is a second", taker, only.Name())
		} else if only.Err != nil {
			break
		}
	}
	return only, only.Err
}

// reading completes the options for any input, whose notices go to standard error.
func (r *run) reading(options pack.Options) pack.Options {
	options.Stdin, options.Notice = os.Stdin, r.notice
	return options
}
