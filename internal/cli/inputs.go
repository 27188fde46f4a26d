package cli

import (
	"iter"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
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

const maxJobs = 1024

// solveFlags are the flags of every command that solves positions.
type solveFlags struct{ job.Pool }

// flags returns --engine, --jobs and --timeout.
func (f *solveFlags) flags() []cli.Flag {
	return []cli.Flag{f.engineFlag(), f.jobsFlag(), durationFlag("timeout", "give up on a position after this `TIME`, such as 30s", &f.Timeout)}
}

func (f *solveFlags) engineFlag() cli.Flag {
	choices := []string{"auto", string(solver.SAT), string(solver.Search)}
	flag := parsedFlag("engine", "take verdicts from this `ENGINE`: auto, sat or search", &f.Engine, func(word string) (solver.EngineName, error) {
		name, err := text.OneOf(choices...)(word)
		return solver.EngineName(strings.TrimPrefix(name, "auto")), err
	}, choices...)
	flag.DefaultText = "auto"
	return flag
}

func (f *solveFlags) jobsFlag() cli.Flag {
	f.Jobs = runtime.GOMAXPROCS(0)
	flag := numberFlag("jobs", "use `J` cores", &f.Jobs, 1, maxJobs)
	flag.DefaultText = "all"
	return flag
}

func dumpFlag(to *string) cli.Flag {
	return pathFlag("dump-cnf", "prove by SAT, and write the certificate into the empty folder `DIR`", to)
}

// pool returns the pool that the flags ask for, which shows its progress on a terminal.
func (f *solveFlags) pool(r *run) job.Pool {
	pool := f.Pool
	if r.out.showsProgress {
		pool.Progress = func(now job.Progress) { r.out.Progress(r.progressText(now)) }
	}
	return pool
}

func (r *run) progressText(now job.Progress) string {
	if now.Depth == 0 {
		return ""
	}
	doing := r.say.Say("answer.progress.depth", "n", now.Depth)
	if len(now.Item.Game.Moves) > 0 {
		doing = r.say.Say("review.judging", "number", now.Moves+1)
	}
	words := r.say.Say("answer.of", "name", doing, "text", labelIn(r.say, now.Item))
	if now.Done > 0 {
		words = r.say.Say("answer.progress.done", "n", now.Done, "text", words)
	}
	return words
}

func maxFlag(to *int) *cli.GenericFlag {
	flag := numberFlag("max", "look for a win in up to `N` moves", to, 1, puzzle.MaxWinIn)
	flag.DefaultText = "the file's win_in or save_in, else 3"
	return flag
}

// levelFlag returns --unique, whose usage starts with some words.
func levelFlag(usage string, to *puzzle.Level) cli.Flag {
	flag := choiceFlag("unique", usage+": key, line or strict", to, puzzle.LevelKey, puzzle.LevelLine, puzzle.LevelStrict)
	flag.DefaultText = "the file's unique, else line"
	return flag
}

func goalFlag(save *bool) *cli.GenericFlag {
	return parsedFlag("goal", "look for this `GOAL`: win (the default) or save; a file with save_in is always a save", save, parseSaveGoal, "win", "save")
}

// parseSaveGoal reports whether a goal is "save".
func parseSaveGoal(word string) (bool, error) {
	goal, err := text.OneOf("win", "save")(word)
	return goal == "save", err
}
