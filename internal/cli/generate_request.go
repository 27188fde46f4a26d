package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/record"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// requestFlags are the flags that choose the puzzles of a pack.
type requestFlags struct {
	request job.GenerateRequest
	goal    string
	exclude []string
	from    []string
	games   *record.Store
}

func (f *requestFlags) flags() []cli.Flag {
	r := &f.request
	return []cli.Flag{
		parsedFlag("variant", "the `RULE`: simple or advanced (default: simple)", &r.Variant, puzzle.ParseVariant, "simple", "advanced"),
		parsedFlag("phase", "start in this `PHASE`: placing, moving or any (default: any)", (*generate.Phase)(&r.Phase), generate.ParsePhase, "placing", "moving", "any"),
		spanFlag("win-in", "wins in `N` moves, or a range, filled evenly (default: 2-3)", &r.WinIn, puzzle.MaxWinIn),
		choiceFlag("goal", "the `GOAL` of each puzzle: win or save (default: win)", &f.goal, generate.Win.String(), generate.Save.String()),
		spanFlag("save-in", "saves in `N` moves, or a range (default with --goal save: 2-3)", &r.SaveIn, puzzle.MaxWinIn-1),
		numberFlag("count", "make this `NUMBER` of puzzles (default: 10)", &r.Count, 1, math.MaxInt32),
		levelFlag("the least `LEVEL`: key, line or strict (default: line)", &r.Unique),
		numberFlag("seed", "this `NUMBER` decides the pack (default: the folder's, or new)", &r.Seed, 0, math.MaxUint64),
		spanFlag("difficulty", "only this `GRADE`, or a range of them", &r.Difficulty, analyze.Max),
		themesFlag("theme", "only puzzles with all of these `THEMES`, such as fork,gap", &r.Themes),
		themesFlag("without-theme", "only puzzles with none of these `THEMES`", &r.WithoutThemes),
		listFlag("exclude", "keep out the puzzles of this `PACK`, and any like them", &f.exclude),
		listFlag("from", "find all the puzzles in this `FILE` of games", &f.from),
		parsedFlag("shard", "make part `I/K`, for pack build to join", &r.Shard, generate.ParseShard),
		loneTileFlag(&r.LoneTile, puzzle.ParseLoneTile),
		tilesFlag(&r.Tiles, puzzle.ParseTileSet),
	}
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
	known := analyze.AllThemes()
	return parsedFlag(name, usage, to, func(words string) ([]string, error) {
		themes := *to
		for word := range strings.SplitSeq(strings.ToLower(words), ",") {
			if word = strings.TrimSpace(word); !slices.Contains(known, word) {
				return nil, fmt.Errorf("%q is not one of %s%s", word, strings.Join(known, ", "), didYouMean("", word, known))
			}
			themes = append(themes, word)
		}
		slices.Sort(themes)
		return slices.Compact(themes), nil
	}, known...)
}

// settle reads what the flags name into the request, and refuses one that cannot be met.
func (f *requestFlags) settle(r *run) (err error) {
	if f.goal == generate.Save.String() || r.isSet("save-in") {
		if f.goal == generate.Win.String() || r.isSet("win-in") || r.isSet("unique") {
			return usagef("a pack holds wins or saves: --goal win, --win-in and --unique do not go with --goal save or --save-in")
		}
		f.request.SaveIn = cmp.Or(f.request.SaveIn, generate.Range(generate.Defaults().N))
	}
	if len(f.from) > 0 {
		if err := f.readGames(r); err != nil {
			return err
		}
	}
	if err := f.request.Settled().Validate(); err != nil {
		return usageError{err}
	}
	f.request.Exclude, err = r.excluded(f.exclude)
	return err
}

func (f *requestFlags) readGames(r *run) (err error) {
	var options record.Options
	if r.isSet("variant") {
		options.Variant = &f.request.Variant
	}
	if r.isSet("tiles") {
		options.TileSet = &f.request.Tiles
	}
	if r.isSet("lone-tile") {
		options.LoneTile = &f.request.LoneTile
	}
	if f.games, err = record.NewStore(options); err != nil {
		return err
	}
	for _, name := range pack.Expand(f.from) {
		source, done, err := pack.OpenFile(r.ctx, name, r.inputOptions())
		if err == nil {
			err = f.games.Read(r.ctx, name, source, r.complain)
			done()
		}
		if err != nil {
			return fmt.Errorf("--from: %w", err)
		}
	}
	if f.games.Count() == 0 {
		return errors.New("--from: there is no legal game: write one a line, such as a1 b2 b1 c1")
	}
	rules := f.games.Rules()
	f.request.Variant, f.request.Tiles, f.request.LoneTile = rules.Variant, rules.TileSet, rules.LoneTile
	f.request.Games = f.games.All()
	return nil
}

func (f *requestFlags) release() {
	if f.games != nil {
		f.games.Close()
	}
}

// options returns the record of the request for pack.yaml, named as the flags are.
// Files are recorded by their content, and no path enters the pack.
func (f *requestFlags) options() map[string]string {
	r, defaults := f.request.Settled(), generate.Defaults()
	options := map[string]string{}
	state := func(name string, value any, applies bool) {
		if applies {
			options[name] = fmt.Sprint(value)
		}
	}
	state("variant", r.Variant, true)
	state("phase", r.Phase, true)
	state("goal", r.Goal, r.Goal != defaults.Goal)
	state(r.Goal.String()+"_in", r.N, true)
	state("unique", r.Unique, r.Goal == generate.Win)
	state("count", r.Count, r.Count > 0)
	state("tiles", r.TileSet, r.TileSet != defaults.TileSet)
	state("lone_tile", r.LoneTile, r.LoneTile != defaults.LoneTile)
	state("shard", r.Shard, r.Shard != defaults.Shard)
	state("difficulty", r.Difficulty, r.Difficulty != defaults.Difficulty)
	state("theme", strings.Join(r.Themes, ","), len(r.Themes) > 0)
	state("without_theme", strings.Join(r.WithoutThemes, ","), len(r.WithoutThemes) > 0)
	state("exclude", baseNames(f.exclude), len(f.exclude) > 0)
	state("excluded", job.Fingerprint(len(r.Exclude), "puzzle", job.DigestOf(r.Exclude)), len(f.exclude) > 0)
	if f.games != nil {
		options["from"] = job.Fingerprint(f.games.Count(), "game", f.games.Digest())
	}
	return options
}

func baseNames(paths []string) string {
	names := make([]string, len(paths))
	for i, path := range paths {
		names[i] = filepath.Base(path)
	}
	return strings.Join(names, ",")
}

func (f *requestFlags) defaultTitle() string {
	r := f.request.Settled()
	title := fmt.Sprintf("%s in %v, %v rule", [...]string{generate.Win: "Win", generate.Save: "Save"}[r.Goal], r.N, r.Variant)
	if r.Phase != generate.AnyPhase {
		title += fmt.Sprintf(", %v phase", r.Phase)
	}
	return title
}
