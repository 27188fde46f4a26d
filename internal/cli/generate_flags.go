package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// flags returns the generator's own flags, and those that name files.
func (g *generation) flags() (flags []cli.Flag) {
	for _, option := range generate.Flags() {
		flag := parsedFlag(option.Name, option.Usage, new(string), func(word string) (string, error) {
			return word, g.request.Set(option.Name, word)
		}, option.Choices...)
		if option.Name == "around" {
			flag = pathFlag(option.Name, option.Usage, &g.sketch)
		}
		flags = append(flags, flag)
	}
	return append(flags,
		parsedFlag("to-move", "with --around: the `COLOUR` to move, if the sketch does not say", &g.toMove, optional(puzzle.ParseColour), "blue", "green"),
		pathFlag("plan", "fill the slots of this `FILE` in order, and round again until --count", &g.plan),
		listFlag("exclude", "keep out the puzzles of this `PACK`, and any like them", &g.request.Excluded),
		listFlag("from", "find all the puzzles in this `FILE` of games", &g.from))
}

// spanFlag returns a flag for a number from 1 to most, or a range of them.
func spanFlag(name, usage string, to *generate.Range, most int) cli.Flag {
	return parsedFlag(name, usage, to, func(word string) (generate.Range, error) {
		span, err := generate.ParseRange(word)
		if err == nil && !span.Within(1, most) {
			err = fmt.Errorf("%q cannot be asked for: it runs from 1 to %d, and a range goes upwards, as in 2-4", word, most)
		}
		return span, err
	})
}

// listFlag returns a flag that may be given many times.
func listFlag(name, usage string, to *[]string) cli.Flag {
	return parsedFlag(name, usage, to, func(word string) ([]string, error) { return append(*to, word), nil })
}

// themesFlag returns a flag that gathers a sorted set of themes.
func themesFlag(name, usage string, to *[]string) cli.Flag {
	return parsedFlag(name, usage, to, func(words string) ([]string, error) {
		gathered := generate.Options{Themes: *to}
		err := gathered.Set("theme", words)
		return gathered.Themes, err
	}, analyze.Themes()...)
}

// settle reads what the flags name into the request, and refuses one that cannot be met.
func (g *generation) settle() (err error) {
	for _, read := range []func() error{g.readGames, g.readSketch, g.readPlan} {
		if err := read(); err != nil {
			return err
		}
	}
	if g.request.Options, err = g.request.Settled(); err == nil {
		g.request.Exclude, err = g.excluded(g.request.Excluded)
	}
	return err
}

func (g *generation) readPlan() error {
	if g.plan == "" {
		return nil
	}
	source, done, err := pack.OpenFile(g.ctx, g.plan, g.inputOptions())
	if err != nil {
		return fmt.Errorf("--plan: %w", err)
	}
	defer done()
	var plan strings.Builder
	for line, err := range text.Lines(source) {
		if plan.WriteString(line.Text + "\n"); err != nil || plan.Len() > text.MaxBytes {
			return fmt.Errorf("%s:%d: %w", g.plan, line.Number, cmp.Or(err, locale.Error("generate.plan.long")))
		}
	}
	return g.request.SetPlan(g.plan, plan.String())
}

func (g *generation) readSketch() error {
	if g.sketch == "" {
		return nil
	}
	sketch, err := pack.ReadSketch(g.ctx, g.sketch, g.withRules())
	g.request.Around = &sketch
	return err
}

// withRules returns the options for reading a sketch or games under what the flags say of the rules.
func (g *generation) withRules() pack.Options {
	options := g.inputOptions()
	if options.ToMove = g.toMove; g.isSet("variant") {
		options.Variant = &g.request.Variant
	}
	if g.isSet("tiles") {
		options.TileSet = &g.request.Tiles
	}
	if g.isSet("lone-tile") {
		options.LoneTile = &g.request.LoneTile
	}
	return options
}

func (g *generation) readGames() error {
	if len(g.from) == 0 {
		return nil
	}
	g.request.Store = new(record.Store)
	for item := range pack.Games(g.ctx, g.from, g.withRules()) {
		if item.Err == nil {
			if err := g.request.Store.Add(item.Game); err != nil {
				g.complain(&puzzle.ReadError{File: item.Input, Line: item.Game.Line, Err: err})
			}
		} else if code := pack.Code(item.Err); code == pack.CodeNotFound || code == puzzle.CodeUnreadable || g.ctx.Err() != nil {
			return item.Err
		} else {
			g.complain(item.Err)
		}
	}
	if g.request.Store.Count() == 0 {
		return locale.Error("generate.bad.games")
	}
	rules := g.request.Store.Rules()
	g.request.Variant, g.request.Tiles, g.request.LoneTile = rules.Variant, rules.TileSet, rules.LoneTile
	g.request.Games = g.request.Store.All()
	return nil
}
