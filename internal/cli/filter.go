package cli

import (
	"fmt"
	"iter"
	"math"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// chooser is the flags with which a command reads its inputs, filters them and solves them.
type chooser struct {
	in      inputFlags
	solving solveFlags
	filter  job.Filter
	// exclude holds inputs, so a command that writes passes it to [pack.Protect].
	exclude []string
}

func (f *chooser) flags() []cli.Flag {
	return slices.Concat(f.filters(), f.solving.flags(), f.in.flags())
}

func (f *chooser) filters() []cli.Flag {
	to := &f.filter
	return []cli.Flag{
		spanFlag("difficulty", "only this `GRADE`, or a range of them", &to.Difficulty, analyze.Max),
		themesFlag("theme", "only puzzles with all of these `THEMES`", &to.Themes),
		themesFlag("without-theme", "only puzzles with none of these `THEMES`", &to.WithoutThemes),
		spanFlag("win-in", "only wins in `N`, or a range such as 2-3", &to.WinIn, puzzle.MaxWinIn),
		spanFlag("save-in", "only saves in `N`, or a range", &to.SaveIn, puzzle.MaxWinIn),
		parsedFlag("phase", "only this `PHASE`: placing, moving or any", &to.Phase, generate.ParsePhase, "placing", "moving", "any"),
		parsedFlag("goal", "only this `GOAL`: win or save", &to.Save, optional(parseSaveGoal), "win", "save"),
		parsedFlag("only-variant", "only this `RULE`: simple or advanced", &to.Variant, optional(puzzle.ParseVariant), "simple", "advanced"),
		listFlag("exclude", "keep out the puzzles of this `INPUT`, and any like them", &f.exclude),
		numberFlag("count", "only the first `NUMBER` that are left", &to.Count, 1, math.MaxInt32),
	}
}

// given reports whether any filter was given.
func (f *chooser) given(r *run) bool {
	return slices.ContainsFunc(new(chooser).filters(), func(flag cli.Flag) bool { return r.isSet(flag.Names()[0]) })
}

// chosen returns the command's items that the filters keep, and those that have an error.
// It says on standard error what it could not judge, and when it ends short of --count.
func (f *chooser) chosen(r *run) (iter.Seq[pack.Item], error) {
	items, err := f.in.items(r)
	if err == nil {
		err = f.settle(r)
	}
	if err != nil {
		return nil, err
	}
	pool := f.solving.pool(r)
	pool.Progress = nil // the command that takes the items shows its own
	chosen := job.Choose(r.ctx, pool, items, f.filter, func(item pack.Item, timedOut bool) {
		why := "pack.filter.no-puzzle"
		if timedOut {
			why = "pack.filter.timeout"
			r.raise(exitUndecided)
		}
		r.warn(why, "name", labelIn(r.say, item))
	})
	return func(yield func(pack.Item) bool) {
		kept, none := 0, true
		for item := range chosen {
			if none = false; !yield(item) {
				return
			} else if item.Err == nil {
				kept++
			}
		}
		switch {
		case r.ctx.Err() != nil:
		case none && f.given(r):
			r.warn("pack.filter.none")
		case kept < f.filter.Count:
			r.warn("pack.filter.short", "count", f.filter.Count, "n", kept)
		}
	}, nil
}

// settle refuses filters that contradict each other, and reads what --exclude names.
func (f *chooser) settle(r *run) (err error) {
	filter := &f.filter
	if filter.AsksWins() && filter.AsksSaves() {
		return usagef("a puzzle is a win or a save: --win-in goes with --goal win, and --save-in with --goal save")
	}
	for _, theme := range filter.Themes {
		if slices.Contains(filter.WithoutThemes, theme) {
			return usagef("the theme %s is both asked for and ruled out", theme)
		}
	}
	if slices.Contains(f.exclude, "-") && slices.Contains(r.args, "-") {
		return usagef("standard input cannot be both an INPUT and --exclude")
	}
	filter.Exclude, err = r.excluded(f.exclude)
	return err
}

// excluded reads the puzzles that --exclude names.
func (r *run) excluded(args []string) (puzzles []puzzle.Puzzle, _ error) {
	for _, arg := range args {
		for item := range pack.Items(r.ctx, []string{arg}, r.reading(pack.Options{WithUnlisted: true})) {
			if item.Err != nil {
				return nil, fmt.Errorf("--exclude: %w", item.Err)
			}
			puzzles = append(puzzles, item.Puzzle)
		}
	}
	return puzzles, r.ctx.Err()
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

// themesFlag returns a flag that gathers a sorted set of themes.
func themesFlag(name, usage string, to *[]string) cli.Flag {
	return parsedFlag(name, usage, to, func(words string) ([]string, error) {
		gathered := generate.Options{Themes: *to}
		err := gathered.Set("theme", words)
		return gathered.Themes, err
	}, analyze.Themes()...)
}
