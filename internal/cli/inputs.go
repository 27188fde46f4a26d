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
type inputFlags struct {
	read puzzle.ReadOptions
	// withUnlisted also reads the files that a pack.yaml leaves out.
	withUnlisted bool
	// games reads files of games, and not of puzzles.
	games bool
}

// flags returns some other flags, and then --variant, --to-move, --tiles and --lone-tile.
func (f *inputFlags) flags(others ...cli.Flag) []cli.Flag {
	return append(others,
		parsedFlag("variant", "the `RULE` of a bare diagram: simple or advanced",
			&f.read.Variant, optional(puzzle.ParseVariant), "simple", "advanced"),
		parsedFlag("to-move", "the `PLAYER` to move in a bare diagram: blue or green",
			&f.read.ToMove, optional(puzzle.ParseColour), "blue", "green"),
		tilesFlag(&f.read.TileSet, optional(puzzle.ParseTileSet)),
		loneTileFlag(&f.read.LoneTile, optional(puzzle.ParseLoneTile)),
	)
}

func loneTileFlag[T any](to *T, parse func(string) (T, error)) cli.Flag {
	return parsedFlag("lone-tile", "`WHEN` a lone tile is brought back: now (the default) or next-turn", to, parse, "now", "next-turn")
}

func tilesFlag[T any](to *T, parse func(string) (T, error)) cli.Flag {
	return parsedFlag("tiles", "nine other `FACES` for the advanced rule, such as h,h,d,d,hv,du,hd,hu,hvdu", to, parse)
}

// optional makes a parser for a flag whose absence differs from every value.
func optional[T any](parse func(string) (T, error)) func(string) (*T, error) {
	return func(word string) (*T, error) {
		value, err := parse(word)
		return &value, err
	}
}

// items returns what the command's arguments hold, read as it is asked for. It is
// a usage error to give none. Pass an item that has an error to [run.refuse].
func (f *inputFlags) items(r *run) (iter.Seq[pack.Item], error) {
	read, needed, prompt := pack.Items, "an INPUT is needed: a position, a file, a folder, a shipped pack", "input.type"
	if f.games {
		read, needed, prompt = pack.Games, "a FILE of games is needed", "review.type"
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
	options := r.inputOptions()
	options.ReadOptions, options.WithUnlisted = f.read, f.withUnlisted
	return read(r.ctx, r.args, options), nil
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

// inputOptions returns the options for any input, whose notices go to standard error.
func (r *run) inputOptions() pack.Options {
	return pack.Options{Stdin: os.Stdin, Notice: r.notice}
}
