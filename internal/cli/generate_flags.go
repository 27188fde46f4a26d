package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// generateFlags are the flags that choose the puzzles of a pack.
type generateFlags struct {
	request      job.GenerateRequest
	sketch, plan string
	toMove       *puzzle.Colour
	from         []string
}

// flags returns the generator's own flags, and those that name files.
func (f *generateFlags) flags() (flags []cli.Flag) {
	for _, option := range generate.Flags() {
		flag := parsedFlag(option.Name, option.Usage, new(string), func(word string) (string, error) {
			return word, f.request.Set(option.Name, word)
		}, option.Choices...)
		if option.Name == "around" {
			flag = pathFlag(option.Name, option.Usage, &f.sketch)
		}
		flags = append(flags, flag)
	}
	return append(flags,
		parsedFlag("to-move", "with --around: the `COLOUR` to move, if the sketch does not say", &f.toMove, optional(puzzle.ParseColour), "blue", "green"),
		pathFlag("plan", "fill the slots of this `FILE` in order, and round again until --count", &f.plan),
		listFlag("exclude", "keep out the puzzles of this `PACK`, and any like them", &f.request.Excluded),
		listFlag("from", "find all the puzzles in this `FILE` of games", &f.from))
}

// spanFlag returns a flag for a number from 1 to most, or a range of them.
func spanFlag(name, usage string, to *generate.Range, most int) cli.Flag {
	return parsedFlag(name, usage, to, func(word string) (generate.Range, error) {
		span, err := generate.ParseRange(word)
		if err == nil && !span.Within(1, most) {
			err = fmt.Errorf("%q cannot be asked for: it runs from 1 to %d, and a range goes upwards, as in 2-4", word, most)
		}
		return generate.Range(span), err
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
func (f *generateFlags) settle(r *run) (err error) {
	o := &f.request.Options
	for _, read := range []func(*run) error{f.readGames, f.readSketch, f.readPlan} {
		if err := read(r); err != nil {
			return err
		}
	}
	if *o, err = o.Settled(); err != nil {
		return err
	}
	o.Exclude, err = r.excluded(f.request.Excluded)
	return err
}

func (f *generateFlags) readPlan(r *run) error {
	if f.plan == "" {
		return nil
	}
	source, done, err := pack.OpenFile(r.ctx, f.plan, r.inputOptions())
	if err != nil {
		return fmt.Errorf("--plan: %w", err)
	}
	defer done()
	var plan strings.Builder
	for line, err := range text.Lines(source) {
		if plan.WriteString(line.Text + "\n"); err != nil || plan.Len() > text.MaxBytes {
			return fmt.Errorf("%s:%d: %w", f.plan, line.Number, cmp.Or(err, locale.Error("generate.plan.long")))
		}
	}
	return f.request.SetPlan(f.plan, plan.String())
}

func (f *generateFlags) readSketch(r *run) error {
	if f.sketch == "" && f.toMove != nil {
		return usagef("--to-move names the player of a sketch, so it needs --around")
	} else if f.sketch == "" {
		return nil
	}
	options := r.inputOptions()
	options.ToMove = f.toMove
	options.Variant, options.TileSet, options.LoneTile = f.rulesSet(r)
	sketch, err := pack.ReadSketch(r.ctx, f.sketch, options)
	f.request.Around = &sketch
	return err
}

// rulesSet returns the rules that flags give, and nil for the others.
func (f *generateFlags) rulesSet(r *run) (variant *puzzle.Variant, tiles *puzzle.TileSet, reading *puzzle.LoneTile) {
	if r.isSet("variant") {
		variant = &f.request.Variant
	}
	if r.isSet("tiles") {
		tiles = &f.request.Tiles
	}
	if r.isSet("lone-tile") {
		reading = &f.request.LoneTile
	}
	return variant, tiles, reading
}

func (f *generateFlags) readGames(r *run) error {
	if len(f.from) == 0 {
		return nil
	}
	options := r.inputOptions()
	options.Variant, options.TileSet, options.LoneTile = f.rulesSet(r)
	f.request.Store = new(record.Store)
	for item := range pack.Games(r.ctx, f.from, options) {
		if item.Err == nil {
			if err := f.request.Store.Add(item.Game); err != nil {
				r.complain(&puzzle.ReadError{File: item.Input, Line: item.Game.Line, Err: err})
			}
		} else if code := pack.Code(item.Err); code == pack.CodeNotFound || code == puzzle.CodeUnreadable || r.ctx.Err() != nil {
			return item.Err
		} else {
			r.complain(item.Err)
		}
	}
	if f.request.Store.Count() == 0 {
		return locale.Error("generate.bad.games")
	}
	rules := f.request.Store.Rules()
	f.request.Variant, f.request.Tiles, f.request.LoneTile = rules.Variant, rules.TileSet, rules.LoneTile
	f.request.Games = f.request.Store.All()
	return nil
}
