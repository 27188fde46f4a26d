package cli

import (
	"runtime"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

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
