package cli

import (
	"iter"
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// inputFlags are the flags of every command that reads an INPUT.
type inputFlags struct {
	read puzzle.ReadOptions
	// withUnlisted also reads the files that a pack.yaml leaves out.
	withUnlisted bool
}

// flags returns --variant, --to-move, --tiles and --lone-tile.
func (f *inputFlags) flags() []cli.Flag {
	return []cli.Flag{
		parsedFlag("variant", "the `RULE` of a bare diagram: simple or advanced",
			&f.read.Variant, optional(puzzle.ParseVariant), "simple", "advanced"),
		parsedFlag("to-move", "the `PLAYER` to move in a bare diagram: blue or green",
			&f.read.ToMove, optional(puzzle.ParseColour), "blue", "green"),
		tilesFlag(&f.read.TileSet, optional(puzzle.ParseTileSet)),
		loneTileFlag(&f.read.LoneTile, optional(puzzle.ParseLoneTile)),
	}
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
	if len(r.args) == 0 {
		return nil, usagef("an INPUT is needed: a position, a file, a folder, a shipped pack, or - for standard input")
	}
	if err := pack.Protect(r.args, standardOutput); err != nil {
		return nil, err
	}
	if slices.Contains(r.args, "-") && IsTerminal(os.Stdin) {
		r.out.Notef("%s", r.say.Say("input.type"))
	}
	options := r.inputOptions()
	options.ReadOptions, options.WithUnlisted = f.read, f.withUnlisted
	return pack.Items(r.ctx, r.args, options), nil
}

// action makes the action of a command that starts by taking its items.
func (f *inputFlags) action(do func(*run, iter.Seq[pack.Item]) error) cli.ActionFunc {
	return action(func(r *run) error {
		items, err := f.items(r)
		if err != nil {
			return err
		}
		return do(r, items)
	})
}

// inputOptions returns the options for any input, whose notices go to standard error.
func (r *run) inputOptions() pack.Options {
	return pack.Options{Stdin: os.Stdin, Say: r.say, Notice: func(sentence string) { r.out.Notef("%s: %s", program, text.Printable(sentence)) }}
}
