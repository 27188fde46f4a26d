package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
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
	source, done, err := pack.OpenFile(g.ctx, g.plan, g.reading(pack.Options{}))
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
	sketch, err := pack.ReadSketch(g.ctx, g.sketch, g.withRules(false))
	if g.request.Around = &sketch; !slices.ContainsFunc([]string{"win-in", "save-in", "goal", "plan"}, g.isSet) {
		g.request.WinIn, g.request.SaveIn = generate.Range{Min: sketch.WinIn}, generate.Range{Min: sketch.SaveIn}
	}
	return err
}

// withRules returns the options for reading a sketch or games under what the flags say of the rules.
func (g *generation) withRules(games bool) pack.Options {
	options := g.reading(pack.Options{Games: games})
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
	for item := range pack.Items(g.ctx, g.from, g.withRules(true)) {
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
	rules := g.request.Store.Rules
	g.request.Variant, g.request.Tiles, g.request.LoneTile = rules.Variant, rules.TileSet, rules.LoneTile
	g.request.Games = g.request.Store.All()
	return nil
}
